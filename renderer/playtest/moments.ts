import type { Game } from './game.svelte';
import { playtest } from './playtest.svelte';

interface Happening {
  time: number;
  player: number;
  node?: number;
}

/** Takes the game to a tick, and the view to where something happened then. */
export async function goToMoment(game: Game, { time, node, player }: Happening): Promise<void> {
  if (player < game.setup.seats.length) game.selected = player;
  if (node !== undefined && node < game.lattice.size) game.onFocus?.(node);
  await playtest.seek(time);
}
