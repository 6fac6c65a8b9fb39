import { goodsOf } from '../../engine/ai/tribe-info';
import { NONE } from '../../engine/map/lattice';
import { typesOf } from '../../engine/mod/tribe-types';
import type { Game } from './game.svelte';
import { lens } from './lens.svelte';

/** Those of the player whose stock is shown. */
export function waresOf(game: Game): number[] {
  const { rules, content } = game;
  const tribe = game.tribeOf(game.stockShown);
  return goodsOf(rules, tribe, typesOf(rules, tribe))
    .filter((good) => good < content.wares.length)
    .sort((one, other) => one - other);
}

/** The ware that the user chose, if this tribe has it, or else its first. */
export function chosenWare(game: Game): number {
  const wares = waresOf(game);
  return wares.find((ware) => game.content.wares[ware].id === lens.ware) ?? wares.at(0) ?? NONE;
}
