import type { Game } from '../game';
import { type Building, type Player, type Storage, StoragePolicy, type Ware } from '../state';
import { get } from '../store';
import { UNREACHABLE } from '../transport/road-graph';
import { sendHome } from '../transport/travel';
import { createWare, setGoal } from '../transport/wares';
import { createUnit } from '../units';
import { requestHiring } from './hiring';
import { emptyOutbox } from './outbox';

export type Warehouse = Building & { storage: Storage };

export const warehouseOf = (game: Game, id: number): Warehouse => get(game.state.buildings, id) as Warehouse;

export function createStorage({ rules }: Game): Storage {
  const { length } = rules.goods;
  return {
    stock: new Int32Array(length),
    coming: new Int32Array(length),
    wanted: new Int32Array(length),
    policies: new Uint8Array(length),
  };
}

export const spareStock = ({ stock, wanted }: Storage, good: number): number => stock[good] - wanted[good];

/** The nearest by road of those that pass the test. */
export function nearestWarehouse(
  game: Game,
  player: Player,
  flag: number,
  test: (storage: Storage) => boolean,
): Warehouse | null {
  let nearest: Warehouse | null = null;
  let shortest = UNREACHABLE;
  for (const id of player.warehouses) {
    const warehouse = warehouseOf(game, id);
    if (!test(warehouse.storage)) continue;
    const distance = game.graphs[player.index].distance(flag, warehouse.flag);
    if (distance >= shortest) continue;
    nearest = warehouse;
    shortest = distance;
  }
  return nearest;
}

/** In steps, whatever lies between. */
export function nearestOverLand(game: Game, player: Player, node: number): Warehouse | undefined {
  const stepsTo = (warehouse: Warehouse): number => game.lattice.distance(node, warehouse.node);
  return player.warehouses
    .map((id) => warehouseOf(game, id))
    .sort((a, b) => stepsTo(a) - stepsTo(b))
    .at(0);
}

export function nearestStocked(game: Game, player: Player, good: number, flag: number): Warehouse | null {
  return nearestWarehouse(game, player, flag, ({ stock }) => stock[good] > 0);
}

function nearestWilling(game: Game, player: Player, good: number, flag: number): Warehouse | null {
  return nearestWarehouse(game, player, flag, ({ policies }) => policies[good] === StoragePolicy.accept);
}

/** Where all refuse it, the nearest has to take it, or it would block the roads for good. */
export function nearestAccepting(game: Game, player: Player, good: number, flag: number): Warehouse | null {
  return nearestWilling(game, player, good, flag) ?? nearestWarehouse(game, player, flag, () => true);
}

/** In, or on the way to, the warehouses that a flag is connected to. */
export function networkStock(game: Game, player: Player, good: number, flag: number): number {
  let total = 0;
  for (const id of player.warehouses) {
    const { storage, flag: door } = warehouseOf(game, id);
    if (game.graphs[player.index].distance(flag, door) < UNREACHABLE)
      total += storage.stock[good] + storage.coming[good];
  }
  return total;
}

/** Takes a ware out of stock, and lines it up to leave. */
export function release(game: Game, warehouse: Warehouse, good: number, goal: Building | null): Ware {
  const ware = createWare(game, warehouse.owner, good);
  warehouse.storage.stock[good]--;
  setGoal(game, ware, goal);
  warehouse.outbox.push(ware.id);
  emptyOutbox(game, warehouse);
  return ware;
}

export function addToStock(game: Game, warehouse: Warehouse, good: number, count = 1): void {
  const player = game.state.players[warehouse.owner];
  const { worker, equips } = game.rules.goods[good];
  warehouse.storage.stock[good] += count;
  if (!worker && (player.sated[good] === 0 || player.lacking[good] > 0))
    game.router.balance(game, player, good);
  if (worker || (equips && player.lacking[good] > 0)) requestHiring(game, warehouse.owner);
  if (warehouse.storage.policies[good] === StoragePolicy.clear) clearOut(game, warehouse, good);
}

export function clearOutAll(game: Game, warehouse: Warehouse): void {
  const { policies } = warehouse.storage;
  for (let good = -1; (good = policies.indexOf(StoragePolicy.clear, good + 1)) >= 0;)
    clearOut(game, warehouse, good);
}

/** Sends a good on to a warehouse that accepts it, if there is one. */
function clearOut(game: Game, warehouse: Warehouse, good: number): void {
  const taker = nearestWilling(game, game.state.players[warehouse.owner], good, warehouse.flag);
  const { stock } = warehouse.storage;
  while (taker && spareStock(warehouse.storage, good) > 0) {
    if (game.rules.goods[good].worker) {
      stock[good]--;
      sendHome(game, createUnit(game, warehouse.owner, good, 'stock', warehouse.node));
    } else {
      release(game, warehouse, good, taker);
    }
  }
}
