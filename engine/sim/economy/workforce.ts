import type { Good } from '../../mod/rule-types';
import type { Game } from '../game';
import type { Player, Role, Storage, Unit } from '../state';
import { pathToWarehouse } from '../transport/travel';
import { createUnit, walk } from '../units';
import { nearestWarehouse, networkStock, type Warehouse } from './warehouses';

/** Where a unit is wanted: at a flag, or at the end of some steps beyond it. */
export interface Destination {
  flag: number;
  beyond?: () => number[];
}

/**
 * Sends out the first of the given kinds of worker that a warehouse holds, or else makes the first kind.
 * With null, the player's `lacking` has what is missing.
 */
export function sendWorker(
  game: Game,
  player: Player,
  kinds: readonly number[],
  role: Role,
  to: Destination,
): Unit | null {
  const holder = nearestWarehouse(game, player, to.flag, ({ stock }) =>
    kinds.some((kind) => stock[kind] > 0),
  );
  const warehouse = holder ?? equipWorker(game, player, game.rules.goods[kinds[0]], to.flag);
  const good = warehouse && kinds.find((kind) => warehouse.storage.stock[kind] > 0);
  if (!warehouse || good === undefined || good === null) return null;
  warehouse.storage.stock[good]--;
  const unit = createUnit(game, player.index, good, role, warehouse.node);
  const path = pathToWarehouse(game, to.flag, warehouse).reverse();
  if (to.beyond) path.push(...to.beyond());
  walk(game, unit, 'travel', path);
  return unit;
}

/** Makes a worker in the nearest warehouse that holds its whole cost. */
function equipWorker(game: Game, player: Player, worker: Good, flag: number): Warehouse | null {
  const affords = ({ stock }: Storage): boolean =>
    worker.cost.every(({ good, count }) => stock[good] >= count);
  const warehouse = worker.cost.length > 0 ? nearestWarehouse(game, player, flag, affords) : null;
  if (!warehouse) {
    noteLack(game, player, worker, flag);
    return null;
  }
  for (const { good, count } of worker.cost) {
    warehouse.storage.stock[good] -= count;
    player.ledger.used[good] += count;
  }
  warehouse.storage.stock[worker.index]++;
  player.ledger.made[worker.index]++;
  return warehouse;
}

function noteLack(game: Game, player: Player, worker: Good, flag: number): void {
  // A post that no road leads to lacks the road, and nothing else.
  if (!nearestWarehouse(game, player, flag, () => true)) return;
  player.lacking[worker.index]++;
  const missing = worker.cost.filter(({ good, count }) => networkStock(game, player, good, flag) < count);
  for (const { good } of missing.length > 0 ? missing : worker.cost) player.lacking[good]++;
  if (missing.length === 0) gatherCost(game, player, worker, flag);
}

/** The cost lies in several warehouses, so its wares are brought to one that has the people for it. */
function gatherCost(game: Game, player: Player, worker: Good, flag: number): void {
  const { goods } = game.rules;
  const hasPeople = ({ stock }: Storage): boolean =>
    worker.cost.every(({ good, count }) => !goods[good].worker || stock[good] >= count);
  const meeting = nearestWarehouse(game, player, flag, hasPeople);
  if (!meeting) return;
  for (const { good, count } of worker.cost) {
    if (goods[good].worker) continue;
    meeting.storage.wanted[good] = count;
    game.router.balance(game, player, good);
  }
}
