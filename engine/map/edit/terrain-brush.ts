import { NONE } from '../lattice';
import type { PaletteObject } from '../palette';
import type { Brush } from './brush';
import type { Draft } from './draft';
import { cornersOf } from './geometry';
import { createNoise } from './noise';
import { removeObjects } from './object-brushes';
import { bearsObject, resourceFits } from './placement';
import { clearResource } from './resource-brushes';
import { groundTriangles } from './rim';

const RAGGED_GRAIN = 3;
/** A ragged edge wanders around the ring that has this weight, by about as much again. */
const RAGGED_WEIGHT = 0.3;

/** Paints triangles and their images. What the new ground cannot hold goes with the old. */
export function paintTriangles(
  draft: Draft,
  triangles: Iterable<number>,
  terrainOf: (triangle: number) => number,
): void {
  const { map, palette, lattice, symmetry } = draft;
  const deposits = new Set<number>();
  for (const triangle of triangles) {
    const terrain = terrainOf(triangle);
    // Only the new terrain is judged: a tree that an imported map has on a shore survives a change of grass.
    const isLost = (object: PaletteObject): boolean => !bearsObject(palette.terrains[terrain].class, object);
    for (const image of groundTriangles(symmetry, triangle)) {
      if (map.terrains[image] === terrain) continue;
      draft.set('terrains', image, terrain);
      for (const node of cornersOf(lattice, image)) {
        removeObjects(draft, node, isLost);
        if (map.resources[node] !== NONE) deposits.add(node);
      }
    }
  }
  for (const node of deposits) {
    if (!resourceFits(draft, node, map.resources[node])) clearResource(draft, node);
  }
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
