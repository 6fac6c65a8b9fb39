import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { paced } from './paced';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('games that end during the pause after a reading are read once, though no later one ends', async () => {
  let played = 1;
  const read: number[] = [];
  const refresh = paced(() => Promise.resolve(void read.push(played)));
  void refresh();
  await vi.advanceTimersByTimeAsync(1);
  for (played of [2, 3]) void refresh();
  expect(read).toEqual([1]);
  await vi.runAllTimersAsync();
  expect(read).toEqual([1, 3]);
});

test('a failed reading does not stop later ones', async () => {
  const read = vi.fn().mockRejectedValueOnce(new Error('Lost'));
  const refresh = paced(read);
  await expect(refresh()).rejects.toThrow('Lost');
  void refresh();
  await vi.runAllTimersAsync();
  expect(read).toHaveBeenCalledTimes(2);
});
