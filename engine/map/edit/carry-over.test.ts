import { expect, test } from 'vitest';
import { NONE } from '../lattice';
import type { MapData } from '../map-data';
import type { Palette } from '../palette';
import { flatEditor, OBJECT, RESOURCE, TERRAIN, TEST_PALETTE } from '../testing/test-maps';
import { CarryOver } from './carry-over';
import { MapEditor } from './map-editor';
import { paintNodes } from './terrain-brush';

const REVERSED: Palette = {
  terrains: TEST_PALETTE.terrains.toReversed(),
  objects: TEST_PALETTE.objects.toReversed(),
  resources: TEST_PALETTE.resources.toReversed(),
};

const idsOf = (map: MapData, { terrains, objects, resources }: Palette) => ({
  terrains: [...map.terrains].map((index) => terrains[index].id),
  objects: [...map.objects].map((index) => objects[index]?.id),
  resources: [...map.resources].map((index) => resources[index]?.id),
  animals: map.animals.map(({ object }) => objects[object].id),
});

function paintedEditor() {
  const { map } = flatEditor();
  map.objects[70] = OBJECT.tree;
  map.resources[5] = RESOURCE.well;
  map.amounts[5] = 3;
  map.animals = [{ node: 70, object: OBJECT.deer }];
  const editor = new MapEditor(map, TEST_PALETTE);
  const before = idsOf(map, TEST_PALETTE);
  editor.edit('Flood', (draft) => paintNodes(draft, [70], TERRAIN.water));
  return { editor, map, before, after: idsOf(map, TEST_PALETTE) };
}

test('a map and its history mean the same in a palette of another order', () => {
  const { editor, map, before, after } = paintedEditor();
  expect(after.objects).not.toEqual(before.objects);
  const carry = new CarryOver(TEST_PALETTE, REVERSED);
  expect([carry.losses(map), carry.breaks(editor.history.steps)]).toEqual([[], false]);

  carry.apply(map, editor.history.steps);
  const carried = new MapEditor(map, REVERSED, editor.history);
  expect(idsOf(map, REVERSED)).toEqual(after);
  expect(idsOf(carried.undo().map, REVERSED)).toEqual(before);
  expect(idsOf(carried.redo().map, REVERSED)).toEqual(after);
});

test('what is gone is named, and a terrain becomes one of its class', () => {
  const { editor, map } = paintedEditor();
  const water = TEST_PALETTE.terrains[TERRAIN.water];
  const terrains = REVERSED.terrains.map((terrain) =>
    terrain === water ? { ...water, id: 'lake' } : terrain,
  );
  const poorer = { terrains, objects: [], resources: [] };
  const carry = new CarryOver(TEST_PALETTE, poorer);
  expect(carry.losses(map)).toEqual(
    expect.arrayContaining([water.id, TEST_PALETTE.resources[RESOURCE.well].id]),
  );
  expect(carry.breaks(editor.history.steps)).toBe(true);

  carry.apply(map);
  expect(idsOf(map, poorer).terrains[140]).toBe('lake');
  expect([map.resources[5], map.amounts[5]]).toEqual([NONE, 0]);
});
