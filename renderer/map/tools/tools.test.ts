import { expect, test } from 'vitest';
import { Space, spaceAt } from '../../../engine/map/build-space';
import { copyArea } from '../../../engine/map/edit/clip';
import { NONE } from '../../../engine/map/lattice';
import { turned } from '../../../engine/map/plane';
import { Symmetry } from '../../../engine/map/symmetry';
import { mapHash } from '../../../engine/map/testing/test-maps';
import { content, indexOf, toolBench as bench } from './testing/tool-bench';
import { finish } from '../../../engine/map/work';

const at = (x, y) => y * 32 + x;
const [meadow, water, mountain] = ['meadow', 'water', 'mountain'].map((id) => indexOf('terrains', id));
const count = (cells, value) => cells.filter((cell) => cell === value).length;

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

test('with symmetry, starts come, move and go together', () => {
  const { editor, map, drag } = bench();
  editor.symmetry = new Symmetry(map, 'two-mirrors');
  drag('starts', [at(6, 6)]);
  expect(map.starts).toEqual([at(6, 6), at(25, 6), at(25, 24), at(6, 24)]);
  drag('starts', [at(25, 6), at(23, 8), at(23, 15)]);
  expect(map.starts).toEqual([at(8, 8), at(23, 8), at(23, 22), at(8, 22)]);
  drag('starts', [at(8, 22)], true);
  expect(map.starts).toEqual([]);
});

test.each([32, 31])('painting one quarter covers the whole of a map %i high, up to its edges', (height) => {
  const { editor, map, drag } = bench(
    { terrain: water, size: 16, falloff: 0, fixedLevel: true, level: 7 },
    { height },
  );
  editor.symmetry = new Symmetry(map, 'two-mirrors');
  for (const tool of ['terrain', 'flatten']) drag(tool, [at(7, 7)]);
  expect([new Set(map.terrains), new Set(map.heights)]).toEqual([new Set([water]), new Set([7])]);
});

test('no falloff raises a table, and roughening goes both ways', () => {
  const { map, drag } = bench({ falloff: 0, strength: 100, size: 6 });
  drag('raise', [at(8, 8)]);
  expect(new Set(map.heights)).toEqual(new Set([10, 13]));
  drag('noise', [at(8, 24), at(20, 24)]);
  const rough = map.heights.slice(at(0, 19));
  expect([Math.min(...rough) < 10, Math.max(...rough) > 10]).toEqual([true, true]);
});

test('a ramp climbs evenly, and leaves nothing where it was dragged before', () => {
  const { map, drag } = bench({ fixedLevel: true, level: 15, size: 2, falloff: 0 });
  drag('flatten', [at(20, 8)]);
  drag('ramp', [at(20, 8), at(20, 24), at(10, 8)]);
  expect([10, 12, 14, 16, 18, 20].map((x) => map.heights[at(x, 8)])).toEqual([10, 11, 12, 13, 14, 15]);
  expect(new Set(map.heights.slice(at(0, 12)))).toEqual(new Set([10]));
});

test('levelling makes room for a large building on a wooded hillside', () => {
  const { editor, drag } = bench({ strength: 100, size: 7, density: 100 });
  for (let stroke = 0; stroke < 4; stroke++) drag('raise', [at(12, 16), at(13, 16)]);
  drag('objects', [at(16, 16)]);
  expect(spaceAt(editor.ground, at(16, 16))).toBeLessThan(Space.small);
  drag('level', [at(16, 16)]);
  expect(spaceAt(editor.ground, at(16, 16))).toBe(Space.large);
});

test('terrain goes on one triangle, fills one patch, or is replaced everywhere', () => {
  const { map, options, drag } = bench({ terrain: water, paints: 'triangles', size: 1 });
  drag('terrain', [at(4, 4)]);
  expect(count(map.terrains, water)).toBe(1);
  options.paints = 'nodes';
  drag('terrain', [at(20, 20)]);
  drag('terrain', [at(10, 20)]);
  options.terrain = mountain;
  drag('fill', [at(20, 20)]);
  expect([count(map.terrains, water), count(map.terrains, mountain)]).toEqual([7, 6]);
  drag('fill', [at(4, 4)], true);
  expect([count(map.terrains, water), count(map.terrains, mountain)]).toEqual([0, 13]);
});

test('a stroke can keep to the terrain on which it began', () => {
  const { map, options, drag } = bench({ terrain: water, size: 1 });
  drag('terrain', [at(8, 8)]);
  Object.assign(options, { terrain: mountain, size: 4, keepsToFirst: true, raggedRim: true });
  drag('terrain', [at(4, 8), at(12, 8)]);
  expect([count(map.terrains, water), map.terrains[2 * at(10, 8)]]).toEqual([6, mountain]);
  options.size = 12;
  drag('objects', [at(4, 8)]);
  const wooded = [...map.objects.keys()].filter((node) => map.objects[node] !== NONE);
  expect(new Set(wooded.map((node) => map.terrains[2 * node]))).toEqual(new Set([mountain]));
});

test('a river cuts through a ridge without climbing', () => {
  const { map, options, drag } = bench();
  drag('ridge', [at(16, 4), at(16, 28)]);
  expect([map.terrains[2 * at(16, 16)], map.heights[at(16, 16)] > 17]).toEqual([mountain, true]);
  options.river.bank = indexOf('terrains', 'beach');
  drag('river', [at(2, 16), at(30, 16)]);
  expect(new Set(map.terrains.slice(2 * at(2, 16), 2 * at(30, 16)))).toEqual(new Set([water]));
  expect(new Set(map.heights.slice(at(2, 16), at(30, 16)))).toEqual(new Set([9]));
  expect(map.terrains[2 * at(6, 18)]).toBe(options.river.bank);
});

test('the eyedropper loads the other tools', () => {
  const { map, options, drag } = bench({
    terrain: mountain,
    amount: 7,
    resource: indexOf('resources', 'coal'),
  });
  for (const tool of ['terrain', 'resources', 'raise', 'dwellers']) drag(tool, [at(8, 8)]);
  Object.assign(options, { terrain: meadow, amount: 1, resource: 2 });
  drag('eyedropper', [at(8, 8)]);
  expect(options).toMatchObject({
    terrain: mountain,
    amount: 7,
    resource: indexOf('resources', 'coal'),
    level: 12,
    kinds: [{ object: map.animals[0].object }],
  });
});

test('a harbour site wants a coast, and a second click removes it', () => {
  const { map, drag, warning } = bench({ terrain: water });
  drag('terrain', [at(8, 8)]);
  expect([12, 14, 20].map((x) => warning('harbours', at(x, 8)))).toEqual([
    'No harbour fits here: there is no room for a large building.',
    undefined,
    'No harbour fits here: the water is too far away.',
  ]);
  drag('harbours', [at(14, 8)]);
  expect(map.harbours).toEqual([at(14, 8)]);
  drag('harbours', [at(15, 8)]);
  expect(map.harbours).toEqual([]);
});

test('a selection moves with all that is on it, but only once the user agrees', () => {
  const { map, desk, drag } = bench({ terrain: mountain, size: 1 });
  for (const tool of ['terrain', 'raise', 'resources', 'objects']) drag(tool, [at(6, 6)]);
  drag('starts', [at(10, 6)]);
  drag('select', [at(4, 4), at(11, 8)]);
  const [before, tree] = [mapHash(map), map.objects[at(6, 6)]];
  desk.mayMoveNodes = () => false;
  drag('select', [at(5, 5), at(15, 15)]);
  expect(mapHash(map)).toBe(before);
  desk.mayMoveNodes = () => true;
  drag('select', [at(5, 5), at(7, 5), at(15, 15)]);
  const factsAt = (node) => [map.terrains[2 * node], map.heights[node], map.objects[node], map.amounts[node]];
  expect([factsAt(at(6, 6)), factsAt(at(16, 16))]).toEqual([
    [meadow, 10, NONE, 0],
    [mountain, 12, tree, 10],
  ]);
  expect([map.starts, count(map.objects, tree), desk.selection.includes(at(16, 16))]).toEqual([
    [at(20, 16)],
    1,
    true,
  ]);
});

test('a piece copied across a seam is pasted whole into another map, and turned', () => {
  const source = bench({ terrain: water, size: 1 }, { wrapX: true });
  source.drag('terrain', [at(30, 8), at(2, 8)]);
  source.drag('select', [at(30, 8), at(31, 8), at(2, 8)]);
  const { map, clipboard, drag } = bench();
  Object.assign(clipboard, { clip: finish(copyArea(source.editor, source.desk.selection)), pose: turned(1) });
  drag('paste', [at(16, 16)]);
  const painted = bench({ terrain: water, size: 1 });
  painted.drag('terrain', [at(15, 14), at(17, 18)]);
  expect(map.terrains).toEqual(painted.map.terrains);
});
