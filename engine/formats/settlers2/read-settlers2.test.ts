import { expect, test } from 'vitest';
import { NONE } from '../../map/lattice';
import { readMap } from '../read-map';
import { settlers2File, SIZE, times, u16 } from '../testing/small-files';
import { describeNode, refusal, saveAndReopen, utf8, world } from '../testing/world';

const [HEIGHTS, DOWN, RIGHT, VALUES, KINDS, ANIMALS, RESOURCES] = [0, 1, 2, 4, 5, 6, 11];
const read = (options) => readMap('A.SWD', settlers2File(options), world);

const layers = {
  [DOWN]: [0x05, 0x48],
  [RIGHT]: [0x01, 0x48, 0xc8],
  [KINDS]: [0xc4, 0xcd, 0x80, 0x80, 0xc8, 0x00],
  [VALUES]: [0xb3, 0x09, 0x01, 0x02, 0x0c, 0x33],
  [ANIMALS]: [0xff, 6],
  [RESOURCES]: [0x57, 0x40, 0x59, 0x87, 0x21],
};

test('reads every layer', () => {
  const { map, warnings } = read({ layers });
  expect(warnings).toEqual([]);
  expect(map).toMatchObject({ info: { name: 'Tür', author: 'Us' }, starts: [NONE, 2], harbours: [1] });
  const meadow = { right: 'meadow', down: 'meadow' };
  expect([0, 1, 2, 3, 4, 5].map((node) => describeNode(map, node))).toEqual([
    { right: 'mountain', down: 'water', object: 'oak_old', resource: 'gold', amount: 20 },
    { ...meadow, object: 'rocks_6', amount: 0 },
    { ...meadow, resource: 'stone', amount: 2 },
    { ...meadow, resource: 'fish', amount: 7 },
    { ...meadow, object: 'cactus', resource: 'water', amount: 10 },
    { ...meadow, amount: 0 },
  ]);
  expect(map.animals.map(({ node, object }) => [node, world.objects[object].id])).toEqual([[1, 'sheep']]);
});

test('the original codes survive saving', () => {
  const { origin } = saveAndReopen(read({ layers, landscape: 2 }).map).map;
  expect(origin).toMatchObject({
    settings: { landscape: 'winter' },
    animals: [{ node: 1, name: 'animal_6' }],
  });
  expect(Object.values(origin.layers).map(({ names, cells }) => names[cells[0]])).toEqual([
    '0x01',
    '0xc4b3',
    '0x57',
  ]);
});

test.each([0, 1, 2])('every terrain of landscape %i has a counterpart of its class', (landscape) => {
  const classes = {
    arable: [0x00, 0x08, 0x09, 0x0a, 0x0e, 0x0f],
    barren: [0x06, 0x12, 0x22],
    walkable: [0x04, 0x07, 0x11],
    mineable: [0x01, 0x0b, 0x0c, 0x0d],
    water: [0x05],
    unwalkable: [0x03],
    deadly: [0x02, 0x10, 0x13, 0x14, 0x15, 0x16],
  };
  const ids = Object.values(classes).flat();
  const { map, warnings, facts } = read({ landscape, layers: { [RIGHT]: ids } });
  expect(ids.map((_, node) => world.terrains[map.terrains[node * 2]].class)).toEqual(
    Object.entries(classes).flatMap(([name, members]) => members.map(() => name)),
  );
  expect([warnings, facts.waterTriangles]).toEqual([[], 3]);
});

test('every decoration has a counterpart', () => {
  const pictures = times(0x31, (picture) => [picture]);
  expect(read({ layers: { [KINDS]: pictures.map(() => 0xc9), [VALUES]: pictures } }).warnings).toEqual([]);
});

test('unknown terrains and landscapes fall back, with a warning', () => {
  expect(read({ landscape: 7, layers: { [DOWN]: [0x3f] } }).warnings).toEqual([
    'The unknown landscape 7 was read as greenland.',
    'The unknown terrain "0x3f" became "meadow".',
  ]);
});

test('a shifted header repeats the last height', () => {
  const heights = times(SIZE, (node) => [Math.min(node, SIZE - 3) % 50]);
  const options = { layers: { ...layers, [HEIGHTS]: heights } };
  expect(read({ ...options, shifted: true })).toEqual(read(options));
});

test.each(['Exactly twenty chars', 'Twenty-four characters..'])('reads the long title "%s"', (title) => {
  expect(read({ title: [...utf8(title)] }).map.info.name).toBe(title);
});

test.each([
  [2348, u16(65535), 'at byte 2348: the map claims to be 65535×16, but each side must be from 16 to 1024'],
  [2348, u16(18), "at byte 2656: layer 2 of 14 does not start where the map's size says it should"],
  [2342, [1, 1], 'at byte 2342: the header is damaged: its end mark is missing'],
  [35, [200], 'at byte 35: the map claims 200 players; the limit is 64'],
  [0, [0x50, 0x4b], 'not a Settlers II map: it does not start with "WORLD_V1.0"'],
])('damage at byte %i is named (%#)', (offset, damage, message) => {
  const bytes = settlers2File();
  bytes.set(damage, offset);
  expect(refusal('a.wld', bytes)).toBe(`a.wld: ${message}`);
});

test.each([
  [5, 'the header'],
  [2000, 'the header'],
  [3000, 'layer 3 of 14'],
])('a file cut at byte %i says where it ends', (length, part) => {
  expect(refusal('a.swd', settlers2File().slice(0, length))).toBe(
    `a.swd: at byte ${length}: the file is cut off in ${part}`,
  );
});
