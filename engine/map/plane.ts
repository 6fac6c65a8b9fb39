import { downTriangle, type Lattice, NONE, rightTriangle } from './lattice';

/**
 * A place on the endless plane under a map: `u` half steps east, and `v` thirds of a row south.
 * In these units nodes and the middles of triangles are whole numbers, and stay so when they are turned.
 */
export interface Point {
  u: number;
  v: number;
}

/** A flip from left to right, if any, and then clockwise turns of 60°. */
export interface Pose {
  flipped: boolean;
  turns: number;
}

export const turned = (turns: number): Pose => ({ flipped: false, turns });
export const UPRIGHT = turned(0);
export const LEFT_RIGHT: Pose = { flipped: true, turns: 0 };
export const TOP_BOTTOM: Pose = { flipped: true, turns: 3 };

export const pointAt = (x: number, y: number): Point => ({ u: 2 * x + (y & 1), v: 3 * y });

export const nodePoint = (lattice: Lattice, node: number): Point => pointAt(lattice.x(node), lattice.y(node));

export function trianglePoint(lattice: Lattice, triangle: number): Point {
  const node = triangle >> 1;
  const { u, v } = nodePoint(lattice, node);
  return triangle === rightTriangle(node) ? { u: u + 1, v: v + 1 } : { u, v: v + 2 };
}

/** NONE off the map. */
export function nodeAtPoint(lattice: Lattice, { u, v }: Point): number {
  return lattice.nodeAt(u >> 1, v / 3);
}

/** NONE off the map. */
export function triangleAtPoint(lattice: Lattice, { u, v }: Point): number {
  const isRight = (v - 1) % 3 === 0;
  const node = nodeAtPoint(lattice, isRight ? { u: u - 1, v: v - 1 } : { u, v: v - 2 });
  if (node === NONE) return NONE;
  return isRight ? rightTriangle(node) : downTriangle(node);
}

/** Where a point goes when the plane is posed around `from`, and `from` is then laid on `to`. */
export function carry(point: Point, from: Point, { flipped, turns }: Pose, to: Point): Point {
  let u = flipped ? from.u - point.u : point.u - from.u;
  let v = point.v - from.v;
  for (let turn = 0; turn < turns; turn++) {
    const east = (u - v) / 2;
    v = (3 * u + v) / 2;
    u = east;
  }
  return { u: to.u + u, v: to.v + v };
}

/** The pose that comes of taking one pose and then another. */
export function thenPose(first: Pose, then: Pose): Pose {
  const turns = then.turns + (then.flipped ? 6 - first.turns : first.turns);
  return { flipped: first.flipped !== then.flipped, turns: turns % 6 };
}
