import { createBuilding } from '../economy/buildings';
import { startConstruction } from '../economy/construction';
import { destroyBuilding } from '../economy/demolition';
import { type Game, tribeOf } from '../game';
import { buildingRefusal, flagRefusal, roadRefusal } from '../land/placement';
import { buildingAt, flagAt, roadAt } from '../land/structures';
import type { Player } from '../state';
import { placeFlag, removeFlag } from '../transport/flags';
import { buildRoad, removeRoad } from '../transport/roads';
import type { CommandOf, Refusal } from './command';

export function build(
  game: Game,
  player: Player,
  { building, node, rotation = 0 }: CommandOf<'build'>,
): Refusal {
  const index = game.rules.buildingIndex.get(building);
  if (index === undefined || !tribeOf(game, player.index).buildings.includes(index)) {
    return `your tribe cannot build "${building}"`;
  }
  if (player.forbidden.includes(index)) return 'the scenario does not allow it';
  const type = game.rules.buildings[index];
  const refusal = buildingRefusal(game, player.index, type, node);
  if (refusal) return refusal;
  const site = createBuilding(game, player.index, type, node);
  site.rotation = rotation;
  startConstruction(game, site, type.cost);
  return null;
}

export function raiseFlag(game: Game, player: Player, { node }: CommandOf<'placeFlag'>): Refusal {
  const refusal = flagRefusal(game, player.index, node);
  if (!refusal) placeFlag(game, player.index, node);
  return refusal;
}

export function layRoad(game: Game, player: Player, { path }: CommandOf<'buildRoad'>): Refusal {
  const refusal = roadRefusal(game, player.index, path);
  if (refusal) return refusal;
  const end = path[path.length - 1];
  if (!flagAt(game, end)) placeFlag(game, player.index, end);
  buildRoad(game, player.index, [...path]);
  return null;
}

export function demolish(game: Game, player: Player, { node }: CommandOf<'demolish'>): Refusal {
  const building = buildingAt(game, node);
  const flag = flagAt(game, node);
  const road = roadAt(game, node);
  if ((building ?? flag ?? road)?.owner !== player.index) return 'nothing of yours stands there';
  const doomed = building ? building.id : flag?.building;
  if (player.warehouses.length === 1 && player.warehouses[0] === doomed) return 'that is your last warehouse';
  if (building) destroyBuilding(game, building);
  else if (flag) removeFlag(game, flag);
  else if (road) removeRoad(game, road);
  return null;
}
