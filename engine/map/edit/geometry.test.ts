import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Lattice } from '../lattice';
import { anyShape } from '../testing/test-maps';
import { footprint } from './brush';
import { airDistance, lineBetween, surroundings } from './geometry';

const RUNS = { seed: 3, numRuns: 150 };
const anyPair = fc.tuple(anyShape, fc.nat(), fc.nat()).map(([shape, from, to]) => {
  const lattice = new Lattice(shape);
  return { lattice, from: from % lattice.size, to: to % lattice.size };
});

test('a line is a shortest chain of neighbours, and keeps close to the straight way', () => {
  fc.assert(
    fc.property(anyPair, ({ lattice, from, to }) => {
      const line = [from, ...lineBetween(lattice, from, to)];
      expect([line.length - 1, line.at(-1)]).toEqual([lattice.distance(from, to), to]);
      line.slice(1).forEach((node, index) => expect(lattice.distance(line[index], node)).toBe(1));
      const detours = line.map((node) => airDistance(lattice, from, node) + airDistance(lattice, node, to));
      expect(Math.max(...detours) - airDistance(lattice, from, to)).toBeLessThan(1);
    }),
    RUNS,
  );
});

test('surroundings are the discs of their nodes', () => {
  fc.assert(
    fc.property(anyPair, fc.nat({ max: 3 }), ({ lattice, from, to }, reach) => {
      const discs = new Set([...lattice.disc(from, reach), ...lattice.disc(to, reach)]);
      expect(surroundings(lattice, [from, to], reach).sort()).toEqual([...discs].sort());
    }),
    RUNS,
  );
});

test('a brush is round, fades outwards, and is as large on the seam as anywhere', () => {
  const lattice = new Lattice({ width: 48, height: 48, wrapX: true, wrapY: true });
  const middle = lattice.nodeAt(24, 25);
  expect([0, 1, 2].map((radius) => footprint(lattice, middle, radius).length)).toEqual([1, 7, 19]);
  const cells = footprint(lattice, middle, 15);
  const inCircle = [...Array(lattice.size).keys()].filter((node) => airDistance(lattice, middle, node) <= 15);
  expect(cells.map(({ node }) => node)).toEqual(expect.arrayContaining(inCircle));
  expect(cells[0]).toEqual({ node: middle, weight: 1 });
  expect(cells.at(-1).weight).toBeLessThan(0.1);
  expect(footprint(lattice, 0, 15)).toHaveLength(cells.length);
});
