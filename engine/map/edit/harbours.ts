import { type Ground, LARGE_FOOTPRINT, Space, spaceAt } from '../build-space';
import { NONE } from '../lattice';
import type { Draft } from './draft';
import { surroundings } from './geometry';
import type { Site } from './placement';

/** Ships moor at most this many steps from a harbour's walls, as in Widelands. */
export const DOCK_REACH = 2;

export function isAfloat({ map, palette, lattice }: Site, node: number): boolean {
  return lattice
    .trianglesAround(node)
    .every((triangle) => palette.terrains[map.terrains[triangle]].class === 'water');
}

/** Where ships could moor at a harbour on this node. */
export function docksOf(site: Site, node: number): number[] {
  const { lattice } = site;
  const walls = [node, ...LARGE_FOOTPRINT.map((side) => lattice.neighbour(node, side))].filter(
    (wall) => wall !== NONE,
  );
  return surroundings(lattice, walls, DOCK_REACH).filter((near) => isAfloat(site, near));
}

export type HarbourFault = 'room' | 'water';

/** Why no harbour could be built on a node; undefined if one could. */
export function harbourFault(site: Site & { ground: Ground }, node: number): HarbourFault | undefined {
  if (docksOf(site, node).length === 0) return 'water';
  return spaceAt(site.ground, node) === Space.large ? undefined : 'room';
}

/** Marks these nodes and their images as harbour sites, or unmarks them. */
export function markHarbours(draft: Draft, nodes: readonly number[], isSite: boolean): void {
  const { harbours } = draft.map;
  const images = new Set(nodes.flatMap((node) => draft.symmetry.nodeImages(node)));
  draft.setField(
    'harbours',
    isSite ? [...new Set([...harbours, ...images])] : harbours.filter((node) => !images.has(node)),
  );
}
