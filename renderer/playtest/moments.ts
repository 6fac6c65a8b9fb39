import type { Game } from './game.svelte';
import { playtest } from './playtest.svelte';

/** Takes the game to a tick, and the view to where something happened then. */
export async function goToMoment(game: Game, { time, node }: { time: number; node?: number }): Promise<void> {
  if (node !== undefined && node < game.lattice.size) game.onFocus?.(node);
  await playtest.seek(time);
}

export const positionText = ({ lattice }: Game, node: number): string =>
  `${lattice.x(node)}, ${lattice.y(node)}`;
