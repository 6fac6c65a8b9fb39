import { SPACE_REACH } from '../build-space';
import type { Draft } from './draft';
import { removeObjects } from './object-brushes';
import { setHeight } from './slopes';

/** Over this many steps past the level ground, the change fades out. */
const APRON = 2;

/** Makes room for a large building: levels the ground around a node and clears it. The terrain stays. */
export function levelSite(draft: Draft, site: number): void {
  const { map, lattice, symmetry } = draft;
  const yard = lattice.disc(site, SPACE_REACH);
  const level = Math.round(yard.reduce((sum, node) => sum + map.heights[node], 0) / yard.length);
  // From the outside in, so that the yard has the last word.
  for (const node of lattice.disc(site, SPACE_REACH + APRON).reverse()) {
    const kept = Math.max(0, lattice.distance(site, node) - SPACE_REACH) / (APRON + 1);
    setHeight(draft, node, level + (draft.before('heights', node) - level) * kept);
  }
  for (const node of yard.flatMap((one) => symmetry.nodeImages(one))) {
    removeObjects(draft, node, ({ blocks }) => blocks !== 'nothing');
  }
}
