import { expect, test } from 'vitest';
import { NONE } from '../lattice';
import { MAX_STEP } from '../map-data';
import { flatEditor, mapHash, OBJECT, RESOURCE, TERRAIN, TEST_PALETTE } from '../testing/test-maps';
import { MapEditor } from './map-editor';
import { frameLosses, reframe } from './reframe';
import { finish } from '../work';

const SIDE = 24;
const CORNERS = [
  [1, 1],
  [22, 1],
  [1, 22],
  [22, 22],
];

/** Has a little of everything near each corner, in its own game's terms too. */
function furnished(wraps) {
  const { map } = flatEditor({ width: SIDE, height: SIDE, wrapX: wraps, wrapY: wraps });
  const cells = new Int16Array(2 * SIDE * SIDE).fill(NONE);
  map.origin = {
    format: 'test',
    settings: {},
    layers: { terrains: { names: ['a', 'b', 'c', 'd'], cells } },
    animals: [],
  };
  CORNERS.forEach(([x, y], index) => {
    const node = y * SIDE + x;
    map.heights[node] = 11 + index;
    map.terrains[2 * node + 1] = TERRAIN.barren;
    map.objects[node] = OBJECT.tree;
    map.resources[node] = RESOURCE.well;
    map.amounts[node] = 1 + index;
    map.starts.push(node);
    map.harbours.push(node);
    map.animals.push({ node, object: OBJECT.deer });
    map.origin.animals.push({ node, name: `stag ${index}` });
    cells[2 * node + 1] = index;
  });
  return new MapEditor(map, TEST_PALETTE);
}

function factsAt(map, x, y) {
  const node = y * map.width + x;
  const { names, cells } = map.origin.layers.terrains;
  return [
    [map.heights, map.objects, map.resources, map.amounts].map((layer) => layer[node]),
    [map.terrains[2 * node + 1], names[cells[2 * node + 1]]],
    [map.starts.indexOf(node), map.harbours.includes(node)],
    map.animals.find((animal) => animal.node === node)?.object,
    map.origin.animals.find((animal) => animal.node === node)?.name,
  ];
}

const CASES = [false, true].flatMap((wraps) =>
  ['north', 'west', 'east', 'south'].flatMap((side) => [4, -4].map((gain) => ({ wraps, side, gain }))),
);

test.each(CASES)(
  '$gain in the $side, wrapping $wraps: the rest stays, losses are told, undo works',
  ({ wraps, side, gain }) => {
    const editor = furnished(wraps);
    const { map: old } = editor;
    const hash = mapHash(old);
    const by = (name) => (side === name ? gain : 0);
    const frame = {
      width: SIDE + by('west') + by('east'),
      height: SIDE + by('north') + by('south'),
      wrapX: wraps,
      wrapY: wraps,
      east: by('west'),
      south: by('north'),
      rolls: false,
    };
    const resized = editor.replace('resize', finish(reframe(old, frame, TEST_PALETTE)));
    const lost = gain > 0 ? [] : { north: [0, 1], west: [0, 2], east: [1, 3], south: [2, 3] }[side];
    CORNERS.forEach(([x, y], player) => {
      if (lost.includes(player)) expect(resized.map.starts[player]).toBe(NONE);
      else expect(factsAt(resized.map, x + frame.east, y + frame.south)).toEqual(factsAt(old, x, y));
    });
    const { length } = lost;
    expect(frameLosses(old, frame)).toEqual({
      nodes: gain > 0 ? 0 : 4 * SIDE,
      objects: length,
      animals: length,
      resources: length,
      harbours: length,
      players: lost,
    });
    expect(resized.map.origin.layers.terrains.names).toHaveLength(4 - length);
    expect(mapHash(resized.undo().map)).toBe(hash);
  },
);

test('a shift carries everything across the seams, and the way back gives the same map', () => {
  const { map } = furnished(true);
  const shift = (from, east, south) =>
    finish(reframe(from, { ...map, east, south, rolls: true }, TEST_PALETTE));
  const shifted = shift(map, 5, -4);
  expect(factsAt(shifted, 3, 21)).toEqual(factsAt(map, 22, 1));
  expect(mapHash(shift(shifted, -5, 4))).toBe(mapHash(map));
});

test('edges that come to meet get a legal slope', () => {
  const { map } = flatEditor({ width: SIDE, height: SIDE });
  map.heights = map.heights.map((_, node) => node % SIDE);
  const wrapped = finish(
    reframe(map, { ...map, wrapX: true, east: 0, south: 0, rolls: false }, TEST_PALETTE),
  );
  expect([wrapped.heights[SIDE - 1], wrapped.heights[10]]).toEqual([MAX_STEP, 10]);
});
