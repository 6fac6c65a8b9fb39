import { downTriangle, EAST, NONE, NORTH_EAST, rightTriangle, SOUTH_WEST, WEST } from '../lattice';
import { between, inSlices, type Work } from '../work';
import type { Draft } from './draft';
import type { Site } from './placement';
import { paintingTriangles } from './terrain-brush';

const SLICE = 4096;

// The nodes whose triangles share an edge with a node's right or down triangle, beside that node itself.
const BESIDE_RIGHT = [EAST, NORTH_EAST];
const BESIDE_DOWN = [WEST, SOUTH_WEST];

/** The triangles of one terrain that hang together with this one, nearest first, up to about `most`. */
export function* patchAround({ map, lattice }: Site, first: number, most = Infinity): Work<Int32Array> {
  const { terrains } = map;
  // The last one that is looked at can add three.
  const found = new Int32Array(Math.min(terrains.length, most + 3));
  let count = 0;
  const isFound = new Uint8Array(terrains.length);
  const reach = (triangle: number): void => {
    if (isFound[triangle] || terrains[triangle] !== terrains[first]) return;
    isFound[triangle] = 1;
    found[count++] = triangle;
  };
  reach(first);
  for (let next = 0; next < count && count < most; next++) {
    if (next % SLICE === SLICE - 1) yield next / terrains.length;
    const node = found[next] >> 1;
    const isRight = found[next] === rightTriangle(node);
    const triangleOf = isRight ? downTriangle : rightTriangle;
    reach(triangleOf(node));
    for (const side of isRight ? BESIDE_RIGHT : BESIDE_DOWN) {
      const owner = lattice.neighbour(node, side);
      if (owner !== NONE) reach(triangleOf(owner));
    }
  }
  return found.subarray(0, count);
}

/** Every triangle that has the same terrain as this one. */
export function* trianglesLike({ map: { terrains } }: Site, triangle: number): Work<Int32Array> {
  const found = new Int32Array(terrains.length);
  let count = 0;
  yield* inSlices(terrains.length, SLICE * 4, (other) => {
    if (terrains[other] === terrains[triangle]) found[count++] = other;
  });
  return found.subarray(0, count);
}

export function* fillTriangles(draft: Draft, search: Work<Int32Array>, terrain: number): Work {
  const triangles = yield* between(0, 0.15, search);
  yield* between(
    0.15,
    1,
    paintingTriangles(
      draft,
      triangles.length,
      (at) => triangles[at],
      () => terrain,
    ),
  );
}
