import { expect, test } from 'vitest';
import { minutes, seconds } from '../../engine/sim/time';
import { clockText } from './format';

test('the clock shows whole seconds, and counts hours past a day', () => {
  expect([0, seconds(59.95), minutes(65) + seconds(9), minutes(1500)].map(clockText)).toEqual([
    '0:00:00',
    '0:00:59',
    '1:05:09',
    '25:00:00',
  ]);
});
