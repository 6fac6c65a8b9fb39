import { NONE } from '../lattice';
import type { Brush } from './brush';
import type { Draft } from './draft';
import { resourceFits } from './placement';

export function clearResource(draft: Draft, node: number): void {
  draft.set('resources', node, NONE);
  draft.set('amounts', node, 0);
}

/** Skips the nodes whose ground cannot hold the resource. */
export function resourceBrush(resource: number, amount: number): Brush {
  return (draft, cells) => {
    for (const { node } of cells) {
      if (!resourceFits(draft, node, resource)) continue;
      draft.set('resources', node, resource);
      draft.set('amounts', node, Math.min(amount, draft.palette.resources[resource].maxAmount));
    }
  };
}

export const resourceEraser: Brush = (draft, cells) => {
  for (const { node } of cells) clearResource(draft, node);
};
