import { NONE } from '../../map/lattice';
import { emptyOutbox } from '../economy/outbox';
import type { Game } from '../game';
import type { Flag, Ware } from '../state';
import { get, removeAt } from '../store';
import { handOver, wakeRoad } from './carriers';

export function hasRoom(game: Game, flag: Flag): boolean {
  return flag.wares.length < game.settings.transport.FLAG_CAPACITY;
}

/** At the other end of the road that leaves in a direction. */
export function flagBeyond({ state }: Game, flag: Flag, direction: number): Flag | null {
  if (flag.roads[direction] === NONE) return null;
  const { flags } = get(state.roads, flag.roads[direction]);
  return get(state.flags, flags[flags[0] === flag.id ? 1 : 0]);
}

export function putOnFlag(game: Game, flag: Flag, ware: Ware, direction: number): void {
  ware.direction = direction;
  flag.wares.push(ware.id);
  if (direction !== NONE) wakeRoad(game, get(game.state.roads, flag.roads[direction]));
}

/** The position on the flag of the ware that goes next in a direction: by rank, then oldest. NONE if none waits. */
export function firstInLine({ state }: Game, flag: Flag, direction: number): number {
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

export function countWaiting({ state }: Game, flag: Flag, direction: number): number {
  let count = 0;
  for (const id of flag.wares) if (get(state.wares, id).direction === direction) count++;
  return count;
}

export function takeFromFlag(flag: Flag, position: number): number {
  const ware = flag.wares[position];
  removeAt(flag.wares, position);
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
