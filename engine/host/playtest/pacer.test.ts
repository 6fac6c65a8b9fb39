import { expect, test } from 'vitest';
import { seconds } from '../../sim/time';
import { Pacer } from './pacer';

test.each([0, 0.5, 1, 64])('ten seconds at speed %d', (speed) => {
  const pacer = new Pacer();
  pacer.change(speed, 5000, 0);
  let time = 0;
  for (let now = 5016; now <= 15_000; now += 16) time = pacer.due(now, Math.floor(time));
  expect(time).toBeCloseTo(seconds(10 * speed));
});

test('a stall is not made up for', () => {
  const pacer = new Pacer();
  pacer.change(1, 0, 0);
  expect(pacer.due(60_000, 0)).toBeLessThan(seconds(1));
});

test.each(['top', 1e12] as const)('speed %s is capped', (speed) => {
  const pacer = new Pacer();
  pacer.change(speed, 0, 0);
  expect(pacer.due(10, 0)).toBeCloseTo(seconds(1000));
});
