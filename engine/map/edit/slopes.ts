import { clamp } from '../../util/numbers';
import { MAX_HEIGHT, MAX_STEP } from '../map-data';
import type { Draft } from './draft';
import { neighboursOf } from './geometry';
import { groundNodes } from './rim';

/**
 * Sets the nearest legal height on a node and its images, and pulls the ground around them the same way, as far
 * as is needed to keep steps legal. Cliffs that an imported map has elsewhere stay as they are.
 */
export function setHeight(draft: Draft, node: number, height: number): void {
  const legal = clamp(Math.round(height), 0, MAX_HEIGHT);
  for (const image of groundNodes(draft.symmetry, node)) pull(draft, image, legal);
}

function pull(draft: Draft, node: number, height: number): void {
  const { heights } = draft.map;
  const way = Math.sign(height - heights[node]);
  const moved: number[] = [];
  const fallsShort = (other: number, limit: number): boolean => (limit - heights[other]) * way > 0;
  // Images follow at every step: near the rim, the node that pulls may itself have none.
  const move = (other: number, limit: number): void => {
    if (!fallsShort(other, limit)) return;
    for (const image of draft.symmetry.nodeImages(other)) {
      if (!fallsShort(image, limit)) continue;
      draft.set('heights', image, limit);
      moved.push(image);
    }
  };
  move(node, height);
  for (const from of moved) {
    for (const neighbour of neighboursOf(draft.lattice, from))
      move(neighbour, heights[from] - way * MAX_STEP);
  }
}
