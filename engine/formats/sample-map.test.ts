import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { groundOf, isWalkable, Space, spaceAt } from '../map/build-space';
import { NONE } from '../map/lattice';
import { MAX_STEP } from '../map/map-data';
import { readMap } from './read-map';
import { world } from './testing/world';

const file = new URL('../../mods/base/maps/twin-rivers.map.json', import.meta.url);
const { map } = readMap(file.pathname, readFileSync(file), world);
const ground = groundOf(map, world);
const { lattice } = ground;

test.each(map.starts)('the sample start at node %i has room, wood, stone and every ore', (start) => {
  const near = lattice.disc(start, 9);
  const tagged = (tag) => near.filter((node) => world.objects[map.objects[node]]?.tags.includes(tag)).length;
  expect(spaceAt(ground, start)).toBe(Space.large);
  expect(near.filter((node) => spaceAt(ground, node) === Space.large).length).toBeGreaterThan(100);
  expect(Math.min(tagged('timber'), tagged('rock'))).toBeGreaterThan(10);
  const mines = lattice.disc(start, 20).filter((node) => spaceAt(ground, node) === Space.mine);
  const ores = mines.map((node) => world.resources[map.resources[node]].id);
  expect(new Set(ores)).toEqual(new Set(['coal', 'iron', 'gold', 'stone']));
});

test("the sample's players can walk to each other, and no step is too steep", () => {
  const reached = new Set([map.starts[0]]);
  for (const node of reached) {
    for (const next of lattice.disc(node, 1)) if (isWalkable(ground, next)) reached.add(next);
  }
  expect(reached.has(map.starts[1])).toBe(true);
  const isSteep = (next, index) =>
    next !== NONE && map.heights[next] - map.heights[Math.floor(index / 6)] > MAX_STEP;
  expect(lattice.neighbours.some(isSteep)).toBe(false);
});
