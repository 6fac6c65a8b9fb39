import { expect, test } from 'vitest';
import { dateOf } from './dates';

test('a date has its day first, and names a year only if it is another', () => {
  expect(dateOf(new Date(new Date().getFullYear(), 0, 4, 21, 5, 7).getTime())).toBe('4 Jan, 21:05');
  expect(dateOf(new Date(2001, 1, 3, 9, 5, 7).getTime(), 'second')).toBe('3 Feb 2001, 09:05:07');
});
