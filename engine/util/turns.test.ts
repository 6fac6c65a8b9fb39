import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { takingTurns } from './turns';

test('work waits for the work before it, also for one that fails', async () => {
  const inTurn = takingTurns();
  const done: string[] = [];
  const first = inTurn(async () => {
    await setImmediate();
    done.push('first');
    throw new Error('failed');
  });
  const second = inTurn(() => done.push('second'));
  await expect(first).rejects.toThrow('failed');
  await second;
  expect(done).toEqual(['first', 'second']);
});
