import { NONE } from '../../map/lattice';
import { inputFor, serveTurn, shortfall, tierOf, turnLength, turnOf } from '../economy/demand';
import { release, spareStock, type Warehouse, warehouseOf } from '../economy/warehouses';
import { type Game, isFinished } from '../game';
import { flagAt } from '../land/structures';
import type { Building, Flag, Player, Routing, Ware } from '../state';
import { get } from '../store';
import { seconds } from '../time';
import { flagBeyond } from './flag-traffic';
import { retryStranded } from './network';
import { UNREACHABLE } from './road-graph';
import { GO_INSIDE } from './router';
import { setGoal } from './wares';

// What the routers share that match nothing in advance. Buildings call for a ware type, wares follow the call,
// and a building counts on a ware only once it is on the last road.

/** How calls spread over the flags. */
export interface Medium {
  /** From now on exactly these flags call for the good. */
  announce(game: Game, player: Player, good: number, callers: Flag[]): void;
  /** Lower where a call seems nearer; UNREACHABLE where none is heard. */
  remoteness(game: Game, flag: Flag, good: number): number;
  isCalling(flag: Flag, good: number): boolean;
}

export const signsOf = (flag: Flag): Int32Array => flag.signs as Int32Array;

export function routingOf(player: Player): Routing {
  return (player.routing ??= { calls: [], restless: [], cursor: 0 });
}

/** Remembers who calls on a channel, and returns the flags that have stopped. */
export function replaceCallers(game: Game, player: Player, channel: number, callers: Flag[]): Flag[] {
  const { calls } = routingOf(player);
  while (calls.length <= channel) calls.push([]);
  const stopped: Flag[] = [];
  for (const node of calls[channel]) {
    const flag = flagAt(game, node);
    if (flag?.owner === player.index && !callers.includes(flag)) stopped.push(flag);
  }
  calls[channel] = callers.map(({ node }) => node);
  return stopped;
}

/** Renews every call, and lets a ware out of stock wherever demand exceeds the wares that answer it. */
export function reviewCalls(game: Game, medium: Medium): number {
  const { players, wares, flags } = game.state;
  const goodCount = game.rules.content.wares.length;
  const answering = new Int32Array(players.length * goodCount);
  for (const ware of wares.items) if (ware?.called) answering[ware.owner * goodCount + ware.good]++;

  for (const player of players) {
    for (let good = 0; good < goodCount; good++) {
      const underWay = answering[player.index * goodCount + good];
      const needy = inNeed(game, player, good);
      const isScarce =
        needy.length > 1 && underWay + inStock(game, player, good) < demandOf(game, needy, good);
      const callers = isScarce ? nextInLine(game, player, good, needy) : needy;
      const doors = callers.map(({ flag }) => get(flags, flag));
      medium.announce(game, player, good, doors);
      if (demandOf(game, callers, good) <= underWay) continue;
      const source = nearestToCall(game, medium, player, good);
      if (source) release(game, source, good, null).called = true;
    }
    retryStranded(game, player);
  }
  return seconds(game.settings.transport.CALL_SECONDS);
}

const demandOf = (game: Game, buildings: Building[], good: number): number =>
  buildings.reduce((sum, building) => sum + shortfall(game, building, good), 0);

const inStock = (game: Game, player: Player, good: number): number =>
  player.warehouses.reduce((sum, id) => sum + warehouseOf(game, id).storage.stock[good], 0);

/** Wares go to whoever calls nearest, so for priorities and shares to count, the others have to keep quiet. */
function nextInLine(game: Game, player: Player, good: number, needy: Building[]): Building[] {
  const turn = (building: Building): number =>
    isFinished(building) && !building.storage ? turnOf(game, player, inputFor(building, good)) : 0;
  const lead = (ahead: Building, behind: Building): number =>
    tierOf(ahead) === tierOf(behind)
      ? turn(behind) - turn(ahead)
      : (tierOf(ahead) - tierOf(behind)) * Infinity;
  const first = needy.reduce((best, other) => (lead(other, best) > 0 ? other : best));
  const patience = game.settings.transport.CALL_TURNS * turnLength(game);
  return needy.filter(
    (other) =>
      lead(first, other) <= patience ||
      game.graphs[player.index].distance(other.flag, first.flag) === UNREACHABLE,
  );
}

function inNeed(game: Game, player: Player, good: number): Building[] {
  const needy: Building[] = [];
  const ids =
    player.lacking[good] > 0 ? [...player.consumers[good], ...player.warehouses] : player.consumers[good];
  for (const id of ids) {
    const building = get(game.state.buildings, id);
    if (shortfall(game, building, good) > 0) needy.push(building);
  }
  return needy;
}

function nearestToCall(game: Game, medium: Medium, player: Player, good: number): Warehouse | null {
  let nearest: Warehouse | null = null;
  let least = UNREACHABLE;
  for (const id of player.warehouses) {
    const warehouse = warehouseOf(game, id);
    if (spareStock(warehouse.storage, good) <= 0) continue;
    const remoteness = medium.remoteness(game, get(game.state.flags, warehouse.flag), good);
    if (remoteness >= least) continue;
    nearest = warehouse;
    least = remoteness;
  }
  return nearest;
}

/** The way for a ware that a building at this flag or the next one counts on; otherwise NONE. */
export function lastLeg(game: Game, medium: Medium, ware: Ware, flag: Flag): number {
  const goal = ware.goal === NONE ? null : get(game.state.buildings, ware.goal);
  if (goal && (!goal.storage || goal.storage.wanted[ware.good] > 0)) {
    if (goal.flag === flag.id) return GO_INSIDE;
    const leadsThere = (way: number): boolean => flagBeyond(game, flag, way)?.id === goal.flag;
    if (ware.direction !== NONE && leadsThere(ware.direction)) return ware.direction;
    for (let direction = 0; direction < 6; direction++) if (leadsThere(direction)) return direction;
    setGoal(game, ware, null);
  }
  return book(game, medium, ware, flag) ? GO_INSIDE : NONE;
}

/** Sends a ware along a call, and returns the direction. With NONE it waits for the call to grow clear. */
export function followCall(game: Game, medium: Medium, ware: Ware, flag: Flag, direction: number): number {
  setGoal(game, ware, null);
  ware.called = true;
  const next = direction === NONE ? null : flagBeyond(game, flag, direction);
  if (next) book(game, medium, ware, next);
  return direction;
}

function book(game: Game, medium: Medium, ware: Ware, flag: Flag): boolean {
  if (!medium.isCalling(flag, ware.good)) return false;
  const needy = inNeed(game, game.state.players[ware.owner], ware.good);
  const taker = needy.find((building) => building.flag === flag.id);
  if (!taker) return false;
  if (!taker.storage) serveTurn(game, taker, ware.good);
  setGoal(game, ware, taker);
  ware.called = false;
  return true;
}
