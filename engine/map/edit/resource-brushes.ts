import { NONE } from '../lattice';
import { type Brush, mirroredNodes } from './brush';
import type { Draft } from './draft';
import { resourceFits } from './placement';

export function clearResource(draft: Draft, node: number): void {
  draft.set('resources', node, NONE);
  draft.set('amounts', node, 0);
}

/** Does nothing where the ground cannot hold the resource. */
export function layResource(draft: Draft, node: number, resource: number, amount: number): void {
  if (!resourceFits(draft, node, resource)) return;
  draft.set('resources', node, resource);
  draft.set('amounts', node, amount);
}

export function resourceBrush(resource: number, amount: number): Brush {
  return (draft, cells) => {
    const held = Math.min(amount, draft.palette.resources[resource].maxAmount);
    for (const node of mirroredNodes(draft, cells)) layResource(draft, node, resource, held);
  };
}

export const resourceEraser: Brush = (draft, cells) => {
  for (const node of mirroredNodes(draft, cells)) clearResource(draft, node);
};
