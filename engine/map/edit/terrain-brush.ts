import { NONE } from '../lattice';
import type { Brush } from './brush';
import type { Draft } from './draft';
import { cornersOf } from './geometry';
import { removeObjects } from './object-brushes';
import { bearsObject, resourceFits } from './placement';
import { clearResource } from './resource-brushes';

/** Paints the triangles around each node. What the new ground cannot hold goes with the old. */
export function terrainBrush(terrain: number): Brush {
  return (draft, cells) => {
    const corners = new Set<number>();
    for (const triangle of cells.flatMap(({ node }) => draft.lattice.trianglesAround(node))) {
      if (draft.map.terrains[triangle] === terrain) continue;
      draft.set('terrains', triangle, terrain);
      for (const corner of cornersOf(draft.lattice, triangle)) corners.add(corner);
    }
    for (const node of corners) shedMisfits(draft, node, terrain);
  };
}

function shedMisfits(draft: Draft, node: number, terrain: number): void {
  // Only the new terrain is judged: a tree that an imported map has on a shore survives a change of grass.
  removeObjects(draft, node, (object) => !bearsObject(draft.palette.terrains[terrain].class, object));
  const resource = draft.map.resources[node];
  if (resource !== NONE && !resourceFits(draft, node, resource)) clearResource(draft, node);
}
