import { Occupant } from '../../map/build-space';
import { NONE } from '../../map/lattice';
import { destroyBuilding } from '../economy/demolition';
import type { Game } from '../game';
import { occupy, roadAt, vacate } from '../land/structures';
import { resupplyWalls } from '../military/walls';
import type { Flag } from '../state';
import { add, drop, get, nextId, remove } from '../store';
import { networkChanged } from './network';
import { removeRoad, splitRoad } from './roads';
import { loseWare } from './wares';

/** A flag on a road splits it. */
export function placeFlag(game: Game, owner: number, node: number): Flag {
  const { flags, players } = game.state;
  const road = roadAt(game, node);
  const roads = [NONE, NONE, NONE, NONE, NONE, NONE];
  const signs = game.router.blankSigns?.(game) ?? null;
  const flag = add(flags, {
    id: nextId(flags),
    node,
    owner,
    building: NONE,
    roads,
    wares: [],
    queue: [],
    signs,
  });
  players[owner].flags.push(flag.id);
  game.graphs[owner].addFlag(flag.id);
  if (road) splitRoad(game, road, flag);
  occupy(game, node, Occupant.flag, flag.id);
  return flag;
}

/** Its building and roads go with it, and the wares on it are lost. */
export function removeFlag(game: Game, flag: Flag): void {
  const { state } = game;
  if (flag.building !== NONE) destroyBuilding(game, get(state.buildings, flag.building));
  // The building's land may have gone with it, and so this flag.
  if (state.flags.items[flag.id] !== flag) return;
  for (const road of flag.roads) if (road !== NONE) removeRoad(game, get(state.roads, road));
  for (const ware of flag.wares) loseWare(game, get(state.wares, ware));
  vacate(game, flag.node);
  game.graphs[flag.owner].removeFlag(flag.id);
  drop(state.players[flag.owner].flags, flag.id);
  remove(state.flags, flag.id);
  resupplyWalls(game, flag.owner, flag.id);
  networkChanged(game, flag.owner);
}
