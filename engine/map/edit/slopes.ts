import { MAX_STEP } from '../map-data';
import type { Draft } from './draft';
import { neighboursOf } from './geometry';

/**
 * Sets a height, and pulls the ground around it the same way, as far as is needed to keep steps legal.
 * Cliffs that an imported map has elsewhere stay as they are.
 */
export function setHeight(draft: Draft, node: number, height: number): void {
  const { heights } = draft.map;
  const way = Math.sign(height - heights[node]);
  if (way === 0) return;
  draft.set('heights', node, height);
  const moved = [node];
  for (const from of moved) {
    const limit = heights[from] - way * MAX_STEP;
    for (const neighbour of neighboursOf(draft.lattice, from)) {
      if ((limit - heights[neighbour]) * way <= 0) continue;
      draft.set('heights', neighbour, limit);
      moved.push(neighbour);
    }
  }
}
