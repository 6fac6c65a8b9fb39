import { NONE } from '../../map/lattice';
import { shareIndex } from '../economy/demand';
import { upgradeBuilding } from '../economy/demolition';
import { requestHiring } from '../economy/hiring';
import { wakeBuilding } from '../economy/recipes';
import { type Game, isFinished, typeOf } from '../game';
import { releaseSurplus } from '../military/garrison';
import { ranksFor } from '../new-game';
import { type Building, type Player, StoragePolicy } from '../state';
import { networkChanged } from '../transport/network';
import type { CommandOf, Refusal } from './command';

const unknown = (id: string): string => `there is no "${id}"`;

export function upgrade(game: Game, building: Building): Refusal {
  if (!isFinished(building)) return 'it is not finished';
  const next = typeOf(game, building).upgrade;
  const { warehouses, forbidden } = game.state.players[building.owner];
  if (!next) return 'it has no upgrade';
  if (forbidden.includes(next.to)) return 'the scenario does not allow it';
  if (building.storage && warehouses.length === 1) return 'that is your last warehouse';
  upgradeBuilding(game, building);
  return null;
}

/** A running recipe is finished first, and no more wares are ordered. */
export function pause(game: Game, building: Building, { paused }: CommandOf<'pause'>): Refusal {
  if (isFinished(building) && typeOf(game, building).recipes.length === 0) return 'it has no work to pause';
  building.paused = paused;
  wakeBuilding(game, building);
  if (!paused) networkChanged(game, building.owner);
  return null;
}

export function setPriority(building: Building, { priority }: CommandOf<'setPriority'>): Refusal {
  building.priority = priority;
  return null;
}

export function setGarrison(game: Game, building: Building, { soldiers }: CommandOf<'setGarrison'>): Refusal {
  const { garrison } = typeOf(game, building).entry;
  if (!isFinished(building)) return 'it is not finished';
  if (soldiers > garrison) return `it has room for ${garrison} soldiers`;
  building.soldiersWanted = soldiers;
  releaseSurplus(game, building);
  requestHiring(game, building.owner);
  return null;
}

export function setNewGarrison(player: Player, { soldiers }: CommandOf<'setNewGarrison'>): Refusal {
  player.newGarrison = soldiers;
  return null;
}

export function setStorage(
  game: Game,
  building: Building,
  { good: id, policy }: CommandOf<'setStorage'>,
): Refusal {
  const good = game.rules.goodIndex.get(id);
  if (good === undefined) return unknown(id);
  if (!building.storage) return 'it is not a warehouse';
  building.storage.policies[good] = StoragePolicy[policy];
  networkChanged(game, building.owner);
  return null;
}

export function setTransportOrder(
  game: Game,
  player: Player,
  { wares }: CommandOf<'setTransportOrder'>,
): Refusal {
  const order = wares.map((id) => game.rules.goodIndex.get(id) ?? NONE);
  if (order.includes(NONE)) return unknown(wares[order.indexOf(NONE)]);
  player.ranks = ranksFor(game.rules.goods.length, order);
  return null;
}

export function setShare(
  game: Game,
  player: Player,
  { ware, building, share }: CommandOf<'setShare'>,
): Refusal {
  const good = game.rules.goodIndex.get(ware);
  const type = game.rules.buildingIndex.get(building);
  if (good === undefined) return unknown(ware);
  if (type === undefined) return unknown(building);
  player.shares[shareIndex(game, good, type)] = share;
  networkChanged(game, player.index);
  return null;
}

export function setTargetStock(
  game: Game,
  player: Player,
  { good: id, count }: CommandOf<'setTargetStock'>,
): Refusal {
  const good = game.rules.goodIndex.get(id);
  if (good === undefined) return unknown(id);
  player.targetStocks[good] = count;
  return null;
}

export function setSoldierShare(
  game: Game,
  player: Player,
  { percent }: CommandOf<'setSoldierShare'>,
): Refusal {
  player.soldierShare = percent;
  requestHiring(game, player.index);
  return null;
}
