import { expect, test } from 'vitest';
import { NONE } from '../../engine/map/lattice';
import { lineUp } from './line-up';

const content = { tribes: [{ id: 'first' }, { id: 'second' }], ais: [{ id: 'steward' }] };

test('a start that is placed after the setup is nobody’s ally', () => {
  const rows = lineUp({ starts: [10, NONE, 30] }, content, {});
  const choices = Object.fromEntries(rows.map((row) => [row.start, row]));
  expect(lineUp({ starts: [10, 20, 30] }, content, choices).map(({ team }) => team)).toEqual([1, 3, 2]);
});

test('a chosen tribe or AI that is gone gives way to the default, and the other choices stay', () => {
  const choices = { 0: { tribe: 'renamed', ai: null }, 1: { tribe: 'first', ai: 'deleted', level: 'easy' } };
  expect(lineUp({ starts: [10, 20] }, content, choices)).toMatchObject([
    { tribe: 'first', ai: null },
    { tribe: 'first', ai: 'steward', level: 'easy' },
  ]);
});
