import type { Journey } from '../../../engine/lab/inspect/journeys';
import type { Game } from '../game.svelte';

export function goalText({ content }: Game, { goal, isCalled }: Journey): string {
  if (goal) return content.buildings[goal.type].name;
  return isCalled ? 'whoever calls' : 'no goal yet';
}
