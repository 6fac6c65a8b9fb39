import { NONE } from '../../map/lattice';
import { Due, schedule } from '../events';
import { type Game, isFinished, tribeOf, typeOf } from '../game';
import { type Building, type Player, StoragePolicy } from '../state';
import { get } from '../store';
import { seconds } from '../time';
import { inputFor } from './demand';
import { addToStock, type Warehouse, warehouseOf } from './warehouses';

/** How many of a good a player has, wherever they are. */
export function existing({ ledger }: Player, good: number): number {
  return ledger.granted[good] + ledger.made[good] - ledger.used[good] - ledger.lost[good];
}

export function headCount({ rules }: Game, player: Player): { people: number; soldiers: number } {
  let people = 0;
  let soldiers = 0;
  for (let good = rules.content.wares.length; good < rules.goods.length; good++) {
    const count = existing(player, good);
    if (count === 0) continue;
    const { worker } = rules.goods[good];
    if (!worker?.animal) people += count;
    if (worker?.soldier) soldiers += count;
  }
  return { people, soldiers };
}

/** Infinite for a tribe without a population cap. */
export function housing(game: Game, player: Player): number {
  if (!tribeOf(game, player.index).entry.populationCap) return Infinity;
  let total = 0;
  for (const id of player.buildings) {
    const building = get(game.state.buildings, id);
    if (isFinished(building)) total += typeOf(game, building).entry.housing;
  }
  return total;
}

/** Whether one more of a kind of people may be sent into a building as an input, as far as the share of soldiers goes. */
export function mayRecruit(game: Game, player: Player, building: Building, good: number): boolean {
  if (!makesSoldiers(game, building)) return true;
  let enlisted = 0;
  for (const id of player.consumers[good]) {
    const camp = get(game.state.buildings, id);
    if (!makesSoldiers(game, camp)) continue;
    const { held, coming } = inputFor(camp, good);
    enlisted += held + coming + (camp.recipe === NONE ? 0 : 1);
  }
  const { people, soldiers } = headCount(game, player);
  return (soldiers + enlisted + 1) * 100 <= people * player.soldierShare;
}

function makesSoldiers(game: Game, building: Building): boolean {
  return typeOf(game, building).recipes.some(({ outputs }) =>
    outputs.some(({ good }) => game.rules.goods[good].worker?.soldier),
  );
}

/** One settler, in the warehouse that has the fewest. */
export function giveBirth(game: Game, player: Player): void {
  const { BIRTH_SECONDS, SETTLER_STOCK } = game.settings.economy;
  const { settler } = tribeOf(game, player.index);
  schedule(game, seconds(BIRTH_SECONDS), Due.birth, player.index);
  let emptiest: Warehouse | null = null;
  for (const id of player.warehouses) {
    const warehouse = warehouseOf(game, id);
    const { stock, policies } = warehouse.storage;
    const fewest = emptiest ? emptiest.storage.stock[settler] : SETTLER_STOCK;
    if (stock[settler] < fewest && policies[settler] !== StoragePolicy.clear) emptiest = warehouse;
  }
  if (!emptiest || headCount(game, player).people >= housing(game, player)) return;
  player.ledger.made[settler]++;
  addToStock(game, emptiest, settler);
}
