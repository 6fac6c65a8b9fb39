import { NONE } from '../../map/lattice';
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
  const path = beeline(game, from, to, passes) ?? detour(game, from, to, reach, passes);
  if (!path) return null;
  return path.slice(1, passes(to) ? undefined : -1).reverse();
}

/** Most ways are open, and need no search. */
function beeline(
  { lattice }: Game,
  from: number,
  to: number,
  passes: (node: number) => boolean,
): number[] | null {
  const path = [from];
  for (let left = lattice.distance(from, to) - 1; left >= 0; left--) {
    let next = NONE;
    for (let turn = 0; turn < 6 && next === NONE; turn++) {
      // Starting from a different side each time keeps the line straight where two directions will do.
      const node = lattice.neighbour(path[path.length - 1], left & 1 ? turn : 5 - turn);
      if (node !== NONE && lattice.distance(node, to) === left && (node === to || passes(node))) next = node;
    }
    if (next === NONE) return null;
    path.push(next);
  }
  return path;
}

/** Searches from the goal, which fails fast when that lies in a pocket such as the middle of a lake. */
function detour(
  { search }: Game,
  from: number,
  to: number,
  reach: number,
  passes: (node: number) => boolean,
): number[] | null {
  return search.reaches(to, from, reach, passes) ? search.pathTo(from).reverse() : null;
}
