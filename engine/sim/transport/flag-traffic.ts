import { NONE } from '../../map/lattice';
import { emptyOutbox } from '../economy/outbox';
import type { Game } from '../game';
import type { Flag, Road, Ware } from '../state';
import { get, removeAt } from '../store';
import { handOver, wakeRoad } from './carriers';
import { directionAtEnd, flagAtEnd, otherFlag } from './road-ends';

export function hasRoom(game: Game, flag: Flag): boolean {
  return flag.wares.length < game.settings.transport.FLAG_CAPACITY;
}

/** At the other end of the road that leaves in a direction. */
export function flagBeyond({ state }: Game, flag: Flag, direction: number): Flag | null {
  if (flag.roads[direction] === NONE) return null;
  return get(state.flags, otherFlag(get(state.roads, flag.roads[direction]), flag.id));
}

export function tallyWaiting({ waiting }: Game, flag: Flag, direction: number, change: number): void {
  if (direction !== NONE) waiting[flag.id * 6 + direction] += change;
}

/** Without telling any carrier. */
export function layDown(game: Game, flag: Flag, ware: Ware, direction: number): void {
  ware.direction = direction;
  flag.wares.push(ware.id);
  tallyWaiting(game, flag, direction, 1);
}

export function putOnFlag(game: Game, flag: Flag, ware: Ware, direction: number): void {
  layDown(game, flag, ware, direction);
  if (direction !== NONE) wakeRoad(game, get(game.state.roads, flag.roads[direction]));
}

/** For a ware that lies on the flag. */
export function redirect(game: Game, flag: Flag, ware: Ware, direction: number): void {
  tallyWaiting(game, flag, ware.direction, -1);
  ware.direction = direction;
  tallyWaiting(game, flag, direction, 1);
}

/** The position on the flag of the ware that goes next in a direction: by rank, then oldest. */
function firstInLine({ state }: Game, flag: Flag, direction: number): number {
  if (flag.wares.length === 1) return 0;
  const { ranks } = state.players[flag.owner];
  let best = NONE;
  let bestRank = 0;
  for (let position = 0; position < flag.wares.length; position++) {
    const ware = get(state.wares, flag.wares[position]);
    if (ware.direction === direction && (best === NONE || ranks[ware.good] < bestRank)) {
      best = position;
      bestRank = ranks[ware.good];
    }
  }
  return best;
}

export const countWaiting = ({ waiting }: Game, flag: number, direction: number): number =>
  waiting[flag * 6 + direction];

export const waitingAtEnd = (game: Game, road: Road, end: number): number =>
  countWaiting(game, flagAtEnd(road, end), directionAtEnd(road, end));

export const waitingFor = (game: Game, road: Road): number =>
  waitingAtEnd(game, road, 0) + waitingAtEnd(game, road, 1);

/** The next ware in a direction, for which one must be waiting. */
export function takeFromFlag(game: Game, flag: Flag, direction: number): number {
  const position = firstInLine(game, flag, direction);
  const ware = flag.wares[position];
  removeAt(flag.wares, position);
  tallyWaiting(game, flag, direction, -1);
  return ware;
}

/** After a ware has left or turned: waiting carriers try again, and then the flag's building. */
export function offerRoom(game: Game, flag: Flag): void {
  for (let waiting = flag.queue.length; waiting > 0 && flag.queue.length > 0; waiting--) {
    const carrier = get(game.state.units, flag.queue[0]);
    removeAt(flag.queue, 0);
    handOver(game, carrier);
  }
  if (flag.building === NONE) return;
  const building = get(game.state.buildings, flag.building);
  if (building.outbox.length > 0) emptyOutbox(game, building);
}
