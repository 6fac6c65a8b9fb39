import { expect, test } from 'vitest';
import { groundOf } from '../build-space';
import { createMap } from '../map-data';
import { UPRIGHT } from '../plane';
import { TEST_PALETTE } from '../testing/test-maps';
import { finish, type Work } from '../work';
import { wholeMap } from './area';
import { ALL_PARTS, clearArea, moveArea } from './clip';
import type { Draft } from './draft';
import { fillTriangles, trianglesLike } from './fill';
import { MapEditor } from './map-editor';

const water = TEST_PALETTE.terrains.findIndex((terrain) => terrain.class === 'water');
const EDITS: Record<string, (draft: Draft) => Work<unknown>> = {
  fill: (draft) => fillTriangles(draft, trianglesLike(draft, 0), water),
  clear: (draft) => clearArea(draft, finish(wholeMap(draft.lattice)), ALL_PARTS),
  move: (draft) => moveArea(draft, finish(wholeMap(draft.lattice)), { ...UPRIGHT, node: 700 }, ALL_PARTS),
};

function woodedEditor() {
  const map = createMap({ width: 48, height: 48, wrapX: true, wrapY: false }, 0);
  for (let node = 0; node < map.objects.length; node += 7) map.objects[node] = 0;
  for (let node = 0; node < map.heights.length; node += 5) map.heights[node] += 2;
  return new MapEditor(map, TEST_PALETTE);
}

test.each(Object.keys(EDITS))('%s goes in slices, is one step, and tells its listeners once', (name) => {
  const editor = woodedEditor();
  const before = structuredClone(editor.map);
  let told = 0;
  editor.onChange(() => told++);
  const shares = [...editor.editing(name, EDITS[name])];
  expect(shares.length).toBeGreaterThan(8);
  expect(shares.every((share) => share >= 0 && share <= 1)).toBe(true);
  expect([told, editor.history.position]).toEqual([1, 1]);
  expect(editor.map).not.toEqual(before);
  expect(editor.ground.footings).toEqual(groundOf(editor.map, TEST_PALETTE).footings);
  expect(finish(editor.jumping(0)).map).toEqual(before);
});

test.each(Object.keys(EDITS))('%s leaves no trace when it is cancelled midway', (name) => {
  const editor = woodedEditor();
  const before = structuredClone(editor.map);
  const work = editor.editing(name, EDITS[name]);
  let step = work.next();
  while (!step.done && step.value < 0.7) step = work.next();
  expect(editor.map).not.toEqual(before);
  while (!step.done) step = work.next(true);
  expect([editor.map, editor.history.position]).toEqual([before, 0]);
  expect(editor.ground.occupants).toEqual(groundOf(before, TEST_PALETTE).occupants);
});
