import { NONE } from '../lattice';
import type { PaletteObject } from '../palette';
import { between, finish, inSlices, type Work } from '../work';
import type { Brush } from './brush';
import type { Draft } from './draft';
import { cornersOf } from './geometry';
import { createNoise } from './noise';
import { removeObjects } from './object-brushes';
import { bearsObject, resourceFits } from './placement';
import { clearResource } from './resource-brushes';
import { groundTriangles } from './rim';

const SLICE = 512;
const RAGGED_GRAIN = 3;
/** A ragged edge wanders around the ring that has this weight, by about as much again. */
const RAGGED_WEIGHT = 0.3;

/** Paints triangles and their images. What the new ground cannot hold goes with the old. */
export function paintTriangles(
  draft: Draft,
  triangles: Iterable<number>,
  terrainOf: (triangle: number) => number,
): void {
  const all = [...triangles];
  finish(
    paintingTriangles(
      draft,
      all.length,
      (at) => all[at],
      (at) => terrainOf(all[at]),
    ),
  );
}

/** The same for `count` triangles that are asked for by number. NONE is skipped. */
export function* paintingTriangles(
  draft: Draft,
  count: number,
  triangleAt: (index: number) => number,
  terrainAt: (index: number) => number,
): Work {
  const { map, palette, lattice, symmetry } = draft;
  const touchesDeposit = new Uint8Array(count);
  const paint = (index: number): void => {
    const triangle = triangleAt(index);
    if (triangle === NONE) return;
    const terrain = terrainAt(index);
    // Only the new terrain is judged: a tree that an imported map has on a shore survives a change of grass.
    const isLost = (object: PaletteObject): boolean => !bearsObject(palette.terrains[terrain].class, object);
    for (const image of groundTriangles(symmetry, triangle)) {
      if (map.terrains[image] === terrain) continue;
      draft.set('terrains', image, terrain);
      for (const node of cornersOf(lattice, image)) {
        removeObjects(draft, node, isLost);
        if (map.resources[node] !== NONE) touchesDeposit[index] = 1;
      }
    }
  };
  const checkDeposits = (index: number): void => {
    if (!touchesDeposit[index]) return;
    for (const image of groundTriangles(symmetry, triangleAt(index))) {
      if (draft.before('terrains', image) === map.terrains[image]) continue;
      for (const node of cornersOf(lattice, image)) {
        const resource = map.resources[node];
        if (resource !== NONE && !resourceFits(draft, node, resource)) clearResource(draft, node);
      }
    }
  };
  yield* between(0, 0.9, inSlices(count, SLICE, paint));
  yield* between(0.9, 1, inSlices(count, SLICE, checkDeposits));
}

/** Paints the triangles around each node; with `over`, only those that have that terrain. */
export function paintNodes(draft: Draft, nodes: readonly number[], terrain: number, over?: number): void {
  const triangles = nodes
    .flatMap((node) => draft.lattice.trianglesAround(node))
    .filter((triangle) => over === undefined || draft.map.terrains[triangle] === over);
  paintTriangles(draft, new Set(triangles), () => terrain);
}

export function terrainBrush(terrain: number, over?: number): Brush {
  return (draft, cells) =>
    paintNodes(
      draft,
      cells.map(({ node }) => node),
      terrain,
      over,
    );
}

/** Gives a brush an uneven rim, as coasts and the edges of woods have. */
export function ragged(brush: Brush, random: () => number): Brush {
  const noise = createNoise(RAGGED_GRAIN, random);
  return (draft, cells, flow) =>
    brush(
      draft,
      cells.filter(({ node, weight }) => weight > RAGGED_WEIGHT * (1 + noise(draft.lattice, node))),
      flow,
    );
}
