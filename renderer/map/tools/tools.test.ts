import { expect, test } from 'vitest';
import { loadShippedContent } from '../../../engine/host/shipped-mods';
import { MapEditor } from '../../../engine/map/edit/map-editor';
import { NONE } from '../../../engine/map/lattice';
import { createMap } from '../../../engine/map/map-data';
import { mapHash, seededRandom } from '../../../engine/map/testing/test-maps';
import { defaultOptions } from './tool-options';
import { IDLE, nextToolState } from './tool-state';
import { TOOLS } from './tools';

const content = await loadShippedContent();
const at = (x, y) => y * 32 + x;
const indexOf = (section, id) => content[section].findIndex((entry) => entry.id === id);

function bench(changes = {}) {
  const map = createMap({ width: 32, height: 32, wrapX: false, wrapY: false }, indexOf('terrains', 'meadow'));
  const editor = new MapEditor(map, content);
  const context = {
    editor,
    content,
    options: { ...defaultOptions(content), ...changes },
    random: seededRandom(1),
  };
  let state = IDLE;
  const feed = (tool, type, node = NONE, shift = false) =>
    (state = nextToolState(state, { type, node, shift }, TOOLS[tool], context));
  const drag = (tool, [first, ...rest], shift = false) => {
    feed(tool, 'down', first, shift);
    for (const node of rest) feed(tool, 'move', node, shift);
    feed(tool, 'up');
  };
  const warning = (tool, node) => TOOLS[tool].preview(context, { node, shift: false }).warning;
  return { ...context, map, feed, drag, warning };
}

test('a drag is one step, and hovering or pressing off the map is none', () => {
  const { editor, map, feed, drag } = bench();
  const blank = mapHash(map);
  feed('raise', 'move', at(8, 8));
  drag('raise', [NONE, at(8, 8)]);
  expect(mapHash(map)).toBe(blank);
  drag('raise', [at(8, 8), at(12, 8), NONE, at(20, 20)]);
  expect(editor.history.latest.label).toBe('raise ground');
  editor.undo();
  expect(mapHash(map)).toBe(blank);
});

test('cancelling takes the stroke back, and the rest of the drag does nothing', () => {
  const { editor, map, feed } = bench();
  const blank = mapHash(map);
  feed('objects', 'down', at(8, 8));
  expect(mapHash(map)).not.toBe(blank);
  for (const type of ['cancel', 'move', 'up']) feed('objects', type, at(12, 8));
  expect([mapHash(map), editor.history.latest]).toEqual([blank, undefined]);
});

test('the weakest click shows, resting builds up, and Shift reverses', () => {
  const { map, feed, drag } = bench({ strength: 10 });
  const { gesture } = feed('raise', 'down', at(8, 8));
  expect(map.heights[at(8, 8)]).toBe(11);
  for (let count = 0; count < 10; count++) gesture.rest();
  feed('raise', 'up');
  expect(map.heights[at(8, 8)]).toBe(14);
  drag('raise', [at(20, 20)], true);
  drag('lower', [at(20, 8)], true);
  expect([map.heights[at(20, 20)], map.heights[at(20, 8)]]).toEqual([9, 11]);
});

test('flatten spreads the height where it began, or the fixed one', () => {
  const { map, options, drag } = bench({ fixedLevel: true, level: 13 });
  drag('flatten', [at(8, 8)]);
  options.fixedLevel = false;
  options.level = 0;
  drag('flatten', [at(8, 8), at(24, 8)]);
  expect(new Set(map.heights.slice(at(8, 8), at(25, 8)))).toEqual(new Set([13]));
});

test('a wide brush mixes ages, and size 1 places the grown tree', () => {
  const { map, options, drag } = bench({ size: 8 });
  options.kinds = options.kinds.slice(0, 1);
  const planted = () =>
    [...new Set(map.objects)].flatMap((object) => content.objects[object]?.id ?? []).sort();
  drag('objects', [at(16, 16)]);
  expect(planted()).toEqual(['oak_mature', 'oak_old', 'oak_pole', 'oak_sapling']);
  drag('erase', [at(16, 16)]);
  options.size = 1;
  drag('objects', [at(4, 4), at(28, 4)]);
  expect(planted()).toEqual(['oak_old']);
});

test('the preview says why a tool would do nothing', () => {
  const { drag, warning } = bench({
    resource: indexOf('resources', 'coal'),
    terrain: content.terrains.findIndex((terrain) => terrain.class === 'water'),
  });
  drag('terrain', [at(8, 8)]);
  expect(warning('resources', at(20, 20))).toBe('Coal can only lie in mountains.');
  expect(warning('objects', at(8, 8))).toMatch(/cannot hold/);
  expect(warning('starts', at(8, 8))).toBe('No headquarters fits here: the ground bears no large building.');
  expect([warning('objects', at(20, 20)), warning('starts', at(20, 20))]).toEqual([undefined, undefined]);
});

test('starts are placed, grabbed, sent far away and removed', () => {
  const { map, options, drag } = bench();
  drag('starts', [at(8, 8)]);
  drag('starts', [at(20, 8), at(21, 8)]);
  drag('starts', [at(9, 8)]);
  expect(map.starts).toEqual([at(8, 8), at(21, 8)]);
  drag('starts', [at(9, 8), at(9, 20), NONE, at(21, 8)]);
  expect(map.starts).toEqual([at(9, 20), at(21, 8)]);
  options.movingPlayer = 1;
  drag('starts', [at(25, 25)]);
  drag('starts', [at(9, 20)], true);
  drag('starts', [at(3, 3)], true);
  expect([map.starts, options.movingPlayer]).toEqual([[at(25, 25)], undefined]);
});
