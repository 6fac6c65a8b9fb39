import { expect, test } from 'vitest';
import { minutes, seconds } from '../../../engine/sim/time';
import { spanFor, ticksOf } from './scale';

test('the span holds the game, and at most half as much again once it is long', () => {
  expect([0, 10, 11, 61, 600].map((end) => spanFor(minutes(end)))).toEqual(
    [10, 10, 20, 90, 720].map(minutes),
  );
});

test('a time is read as a clock, or as minutes', () => {
  expect(['1:05:09', ' 5:09 ', '5', '5:60', '-1', ''].map(ticksOf)).toEqual([
    ...[3909, 309, 300].map(seconds),
    ...[null, null, null],
  ]);
});
