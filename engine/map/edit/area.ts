import { type Lattice, NONE } from '../lattice';
import { nodePoint, type Point, pointAt } from '../plane';
import { inSlices, type Work } from '../work';

/** Nodes, each once. It can hold a whole map. */
export type Area = readonly number[] | Int32Array;

/** The nodes of an upright box. The corner may lie past an edge or a seam. */
export function boxBetween(lattice: Lattice, one: Point, other: Point): Area {
  const [left, right] = [Math.min(one.u, other.u) >> 1, Math.max(one.u, other.u) >> 1];
  const [top, bottom] = [Math.min(one.v, other.v) / 3, Math.max(one.v, other.v) / 3];
  const width = right - left + 1;
  const nodes = new Int32Array(width * (bottom - top + 1));
  for (let y = top, at = 0; y <= bottom; y++) {
    for (let x = left; x <= right; x++) nodes[at++] = lattice.nodeAt(x, y);
  }
  return joinAreas(lattice, nodes);
}

export function* wholeMap({ size }: Lattice): Work<Area> {
  const nodes = new Int32Array(size);
  yield* inSlices(size, 32_768, (node) => (nodes[node] = node));
  return nodes;
}

/** The lists may hold a node twice, and NONE. */
export function joinAreas({ size }: Lattice, ...lists: Area[]): Area {
  const isTaken = new Uint8Array(size);
  const joined = new Int32Array(lists.reduce((sum, { length }) => sum + length, 0));
  let count = 0;
  for (const list of lists) {
    for (let at = 0; at < list.length; at++) {
      const node = list[at];
      if (node === NONE || isTaken[node]) continue;
      isTaken[node] = 1;
      joined[count++] = node;
    }
  }
  return joined.subarray(0, count);
}

/** By node: 1 within the area. */
export function maskOf({ size }: Lattice, area: Area): Uint8Array {
  const mask = new Uint8Array(size);
  if (area.length === size && !area.includes(NONE)) return mask.fill(1);
  for (let at = 0; at < area.length; at++) if (area[at] !== NONE) mask[area[at]] = 1;
  return mask;
}

/** `inner` holds the places in the area of its outermost nodes, and `outer` the nodes just beyond them. */
export function* rimsOf(lattice: Lattice, area: Area): Work<{ inner: number[]; outer: number[] }> {
  const mask = maskOf(lattice, area);
  const [inner, outer] = [[] as number[], new Set<number>()];
  yield* inSlices(area.length, 8192, (at) => {
    for (let direction = 0; direction < 6; direction++) {
      const next = lattice.neighbour(area[at], direction);
      if (next !== NONE && mask[next]) continue;
      if (inner.at(-1) !== at) inner.push(at);
      if (next !== NONE) outer.add(next);
    }
  });
  return { inner, outer: [...outer] };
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
export function unfold(lattice: Lattice, area: Area): { pointOf: (node: number) => Point; middle: Point } {
  const [inColumns, inRows] = [new Int32Array(lattice.width), new Int32Array(lattice.height)];
  for (let at = 0; at < area.length; at++) {
    inColumns[lattice.x(area[at])]++;
    inRows[lattice.y(area[at])]++;
  }
  const [columns, rows] = [unroll(inColumns, lattice.wrapX), unroll(inRows, lattice.wrapY)];
  const mean = (places: number[], counts: Int32Array): number =>
    Math.round(places.reduce((sum, place, at) => sum + place * counts[at], 0) / area.length);
  return {
    pointOf: (node) => pointAt(columns[lattice.x(node)], rows[lattice.y(node)]),
    middle: pointAt(mean(columns, inColumns), mean(rows, inRows)),
  };
}

/** Where each place comes to lie when a wrapped axis is cut open at the widest gap between those in use. */
function unroll(counts: Int32Array, wraps: boolean): number[] {
  const { length } = counts;
  const places = [...counts.keys()];
  if (!wraps) return places;
  const used = places.filter((place) => counts[place] > 0);
  const gaps = used.map((place, index) => (place - used.at(index - 1)! + length) % length);
  const first = used[gaps.indexOf(Math.max(...gaps))];
  return places.map((place) => (place < first ? place + length : place));
}
