import { type Ground, Space, spaceAt } from '../build-space';
import type { Draft } from './draft';
import type { Site } from './placement';

/** A dock lies at most this many steps from its harbour. */
const DOCK_REACH = 2;

export type HarbourFault = 'room' | 'water';

/** Why no harbour could be built on a node; undefined if one could. */
export function harbourFault(
  { map, palette, lattice, ground }: Site & { ground: Ground },
  node: number,
): HarbourFault | undefined {
  const isWater = (triangle: number): boolean => palette.terrains[map.terrains[triangle]].class === 'water';
  if (!lattice.disc(node, DOCK_REACH).some((near) => lattice.trianglesAround(near).some(isWater)))
    return 'water';
  return spaceAt(ground, node) === Space.large ? undefined : 'room';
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
