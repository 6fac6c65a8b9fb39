import { NONE } from '../../map/lattice';
import { bestConsumer, inputFor, serveTurn, shortfall, wants } from '../economy/demand';
import {
  nearestAccepting,
  nearestStocked,
  nearestWarehouse,
  release,
  spareStock,
  type Warehouse,
  warehouseOf,
} from '../economy/warehouses';
import type { Game } from '../game';
import type { Flag, Player, Ware } from '../state';
import { get } from '../store';
import { networkChanged } from './network';
import type { Router } from './router';
import { setGoal } from './wares';
import { wayTo } from './ways';

/** Matches requests to supplies, and sends each ware down the cached shortest way to its goal. */
export const tableRouter: Router = { balance, steer, chores: [] };

function balance(game: Game, player: Player, good: number): void {
  player.sated[good] = 1;
  const isInStock = hasInStock(game, player, good);
  for (const id of player.consumers[good]) {
    const asking = get(game.state.buildings, id);
    while (wants(game, asking, inputFor(asking, good))) {
      const source = isInStock ? nearestStocked(game, player, good, asking.flag) : null;
      if (!source) {
        player.sated[good] = 0;
        break;
      }
      // If stock is short, whoever deserves it most gets it, which need not be the one who asked.
      const consumer = bestConsumer(game, player, good, source.flag) ?? asking;
      serveTurn(game, consumer, good);
      release(game, nearestStocked(game, player, good, consumer.flag) ?? source, good, consumer);
    }
    if (!isInStock && player.sated[good] === 0) break;
  }
  if (player.lacking[good] > 0)
    for (const id of player.warehouses) gather(game, player, good, warehouseOf(game, id));
}

function hasInStock(game: Game, player: Player, good: number): boolean {
  for (const id of player.warehouses) if (warehouseOf(game, id).storage.stock[good] > 0) return true;
  return false;
}

function gather(game: Game, player: Player, good: number, meeting: Warehouse): void {
  while (shortfall(game, meeting, good) > 0) {
    const source = nearestWarehouse(game, player, meeting.flag, (other) => spareStock(other, good) > 0);
    if (!source) return;
    release(game, source, good, meeting);
  }
}

function steer(game: Game, ware: Ware, flag: Flag): number {
  const player = game.state.players[ware.owner];
  let goal = ware.goal === NONE ? null : get(game.state.buildings, ware.goal);
  const way = goal ? wayTo(game, ware, flag, goal) : NONE;
  if (goal && way === NONE) {
    goal = null;
    // It may be able to get another from elsewhere.
    networkChanged(game, ware.owner);
  }
  const isSated = player.sated[ware.good] === 1;
  if (goal && (isSated || !goal.storage)) return way;

  // A ware on its way to storage is spare, and goes to the first consumer who wants it.
  const consumer = isSated ? null : bestConsumer(game, player, ware.good, flag.id);
  if (consumer) serveTurn(game, consumer, ware.good);
  else if (goal) return way;
  goal = consumer ?? nearestAccepting(game, player, ware.good, flag.id);
  setGoal(game, ware, goal);
  return goal ? wayTo(game, ware, flag, goal) : NONE;
}
