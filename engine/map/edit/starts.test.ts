import { expect, test } from 'vitest';
import { NONE } from '../lattice';
import { MAX_STARTS } from '../map-data';
import { flatEditor, OBJECT, TERRAIN } from '../testing/test-maps';
import { nextPlayer, removeStart, startFault } from './starts';

const SITE = 16 * 32 + 16;

test.each([
  [undefined, () => {}],
  [undefined, (draft) => draft.setField('starts', [SITE + 1, NONE, SITE + 5])],
  ['neighbour', (draft) => draft.setField('starts', [NONE, SITE + 4])],
  ['ground', (draft) => draft.set('terrains', SITE * 2, TERRAIN.water)],
  ['objects', (draft) => draft.set('objects', SITE + 1, OBJECT.tree)],
  ['objects', (draft) => draft.set('objects', SITE - 2, OBJECT.rock)],
  ['slope', (draft) => draft.set('heights', SITE + 2, 14)],
])('the fault of a start is %s (case %#)', (fault, change) => {
  const editor = flatEditor();
  editor.edit('change', change);
  expect(startFault(editor.ground, editor.map.starts, 0, SITE)).toBe(fault);
});

test('the next start fills a gap, and there is none past the limit', () => {
  expect([[], [7, NONE, 9], [7, 8], Array(MAX_STARTS).fill(1)].map(nextPlayer)).toEqual([0, 1, 2, NONE]);
});

test('removing a start renumbers the suggested teams', () => {
  const editor = flatEditor();
  editor.map.starts = [100, 200, 300];
  editor.map.info.teams = [
    [[0, 1], [2]],
    [[1], [0, 2]],
  ];
  editor.edit('remove', (draft) => removeStart(draft, 1));
  expect(editor.map.starts).toEqual([100, 300]);
  expect(editor.map.info.teams).toEqual([[[0], [1]], [[0, 1]]]);
});
