import { latticeOf } from '../../map/lattice';
import type { Content } from '../../mod/content';
import type { Spot, WorldOptions } from './tiny-world';

/** A disc that gets a terrain, an object on each node, a resource, or several of these. */
export interface Patch {
  at: Spot;
  radius?: number;
  terrain?: string;
  object?: string;
  resource?: [id: string, amount: number];
}

export function indexIn(entries: readonly { id: string }[], id: string): number {
  const index = entries.findIndex((entry) => entry.id === id);
  if (index < 0) throw new Error(`there is no "${id}"`);
  return index;
}

export function landscape(content: Content, patches: readonly Patch[]): WorldOptions['shape'] {
  return (map, nodeAt) => {
    const lattice = latticeOf(map);
    for (const { at, radius = 0, terrain, object, resource } of patches) {
      for (const node of lattice.disc(nodeAt(at), radius)) {
        if (object) map.objects[node] = indexIn(content.objects, object);
        if (resource) map.resources[node] = indexIn(content.resources, resource[0]);
        if (resource) map.amounts[node] = resource[1];
        if (!terrain) continue;
        for (const triangle of lattice.trianglesAround(node))
          map.terrains[triangle] = indexIn(content.terrains, terrain);
      }
    }
  };
}
