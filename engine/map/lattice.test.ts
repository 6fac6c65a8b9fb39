import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cornersOf } from './edit/geometry';
import { discSize, Lattice, latticeOf, NONE, opposite } from './lattice';
import { anyShape } from './testing/test-maps';

const DIRECTIONS = [0, 1, 2, 3, 4, 5];
const RUNS = { seed: 1, numRuns: 150 };
const anyPlace = fc.tuple(anyShape, fc.nat()).map(([shape, node]) => {
  const lattice = new Lattice(shape);
  return { lattice, node: node % lattice.size };
});

function stepsFrom(lattice, start) {
  const steps = new Map([[start, 0]]);
  for (const [node, count] of steps) {
    for (const direction of DIRECTIONS) {
      const next = lattice.neighbour(node, direction);
      if (next !== NONE && !steps.has(next)) steps.set(next, count + 1);
    }
  }
  return steps;
}

test('odd rows sit half a step to the right, and directions run clockwise from east', () => {
  const lattice = new Lattice({ width: 16, height: 16, wrapX: false, wrapY: false });
  const around = (x, y) =>
    DIRECTIONS.map((direction) => lattice.neighbour(lattice.nodeAt(x, y), direction))
      .map((node) => `${lattice.x(node)},${lattice.y(node)}`)
      .join(' ');
  expect(around(5, 4)).toBe('6,4 5,5 4,5 4,4 4,3 5,3');
  expect(around(5, 5)).toBe('6,5 6,6 5,6 4,5 5,4 6,4');
});

test('positions wrap only on the axes that wrap', () => {
  const lattice = new Lattice({ width: 16, height: 18, wrapX: true, wrapY: false });
  expect(lattice.nodeAt(-17, 2)).toBe(lattice.nodeAt(15, 2));
  expect([lattice.nodeAt(3, -1), lattice.nodeAt(3, 18)]).toEqual([NONE, NONE]);
});

test('every step can be walked back, and names its direction', () => {
  fc.assert(
    fc.property(anyPlace, ({ lattice, node }) => {
      for (const direction of DIRECTIONS) {
        const next = lattice.neighbour(node, direction);
        if (next === NONE) continue;
        expect(lattice.neighbour(next, opposite(direction))).toBe(node);
        expect(lattice.direction(node, next)).toBe(direction);
      }
      expect(lattice.direction(node, node)).toBe(NONE);
    }),
    RUNS,
  );
});

test('distance agrees with breadth-first search', () => {
  fc.assert(
    fc.property(anyPlace, ({ lattice, node }) => {
      const steps = stepsFrom(lattice, node);
      expect(steps.size).toBe(lattice.size);
      expect([...steps.keys()].map((other) => lattice.distance(node, other))).toEqual([...steps.values()]);
    }),
    RUNS,
  );
});

test('a disc holds what breadth-first search reaches, once each and nearest first', () => {
  fc.assert(
    fc.property(anyPlace, fc.nat({ max: 26 }), ({ lattice, node }, radius) => {
      const steps = stepsFrom(lattice, node);
      const disc = lattice.disc(node, radius);
      expect(new Set(disc).size).toBe(disc.length);
      expect(disc.map((other) => steps.get(other))).toEqual([...steps.values()].filter((n) => n <= radius));
    }),
    RUNS,
  );
});

test('a disc away from the edges has the size that discSize gives', () => {
  const lattice = new Lattice({ width: 16, height: 16, wrapX: true, wrapY: true });
  expect([0, 1, 2, 7].map((radius) => lattice.disc(0, radius).length)).toEqual([0, 1, 2, 7].map(discSize));
});

test('the triangles around a node are those that have it as a corner', () => {
  fc.assert(
    fc.property(anyPlace, ({ lattice, node }) => {
      const all = Array.from({ length: lattice.size * 2 }, (_, triangle) => triangle);
      const touching = all.filter((triangle) => cornersOf(lattice, triangle).includes(node));
      expect(lattice.trianglesAround(node).sort((one, other) => one - other)).toEqual(touching);
    }),
    RUNS,
  );
});

test('maps share a lattice only while their shapes are equal', () => {
  const shape = { width: 16, height: 16, wrapX: true, wrapY: true };
  expect(latticeOf({ ...shape })).toBe(latticeOf(shape));
  expect(latticeOf({ ...shape, wrapY: false }).wrapY).toBe(false);
});
