import { expect, test } from 'vitest';
import { EAST, latticeOf, NORTH_EAST, WEST } from '../../../engine/map/lattice';
import { meshOfParts } from '../models/library';
import { armsOf, halfOf } from './walls';

const lattice = latticeOf({ width: 16, height: 16, wrapX: false, wrapY: false });
const node = 8 * 16 + 8;
const armsAmong = (...directions: number[]) =>
  armsOf(lattice, { node, rotation: 0 }, new Set(directions.map((side) => lattice.neighbour(node, side))));

test('only corners and forks are drawn as arms', () => {
  expect(armsAmong()).toEqual([]);
  expect(armsAmong(WEST)).toEqual([]);
  expect(armsAmong(WEST, EAST)).toEqual([]);
  expect(armsAmong(WEST, NORTH_EAST)).toEqual([1, 3]);
  expect(armsAmong(WEST, NORTH_EAST, EAST)).toEqual([0, 1, 3]);
});

test('an arm reaches its neighbour, and ends within the corner', () => {
  const { facets } = halfOf(meshOfParts([{ shape: 'box', size: [1, 0.5, 0.3] }]));
  const xs = facets.flatMap(({ triangle: { a, b, c } }) => [a.x, b.x, c.x]);
  expect(Math.max(...xs)).toBeCloseTo(0.5);
  expect(Math.min(...xs)).toBeCloseTo(-0.087);
});
