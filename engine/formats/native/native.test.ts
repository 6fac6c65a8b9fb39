import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NONE } from '../../map/lattice';
import { createMap } from '../../map/map-data';
import { readMap } from '../read-map';
import { describeNode, refusal, saveAndReopen, utf8, world } from '../testing/world';
import { writeNativeMap } from './write-native';

const flatMap = () => createMap({ width: 16, height: 16, wrapX: false, wrapY: false }, 0);
const upTo = (max, min = 0) => fc.integer({ min, max });
const text = fc.string({ unit: 'binary' });

const anyMap = fc.tuple(upTo(20, 16), upTo(20, 16)).chain(([width, height]) => {
  const size = width * height;
  const node = upTo(size - 1);
  const layer = (length, min, max) => ({ minLength: length, maxLength: length, min, max });
  return fc
    .record({
      width: fc.constant(width),
      height: fc.constant(height),
      wrapX: fc.boolean(),
      wrapY: fc.boolean().map((wraps) => wraps && height % 2 === 0),
      info: fc.record({
        name: text,
        author: text,
        description: text,
        hint: text,
        tags: fc.array(text),
        teams: fc.array(fc.array(fc.array(upTo(63)))),
        ferryLength: upTo(100),
      }),
      heights: fc.uint8Array(layer(size, 0, 60)),
      terrains: fc.uint8Array(layer(size * 2, 0, world.terrains.length - 1)),
      objects: fc.int16Array(layer(size, NONE, world.objects.length - 1)),
      resources: fc.int8Array(layer(size, NONE, world.resources.length - 1)),
      amounts: fc.uint8Array(layer(size, 1, 255)),
      starts: fc.array(upTo(size - 1, NONE)),
      harbours: fc.array(node),
      animals: fc.array(fc.record({ node, object: upTo(world.objects.length - 1) })),
    })
    .map((map) => ({
      ...map,
      amounts: map.amounts.map((amount, at) => (map.resources[at] === NONE ? 0 : amount)),
    }));
});

test('any map reopens as it was saved', () => {
  fc.assert(
    fc.property(anyMap, (map) => void expect(saveAndReopen(map).map).toEqual(map)),
    { seed: 1, numRuns: 40 },
  );
});

test('the file does not depend on the order of the palette', () => {
  const { terrains, objects, resources } = world;
  const reversed = {
    ...world,
    terrains: terrains.toReversed(),
    objects: objects.toReversed(),
    resources: resources.toReversed(),
  };
  fc.assert(
    fc.property(anyMap, (map) => {
      const saved = writeNativeMap(map, world);
      expect(writeNativeMap(readMap('a.map.json', utf8(saved), reversed).map, reversed)).toBe(saved);
    }),
    { seed: 2, numRuns: 10 },
  );
});

test('thousands of different objects fit in one map', () => {
  const objects = Array.from({ length: 6400 }, (_, index) => ({ ...world.objects[0], id: `thing_${index}` }));
  const palette = { ...world, objects };
  const map = createMap({ width: 80, height: 80, wrapX: false, wrapY: false }, 0);
  map.objects = map.objects.map((_, node) => node);
  expect(readMap('a.map.json', utf8(writeNativeMap(map, palette)), palette).map).toEqual(map);
});

test('painting a new terrain changes one row and adds one line to the legend', () => {
  const map = flatMap();
  const lines = () => writeNativeMap(map, world).split(/,?\n/);
  const before = new Set(lines());
  for (let terrain = 1; terrain < world.terrains.length; terrain++) {
    map.terrains[100] = terrain;
    expect(lines().filter((line) => !before.has(line))).toHaveLength(2);
  }
});

test('a byte-order mark, CRLF and a name in capitals change nothing', () => {
  const saved = `\uFEFF${writeNativeMap(flatMap(), world).replaceAll('\n', '\r\n')}`;
  expect(readMap('A.MAP.JSON', utf8(saved), world).map).toEqual(flatMap());
});

/** Format 1, spelled out, so that a change to the writer and the reader alike is noticed. */
const rows = (first, rest) => [first.padEnd(rest.length, rest), ...Array(15).fill(rest)];
const byHand = () => ({
  format: 1,
  width: 16,
  height: 16,
  starts: [[2, 1], null],
  heights: rows('0Y', 'a'.repeat(16)),
  terrains: { legend: { m: 'meadow', '~': 'water' }, rows: rows('m~', 'm'.repeat(32)) },
  objects: { legend: { T: 'oak_old' }, rows: rows('T', '.'.repeat(16)) },
  resources: { legend: { c: 'coal' }, rows: rows('c', '.'.repeat(16)) },
  amounts: rows('14', '00'.repeat(16)),
});

test('reads a file written by hand', () => {
  const { map } = readMap('a.map.json', utf8(JSON.stringify(byHand())), world);
  expect([...map.heights.slice(0, 3), ...map.starts]).toEqual([0, 60, 10, 18, NONE]);
  expect(describeNode(map, 0)).toEqual({
    right: 'meadow',
    down: 'water',
    object: 'oak_old',
    resource: 'coal',
    amount: 20,
  });
});

test.each([
  [
    (file) => (file.format = 2),
    '2: the map has format 2, and this Waystead reads up to format 1; update Waystead',
  ],
  [(file) => delete file.format, '1: not a Waystead map: it has no "format" number'],
  [(file) => (file.width = 1e6), '3: width: Too big: expected number to be <=1024'],
  [(file) => (file.starts[0] = [16, 0]), '6: starts.0: 16, 0 lies outside the 16×16 map'],
  [(file) => file.heights.pop(), '12: heights: expected 16 rows, but found 15'],
  [(file) => (file.heights[2] = 'aaa'), '15: heights: row 2 must have 16 characters, but has 3'],
  [(file) => (file.heights[2] = 'aä'.repeat(8)), '15: heights: unknown symbol "ä" at character 2 of row 2'],
  [
    (file) => (file.terrains.rows[0] = '.'.repeat(32)),
    '36: terrains.rows: unknown symbol "." at character 1 of row 0',
  ],
  [
    (file) => (file.terrains.legend.m = 'moon'),
    '32: terrains.legend.m: "moon" is not among the terrains of the loaded mods',
  ],
  [
    (file) => (file.terrains.legend.mm = 'ice'),
    `34: terrains.legend.mm: a legend's symbols all have one length`,
  ],
])('a fault is named with its line (%#)', (damage, message) => {
  const file = byHand();
  damage(file);
  expect(refusal('a.map.json', utf8(JSON.stringify(file, null, 2)))).toContain(`a.map.json:${message}`);
});

test('a file of millions of values is refused before it is parsed', () => {
  expect(refusal('a.map.json', utf8(`{"tags":[${'0,'.repeat(2_000_001)}]}`))).toMatch(/too large for a map/);
});
