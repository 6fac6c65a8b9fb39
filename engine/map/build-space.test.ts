import fc from 'fast-check';
import { expect, test } from 'vitest';
import { groundOf, isWalkable, Occupant, Space, SPACE_REACH, spaceAt, spaceHolds } from './build-space';
import { EAST, latticeOf, NONE, NORTH_WEST, SOUTH_EAST, WEST } from './lattice';
import { createMap, GROUND_LEVEL } from './map-data';
import { anyShape, OBJECT, seededRandom, TERRAIN, TEST_PALETTE } from './testing/test-maps';

const SHAPE = { width: 16, height: 16, wrapX: false, wrapY: false };
const lattice = latticeOf(SHAPE);
const SITE = lattice.nodeAt(8, 8);
const walk = (...directions) => directions.reduce((node, way) => lattice.neighbour(node, way), SITE);

function groundWith(change, terrain = TERRAIN.arable) {
  const map = createMap(SHAPE, terrain);
  change(map);
  return groundOf(map, TEST_PALETTE);
}

test.each([
  ['arable', 'large', true],
  ['barren', 'large', true],
  ['walkable', 'flag', true],
  ['mineable', 'mine', true],
  ['water', 'none', false],
  ['unwalkable', 'none', false],
  ['deadly', 'none', false],
])('flat %s ground gives the space "%s"', (terrain, space, walkable) => {
  const ground = groundWith(() => {}, TERRAIN[terrain]);
  expect([spaceAt(ground, SITE), isWalkable(ground, SITE)]).toEqual([Space[space], walkable]);
});

test.each([
  ['a bush on it', 'large', (map) => (map.objects[SITE] = OBJECT.bush)],
  ['a tree on it', 'none', (map) => (map.objects[SITE] = OBJECT.tree)],
  ['a tree beside it', 'medium', (map) => (map.objects[walk(EAST)] = OBJECT.tree)],
  ['a tree before its door', 'flag', (map) => (map.objects[walk(SOUTH_EAST)] = OBJECT.tree)],
  ['a rock beside it', 'flag', (map) => (map.objects[walk(EAST)] = OBJECT.rock)],
  ['a rock behind its footprint', 'medium', (map) => (map.objects[walk(WEST, NORTH_WEST)] = OBJECT.rock)],
  ['a door one higher', 'large', (map) => (map.heights[walk(SOUTH_EAST)] += 1)],
  ['a door two higher', 'flag', (map) => (map.heights[walk(SOUTH_EAST)] += 2)],
  ['a door two lower', 'flag', (map) => (map.heights[walk(SOUTH_EAST)] -= 2)],
  ['a step of three beside it', 'small', (map) => (map.heights[walk(WEST)] += 3)],
  ['no way round it', 'flag', (map) => (map.terrains[walk(EAST) * 2] = TERRAIN.deadly)],
  [
    'no way round its footprint',
    'medium',
    (map) => (map.terrains[walk(WEST, WEST) * 2 + 1] = TERRAIN.deadly),
  ],
  ['a step of four beside it', 'flag', (map) => (map.heights[walk(WEST)] += 4)],
  ['a rise of three further out', 'small', (map) => (map.heights[walk(EAST, SOUTH_EAST)] += 3)],
  ['one triangle of water', 'flag', (map) => (map.terrains[SITE * 2] = TERRAIN.water)],
  ['one deadly triangle', 'none', (map) => (map.terrains[SITE * 2] = TERRAIN.deadly)],
])('a site with %s gives the space "%s"', (_, space, change) => {
  expect(spaceAt(groundWith(change), SITE)).toBe(Space[space]);
});

test('flags keep their distance, but a building can share the flag at its door', () => {
  const ground = groundWith(() => {});
  ground.occupants[walk(SOUTH_EAST)] = Occupant.flag;
  expect([spaceAt(ground, SITE), spaceAt(ground, walk(EAST))]).toEqual([Space.large, Space.none]);
});

test('the rim is closed unless the map wraps', () => {
  const wrapped = groundOf(createMap({ ...SHAPE, wrapX: true, wrapY: true }, TERRAIN.arable), TEST_PALETTE);
  expect([
    spaceAt(
      groundWith(() => {}),
      0,
    ),
    spaceAt(wrapped, 0),
  ]).toEqual([Space.none, Space.large]);
});

test('a site holds the smaller sizes, and a mine site only mines and flags', () => {
  const held = (space) =>
    Object.keys(Space).filter((name) => name !== 'none' && spaceHolds(space, Space[name]));
  expect(held(Space.medium)).toEqual(['flag', 'small', 'medium']);
  expect(held(Space.large)).toEqual(['flag', 'small', 'medium', 'large']);
  expect(held(Space.mine)).toEqual(['flag', 'mine']);
});

test('a change alters no build space beyond SPACE_REACH', () => {
  fc.assert(
    fc.property(anyShape, fc.nat(), fc.nat(), (shape, seed, place) => {
      const random = seededRandom(seed);
      const map = createMap(shape, TERRAIN.arable);
      map.heights = map.heights.map(() => GROUND_LEVEL + Math.floor(random() * 3));
      map.objects = map.objects.map(() => (random() < 0.05 ? Math.floor(random() * 4) : NONE));
      const ground = groundOf(map, TEST_PALETTE);
      const node = place % ground.lattice.size;
      const far = [...map.heights.keys()].filter(
        (other) => ground.lattice.distance(node, other) > SPACE_REACH,
      );
      const before = far.map((other) => spaceAt(ground, other));
      ground.heights[node] += 9;
      ground.footings[node] = seed % 4;
      ground.occupants[node] = seed % 7;
      expect(far.map((other) => spaceAt(ground, other))).toEqual(before);
    }),
    { seed: 2, numRuns: 60 },
  );
});
