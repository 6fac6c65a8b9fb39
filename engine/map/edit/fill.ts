import { downTriangle, EAST, NONE, NORTH_EAST, rightTriangle, SOUTH_WEST, WEST } from '../lattice';
import type { Site } from './placement';

// The nodes whose triangles share an edge with a node's right or down triangle, beside that node itself.
const BESIDE_RIGHT = [EAST, NORTH_EAST];
const BESIDE_DOWN = [WEST, SOUTH_WEST];

/** The triangles of one terrain that hang together with this one, nearest first, up to about `most`. */
export function patchAround({ map, lattice }: Site, first: number, most = Infinity): number[] {
  const found = new Set([first]);
  for (const triangle of found) {
    if (found.size >= most) break;
    const node = triangle >> 1;
    const isRight = triangle === rightTriangle(node);
    const owners = (isRight ? BESIDE_RIGHT : BESIDE_DOWN).map((side) => lattice.neighbour(node, side));
    for (const owner of [node, ...owners]) {
      const next = isRight ? downTriangle(owner) : rightTriangle(owner);
      if (owner !== NONE && map.terrains[next] === map.terrains[first]) found.add(next);
    }
  }
  return [...found];
}

/** Every triangle that has the same terrain as this one. */
export function trianglesLike({ map: { terrains } }: Site, triangle: number): number[] {
  return [...terrains.keys()].filter((other) => terrains[other] === terrains[triangle]);
}
