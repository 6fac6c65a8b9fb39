import type { Game } from '../game';
import { recollectionOf, sees } from '../land/vision';
import { canPass } from '../military/walls';

/** As it was last seen, and open where it never was, so that no route gives away what lies in the fog. */
export const seemsWalkable = (game: Game, player: number, node: number): boolean =>
  sees(game, player, node) ? canPass(game, player, node) : recollectionOf(game, player).obstacles[node] === 0;

/**
 * The steps across country, last first, or null if none leads there in `reach` steps.
 * Where the goal itself cannot be entered, they end beside it.
 */
export function planRoute(
  game: Game,
  player: number,
  from: number,
  to: number,
  reach: number,
): number[] | null {
  const passes = (node: number): boolean => seemsWalkable(game, player, node);
  // From the goal, which fails fast when that lies in a pocket such as the middle of a lake.
  return game.search.route(to, from, reach, passes)?.slice(passes(to) ? 0 : 1, -1) ?? null;
}
