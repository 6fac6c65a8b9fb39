import { downTriangle, EAST, NONE, NORTH_EAST, rightTriangle, SOUTH_WEST, WEST } from '../lattice';
import type { Site } from './placement';

// The nodes whose triangles share an edge with a node's right or down triangle, beside that node itself.
const BESIDE_RIGHT = [EAST, NORTH_EAST];
const BESIDE_DOWN = [WEST, SOUTH_WEST];

/** The triangles of one terrain that hang together with this one, nearest first, up to about `most`. */
export function patchAround({ map, lattice }: Site, first: number, most = Infinity): number[] {
  const { terrains } = map;
  const found: number[] = [];
  const isFound = new Uint8Array(terrains.length);
  const reach = (triangle: number): void => {
    if (isFound[triangle] || terrains[triangle] !== terrains[first]) return;
    isFound[triangle] = 1;
    found.push(triangle);
  };
  reach(first);
  for (let next = 0; next < found.length && found.length < most; next++) {
    const node = found[next] >> 1;
    const isRight = found[next] === rightTriangle(node);
    const triangleOf = isRight ? downTriangle : rightTriangle;
    reach(triangleOf(node));
    for (const side of isRight ? BESIDE_RIGHT : BESIDE_DOWN) {
      const owner = lattice.neighbour(node, side);
      if (owner !== NONE) reach(triangleOf(owner));
    }
  }
  return found;
}

/** Every triangle that has the same terrain as this one. */
export function trianglesLike({ map: { terrains } }: Site, triangle: number): number[] {
  return [...terrains.keys()].filter((other) => terrains[other] === terrains[triangle]);
}
