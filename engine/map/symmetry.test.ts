import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cornersOf } from './edit/geometry';
import { NONE } from './lattice';
import { carry, pointAt, thenPose } from './plane';
import { Symmetry, SYMMETRY_KINDS, symmetryFits } from './symmetry';

const sorted = (cells: number[]) => cells.toSorted((a, b) => a - b);

const symmetries = fc
  .record({
    width: fc.integer({ min: 16, max: 25 }),
    height: fc.integer({ min: 16, max: 25 }),
    wrapX: fc.boolean(),
    wrapY: fc.boolean(),
    kind: fc.constantFrom(...SYMMETRY_KINDS),
  })
  .filter((shape) => symmetryFits(shape, shape.kind) && !(shape.wrapY && shape.height % 2))
  .map((shape) => new Symmetry(shape, shape.kind));

test('all images of a node or a triangle have the same images', () => {
  fc.assert(
    fc.property(symmetries, fc.nat(), (symmetry, pick) => {
      const nodes = symmetry.nodeImages(pick % symmetry.lattice.size);
      expect(nodes[0]).toBe(pick % symmetry.lattice.size);
      for (const node of nodes) expect(sorted(symmetry.nodeImages(node))).toEqual(sorted(nodes));
      const triangles = symmetry.triangleImages(pick % (2 * symmetry.lattice.size));
      for (const other of triangles)
        expect(sorted(symmetry.triangleImages(other))).toEqual(sorted(triangles));
    }),
    { seed: 1, numRuns: 400 },
  );
});

test("a triangle's image has the images of its corners", () => {
  fc.assert(
    fc.property(symmetries, fc.nat(), (symmetry, pick) => {
      const triangle = pick % (2 * symmetry.lattice.size);
      for (const pose of symmetry.poses) {
        const corners = cornersOf(symmetry.lattice, triangle).map((node) => symmetry.nodeImage(node, pose));
        if (corners.length < 3 || corners.includes(NONE)) continue;
        expect(sorted(cornersOf(symmetry.lattice, symmetry.triangleImage(triangle, pose)))).toEqual(
          sorted(corners),
        );
      }
    }),
    { seed: 2, numRuns: 400 },
  );
});

test('mirrors take the row shift into account', () => {
  const symmetry = new Symmetry({ width: 16, height: 16, wrapX: false, wrapY: false }, 'two-mirrors');
  const { lattice } = symmetry;
  const imagesOf = (x: number, y: number) =>
    symmetry.nodeImages(lattice.nodeAt(x, y)).map((node) => `${lattice.x(node)},${lattice.y(node)}`);
  expect(imagesOf(2, 2)).toEqual(['2,2', '13,2', '13,12', '2,12']);
  expect(imagesOf(2, 3)).toEqual(['2,3', '12,3', '12,11', '2,11']);
  expect(symmetry.isWhole(lattice.nodeAt(2, 15))).toBe(false);
});

test('two poses in a row are one pose', () => {
  const anyPose = fc.record({ flipped: fc.boolean(), turns: fc.nat(5) });
  const [origin, point] = [pointAt(0, 0), pointAt(3, 1)];
  const posed = (from, pose) => carry(from, origin, pose, origin);
  fc.assert(
    fc.property(anyPose, anyPose, (first, then) => {
      expect(posed(point, thenPose(first, then))).toEqual(posed(posed(point, first), then));
    }),
    { seed: 3 },
  );
});
