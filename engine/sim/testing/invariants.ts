import { NONE } from '../../map/lattice';
import { existing } from '../economy/population';
import type { Game } from '../game';
import { openGame } from '../open-game';
import type { Player } from '../state';
import { all, get } from '../store';
import { carrierFaults } from './transport-faults';
import { warFaults } from './war-invariants';

/** What is wrong with a game's books. Empty when all is well. */
export function faultsOf(game: Game): string[] {
  return [
    ...game.state.players.flatMap((player) => ledgerFaults(game, player)),
    ...wareFaults(game),
    ...unitFaults(game),
    ...carrierFaults(game),
    ...promiseFaults(game),
    ...warFaults(game),
    ...cacheFaults(game),
  ];
}

function ledgerFaults({ state, rules }: Game, player: Player): string[] {
  const present = new Int32Array(rules.goods.length);
  for (const { owner, good } of [...all(state.wares), ...all(state.units)])
    if (owner === player.index) present[good]++;
  for (const { owner, storage, inputs } of all(state.buildings)) {
    if (owner !== player.index) continue;
    storage?.stock.forEach((count, good) => (present[good] += count < 0 ? NaN : count));
    for (const { good, held } of inputs) present[good] += held;
  }
  const land = state.owners.filter((owner) => owner === player.index).length;
  return [
    ...rules.goods
      .filter(({ index }) => present[index] !== existing(player, index))
      .map(
        ({ id, index }) =>
          `player ${player.index} has ${present[index]} ${id}, not ${existing(player, index)}`,
      ),
    ...(land === player.land ? [] : [`player ${player.index} has ${land} nodes, not ${player.land}`]),
  ];
}

function wareFaults({ state, settings }: Game): string[] {
  const placed = [
    ...all(state.flags).flatMap((flag) => flag.wares),
    ...all(state.buildings).flatMap((building) => building.outbox),
    ...all(state.units).flatMap((unit) => (unit.ware === NONE ? [] : [unit.ware])),
  ].sort((a, b) => a - b);
  const faults =
    placed.join() ===
    all(state.wares)
      .map(({ id }) => id)
      .join()
      ? []
      : ['a ware is in no place, or in two'];
  for (const flag of all(state.flags)) {
    if (flag.wares.length > settings.transport.FLAG_CAPACITY) faults.push(`flag ${flag.id} is overfull`);
    const directions = flag.wares.map((id) => get(state.wares, id).direction);
    if (directions.some((way) => way !== NONE && flag.roads[way] === NONE))
      faults.push(`flag ${flag.id} lacks a road`);
    if (flag.queue.some((id) => state.units.items[id]?.task !== 'blocked'))
      faults.push(`flag ${flag.id} has a stale queue`);
  }
  return faults;
}

function unitFaults({ state }: Game): string[] {
  const isListed = (id: number, role: string, home: number, road: number): boolean => {
    const building = state.buildings.items[home];
    const beat = state.roads.items[road];
    if (role === 'carrier') return beat?.carrier === id || beat?.helper === id;
    if (role === 'rover') return state.players.some(({ rovers }) => rovers.some(({ unit }) => unit === id));
    if (role === 'creature') return state.lairs.some(({ creatures }) => creatures.includes(id));
    if (role === 'attacker' || role === 'defender') return state.fighters.includes(id);
    if (role === 'builder') return building?.builder === id;
    if (role === 'crew') return building?.crew.includes(id) ?? false;
    if (role === 'garrison') return building?.soldiers.includes(id) ?? false;
    return role === 'stock' ? Boolean(building?.storage) : role !== 'input' || Boolean(building);
  };
  return all(state.units)
    .filter(({ id, role, home, road }) => !isListed(id, role, home, road))
    .map(({ id, role, task }) => `unit ${id} (${role}, ${task}) belongs nowhere`);
}

/** What a building counts as coming must be on its way. */
function promiseFaults({ state, rules }: Game): string[] {
  const bound = [
    ...all(state.wares).map(({ goal, good }) => `${goal}/${good}`),
    ...all(state.units).flatMap(({ role, home, good }) => (role === 'input' ? [`${home}/${good}`] : [])),
  ];
  const counts = new Map<string, number>();
  for (const key of bound) counts.set(key, (counts.get(key) ?? 0) + 1);
  return all(state.buildings).flatMap(({ id, inputs, storage }) =>
    [...inputs, ...Array.from(storage?.coming ?? [], (coming, good) => ({ good, coming }))]
      .filter(({ good, coming }) => coming !== (counts.get(`${id}/${good}`) ?? 0))
      .map(({ good, coming }) => `building ${id} wrongly expects ${coming} ${rules.goods[good].id}`),
  );
}

function cacheFaults(game: Game): string[] {
  const fresh = openGame(game.rules, structuredClone(game.state));
  const same = (a: ArrayLike<number>, b: ArrayLike<number>): boolean =>
    Array.from(a).every((value, at) => value === b[at]);
  const faults: string[] = [];
  if (!same(fresh.ground.occupants, game.ground.occupants)) faults.push('occupants differ when rebuilt');
  if (!same(fresh.ground.footings, game.ground.footings)) faults.push('footings differ when rebuilt');
  if (!same(fresh.holdings.inland, game.holdings.inland)) faults.push('inland nodes differ when rebuilt');
  const guards = ({ guarded }: Game): string => [...guarded].sort(([a], [b]) => a - b).join(';');
  if (guards(fresh) !== guards(game)) faults.push('guarded nodes differ when rebuilt');
  if (!same(fresh.structures, game.structures)) faults.push('structures differ when rebuilt');
  for (const { index, flags, warehouses } of game.state.players) {
    if (!same(fresh.vision.watchers[index], game.vision.watchers[index]))
      faults.push('sight differs when rebuilt');
    const doors = warehouses.map((id) => get(game.state.buildings, id).flag);
    const distances = (of: Game): number[] =>
      doors.flatMap((to) => flags.map((from) => of.graphs[index].distance(from, to)));
    if (!same(distances(fresh), distances(game))) faults.push('distances differ when rebuilt');
  }
  return faults;
}
