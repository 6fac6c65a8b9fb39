import { type Lattice, NONE } from '../lattice';
import { nodePoint, type Point, pointAt } from '../plane';

/** The nodes of an upright box. The corner may lie past an edge or a seam. */
export function boxBetween(lattice: Lattice, one: Point, other: Point): number[] {
  const nodes = new Set<number>();
  for (let y = Math.min(one.v, other.v) / 3; y <= Math.max(one.v, other.v) / 3; y++) {
    for (let x = Math.min(one.u, other.u) >> 1; x <= Math.max(one.u, other.u) >> 1; x++) {
      nodes.add(lattice.nodeAt(x, y));
    }
  }
  nodes.delete(NONE);
  return [...nodes];
}

/** Of a node's copies on the plane of a wrapped map, the one that is nearest to a point. */
export function pointNear(lattice: Lattice, node: number, near: Point): Point {
  const { u, v } = nodePoint(lattice, node);
  const nearest = (value: number, goal: number, period: number, wraps: boolean): number =>
    wraps ? value + period * Math.round((goal - value) / period) : value;
  return {
    u: nearest(u, near.u, 2 * lattice.width, lattice.wrapX),
    v: nearest(v, near.v, 3 * lattice.height, lattice.wrapY),
  };
}

/** Lays nodes out on the plane in one piece, even if they straddle a seam, and finds their middle. */
export function unfold(lattice: Lattice, nodes: readonly number[]): { points: Point[]; middle: Point } {
  const columns = unroll(
    nodes.map((node) => lattice.x(node)),
    lattice.width,
    lattice.wrapX,
  );
  const rows = unroll(
    nodes.map((node) => lattice.y(node)),
    lattice.height,
    lattice.wrapY,
  );
  const mean = (values: number[]): number =>
    Math.round(values.reduce((sum, value) => sum + value, 0) / values.length);
  return {
    points: columns.map((x, index) => pointAt(x, rows[index])),
    middle: pointAt(mean(columns), mean(rows)),
  };
}

/** Cuts a wrapped axis open at the widest gap between the places. */
function unroll(places: number[], length: number, wraps: boolean): number[] {
  if (!wraps) return places;
  const used = [...new Set(places)].sort((one, other) => one - other);
  const gaps = used.map((place, index) => (place - used.at(index - 1)! + length) % length);
  const first = used[gaps.indexOf(Math.max(...gaps))];
  return places.map((place) => (place < first ? place + length : place));
}
