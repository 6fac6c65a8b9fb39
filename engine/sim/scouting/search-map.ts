import { discSize, NONE } from '../../map/lattice';
import type { Game } from '../game';
import { hasExplored, knownObject } from '../land/vision';
import type { Habits, Player, SearchMap } from '../state';
import { isHut } from './huts';

const EXPLORED = 0;
/** The least that an unexplored node is worth. */
const FLOOR = 1;

/** It is drawn when it is first needed, so a player whose scouts never explore pays nothing. */
export function searchMapOf(game: Game, player: Player): SearchMap {
  if (player.searchMap) return player.searchMap;
  const { lattice } = game;
  const { HOME_VALUE } = game.settings.scouting;
  const map: SearchMap = { values: new Uint8Array(lattice.size), ring: 0, huts: [], outposts: [] };
  for (let node = 0; node < lattice.size; node++) {
    if (hasExplored(game, player.index, node))
      markExplored(game, map, node, knownObject(game, player.index, node));
    else map.values[node] = Math.max(FLOOR, HOME_VALUE - lattice.distance(player.start, node));
  }
  player.searchMap = map;
  return map;
}

export function markExplored(game: Game, map: SearchMap, node: number, object: number): void {
  const holdsHut = isHut(game, object);
  map.values[node] = holdsHut ? game.settings.scouting.HUT_VALUE : EXPLORED;
  if (holdsHut) map.huts.push(node);
}

/** Once it is seen to be gone, whoever visited it. */
export function forgetEmptyHuts(game: Game, player: Player): void {
  const map = searchMapOf(game, player);
  map.huts = map.huts.filter((node) => {
    const stands = isHut(game, knownObject(game, player.index, node));
    if (!stands) map.values[node] = EXPLORED;
    return stands;
  });
}

export function favourOutpost(game: Game, player: Player, outpost: number): void {
  const { OUTPOST_BONUS, OUTPOST_REACH, HUT_VALUE } = game.settings.scouting;
  const { values, outposts } = searchMapOf(game, player);
  outposts.push(outpost);
  for (const node of game.lattice.disc(outpost, OUTPOST_REACH)) {
    if (!hasExplored(game, player.index, node))
      values[node] = Math.min(values[node] + OUTPOST_BONUS, HUT_VALUE - 1);
  }
}

/** What cannot be reached would otherwise stay the best target for good. */
export function postpone(game: Game, { values }: SearchMap, centre: number, radius: number): void {
  for (const node of game.lattice.disc(centre, radius)) values[node] = Math.min(values[node], FLOOR);
}

/**
 * The node nearest to `from` among those within `slack` of the highest value, or NONE if there is none in `reach`.
 * `isOpen` is the scratch view: a node that it turns down counts as 0.
 */
export function nearestOfHighest(
  game: Game,
  player: Player,
  from: number,
  { slack, farSteps: reach }: Pick<Habits, 'slack' | 'farSteps'>,
  isOpen: (node: number) => boolean,
): number {
  const { lattice } = game;
  const { values, huts } = searchMapOf(game, player);
  // No slack lets plain land compete with a hut.
  const openHuts = huts.filter((node) => values[node] > FLOOR && isOpen(node));
  if (openHuts.length > 0) {
    const hut = openHuts.reduce((a, b) => (lattice.distance(from, b) < lattice.distance(from, a) ? b : a));
    return lattice.distance(from, hut) <= reach ? hut : NONE;
  }
  const highest = highestValue(game, player, isOpen);
  const least = Math.max(FLOOR + 1, highest - slack);
  for (let index = 0; highest >= least && index < discSize(reach); index++) {
    const node = lattice.around(from, index);
    if (node !== NONE && values[node] >= least && isOpen(node)) return node;
  }
  return NONE;
}

/** Values fall outward from home, except around outposts. */
function highestValue(game: Game, player: Player, isOpen: (node: number) => boolean): number {
  const { lattice } = game;
  const { HOME_VALUE, OUTPOST_REACH } = game.settings.scouting;
  const map = searchMapOf(game, player);
  const { values } = map;
  let highest = FLOOR;
  for (const outpost of map.outposts)
    for (const node of lattice.disc(outpost, OUTPOST_REACH))
      if (values[node] > highest && isOpen(node)) highest = values[node];
  for (let ring = map.ring; HOME_VALUE - ring > highest; ring++) {
    let isDone = ring === map.ring;
    for (const node of lattice.rim(player.start, ring)) {
      if (values[node] > FLOOR) isDone = false;
      if (values[node] > highest && isOpen(node)) highest = values[node];
    }
    if (isDone) map.ring++;
  }
  return highest;
}
