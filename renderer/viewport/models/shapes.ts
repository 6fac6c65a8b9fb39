import { Vector3 } from 'three';
import type { Part, Shape } from '../../../engine/mod/schema/art';
import { scatter } from '../scatter';

/** A flat, convex face, anticlockwise as seen from outside. */
export type Face = Vector3[];

/** Radius and height of each ring, from the bottom up. */
type Profile = [number, number][];

const DEFAULT_SIDES: Record<Shape, number> = {
  box: 4,
  roof: 4,
  cylinder: 8,
  cone: 7,
  ball: 6,
  dome: 8,
  rock: 5,
};

/** The faces of a shape that is one unit wide, high and deep, with the middle of its base at the origin. */
export function shapeFaces(shape: Shape, part: Part): Face[] {
  const sides = part.sides ?? DEFAULT_SIDES[shape];
  const [topWidth, topDepth] = typeof part.taper === 'number' ? [part.taper, part.taper] : part.taper;
  const rings = (profile: Profile): Face[] => profile.map(([radius, y]) => ring(sides, radius, radius, y));
  switch (shape) {
    case 'box':
      return loft([rectangle(1, 1, 0), rectangle(topWidth, topDepth, 1)]);
    case 'roof':
      return loft([rectangle(1, 1, 0), rectangle(topWidth, 0, 1)]);
    case 'cylinder':
      return loft([ring(sides, 1, 1, 0), ring(sides, topWidth, topDepth, 1)]);
    case 'cone':
      return loft([ring(sides, 1, 1, 0), ring(sides, 0, 0, 1)]);
    case 'dome':
      return loft(rings([0, 0.4, 0.72, 1].map((share) => arc(share * 90, 0, 1))));
    case 'ball':
      return ball(sides);
    case 'rock':
      return rock(
        sides,
        Math.round([...part.size, ...part.at].reduce((sum, value) => sum * 7 + value * 100)),
      );
  }
}

function arc(degrees: number, middle: number, reach: number): [number, number] {
  const angle = (degrees * Math.PI) / 180;
  return [Math.cos(angle), middle + Math.sin(angle) * reach];
}

function rectangle(width: number, depth: number, y: number): Face {
  const [x, z] = [width / 2, depth / 2];
  return [new Vector3(-x, y, z), new Vector3(x, y, z), new Vector3(x, y, -z), new Vector3(-x, y, -z)];
}

/** Starts half a side round, so that a flat side faces the front. */
function ring(sides: number, width: number, depth: number, y: number, twist = 0): Face {
  return Array.from({ length: sides }, (_, index) => {
    const angle = ((index + 0.5 + twist) / sides) * 2 * Math.PI;
    return new Vector3((Math.sin(angle) * width) / 2, y, (Math.cos(angle) * depth) / 2);
  });
}

function ball(sides: number): Face[] {
  const latitudes = sides < 7 ? [-90, -26, 26, 90] : [-90, -42, 0, 42, 90];
  const profile = latitudes.map((degrees) => arc(degrees, 0.5, 0.5));
  const widest = Math.max(...profile.map(([radius]) => radius));
  return loft(
    profile.map(([radius, y], level) => ring(sides, radius / widest, radius / widest, y, level / 2)),
  );
}

function rock(sides: number, seed: number): Face[] {
  const rings = [
    ring(sides, 0.95, 0.95, 0),
    ring(sides, 1.05, 1.05, 0.45, 0.5),
    ring(sides, 0.6, 0.6, 0.9, 1),
  ];
  rings.flat().forEach((point, index) => {
    const spread = 0.8 + 0.35 * scatter(seed, index);
    point.set(point.x * spread, point.y * (0.82 + 0.3 * scatter(seed, index + 99)), point.z * spread);
  });
  return loft([...rings, ring(sides, 0, 0, 1)]);
}

/** Joins rings into a closed hull. Where a ring has shrunk to a point or a line, faces are left with no area. */
function loft(rings: Face[]): Face[] {
  const faces = [rings[0].toReversed(), rings[rings.length - 1]];
  for (let level = 1; level < rings.length; level++) {
    const [below, above] = [rings[level - 1], rings[level]];
    below.forEach((corner, index) => {
      const next = (index + 1) % below.length;
      faces.push([corner, below[next], above[index]], [below[next], above[next], above[index]]);
    });
  }
  return faces;
}
