import fc from 'fast-check';
import { Ray, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { downTriangle, EAST, Lattice, rightTriangle, SOUTH_EAST, SOUTH_WEST } from '../../engine/map/lattice';
import { CameraRig } from './camera-rig';
import { castRay } from './picking';
import { scatter } from './scatter';
import { HEIGHT_STEP, heightAt, latticeAt, pointOf, shortestWay, slopeAt } from './surface';

const RUNS = { seed: 1, numRuns: 60 };
const between = (min, max) => fc.double({ min, max, noNaN: true });

function hills(seed, { width = 18, height = 16, wraps = true, tallest = 12 } = {}) {
  const heights = Uint8Array.from({ length: width * height }, (_, node) => scatter(node, seed) * tallest);
  return { width, height, wrapX: wraps, wrapY: wraps, heights };
}

/** Every triangle with its corners in space, as the lattice defines them. */
function trianglesOf(relief) {
  const lattice = new Lattice(relief);
  return [...relief.heights.keys()].flatMap((node) =>
    [
      [rightTriangle(node), EAST],
      [downTriangle(node), SOUTH_WEST],
    ].map(([triangle, side]) => {
      const nodes = [node, lattice.neighbour(node, side), lattice.neighbour(node, SOUTH_EAST)];
      const origin = pointOf(relief, node);
      const corners = nodes.map((corner) => {
        const way = shortestWay(relief, origin, pointOf(relief, corner));
        return new Vector3(origin.x + way.x, relief.heights[corner] * HEIGHT_STEP, origin.z + way.z);
      });
      return { triangle, nodes, corners };
    }),
  );
}

function rigOver(relief, state) {
  const rig = new CameraRig(() => {});
  rig.relief = relief;
  rig.resize(800, 600);
  rig.set(state);
  return rig;
}

describe('picking', () => {
  test('a spot in a triangle gives that triangle, its height there and its nearest corner, seams included', () => {
    const relief = hills(1);
    for (const { triangle, nodes, corners } of trianglesOf(relief)) {
      corners.forEach((corner, index) => {
        const spot = corners[0].clone().add(corners[1]).add(corners[2]).divideScalar(3).lerp(corner, 0.05);
        expect(latticeAt(relief, spot)).toEqual({ triangle, node: nodes[index] });
        expect(heightAt(relief, spot)).toBeCloseTo(spot.y, 9);
      });
    }
  });

  test('a ray stops at the first of all the triangles that it meets', () => {
    const rays = fc.tuple(fc.nat(99), between(7, 11), between(5, 9), between(0, 6.28), between(0.6, 1.57));
    fc.assert(
      fc.property(rays, ([seed, x, z, yaw, pitch]) => {
        const relief = hills(seed, { tallest: 18 });
        const direction = new Vector3().setFromSphericalCoords(1, Math.PI / 2 + pitch, yaw);
        const ray = new Ray(new Vector3(x + 0.013, 0, z + 0.007).addScaledVector(direction, -30), direction);
        const distances = trianglesOf(relief).map(
          ({ corners }) =>
            ray.intersectTriangle(...corners, false, new Vector3())?.distanceTo(ray.origin) ?? Infinity,
        );
        expect(castRay(relief, ray).distanceTo(ray.origin)).toBeCloseTo(Math.min(...distances), 6);
      }),
      RUNS,
    );
  });

  test('past an edge there is ground only where the map wraps', () => {
    const ray = new Ray(new Vector3(-3, 20, 5), new Vector3(0, -1, 0));
    expect(castRay(hills(1, { wraps: false }), ray)).toBeUndefined();
    expect(castRay(hills(1), ray)).toBeDefined();
  });

  test('a node is picked where it is drawn, also across a seam', () => {
    const relief = hills(2, { width: 64, height: 64, tallest: 3 });
    const rig = rigOver(relief, { x: 0, z: 0, yaw: 0.7 });
    for (const node of new Lattice(relief).disc(0, 5)) {
      expect(latticeAt(relief, rig.groundAt(rig.locate(relief, pointOf(relief, node)))).node).toBe(node);
    }
  });
});

describe('camera', () => {
  const relief = hills(3, { width: 64, height: 64, tallest: 3 });
  const [from, to] = [
    { x: 150, y: 120 },
    { x: 620, y: 480 },
  ];

  test('a drag carries the ground along with the pointer, over the seam', () => {
    const rig = rigOver(relief, { x: 1, z: 1 });
    const grabbed = rig.groundAt(from);
    rig.drag(from, to);
    expect(rig.state.x).toBeGreaterThan(32);
    expect(rig.locate(relief, grabbed)).toEqual({ x: expect.closeTo(to.x, 3), y: expect.closeTo(to.y, 3) });
  });

  test('zooming keeps the ground under the pointer', () => {
    const rig = rigOver(relief, { x: 30, z: 30 });
    const anchor = rig.groundAt(from);
    rig.zoom(0.5, from);
    expect(rig.state.distance).toBeLessThan(20);
    expect(rig.locate(relief, anchor)).toEqual({
      x: expect.closeTo(from.x, 3),
      y: expect.closeTo(from.y, 3),
    });
  });

  test('it cannot leave a map that does not wrap', () => {
    const { x, z } = rigOver(hills(1, { wraps: false }), { x: 900, z: -900 }).state;
    expect([x, z]).toEqual([17, 0]);
  });
});

test('an even ramp has its own slope and no bulge', () => {
  const relief = hills(0);
  relief.heights.forEach((_, node) => (relief.heights[node] = pointOf(relief, node).x * 2));
  expect(slopeAt(relief, 5 * 18 + 7)).toEqual({ x: expect.closeTo(2 * HEIGHT_STEP), z: 0, bulge: 0 });
});
