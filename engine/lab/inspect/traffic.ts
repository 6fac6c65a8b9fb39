import { NONE } from '../../map/lattice';
import type { Game } from '../../sim/game';
import { get } from '../../sim/store';
import { TICKS_PER_SECOND } from '../../sim/time';
import { signsOf } from '../../sim/transport/calls';
import { capOf } from '../../sim/transport/influence-fields';
import { isPosted, wayOf, writtenAt } from '../../sim/transport/notes';
import { carrierCount } from '../../sim/transport/road-ends';
import { roadDetails } from './details';

export interface Traffic {
  /** The busiest first. `load` is in percent. */
  roads: { path: number[]; load: number; waiting: number; carriers: number }[];
  /** Those with wares, the fullest first. */
  queues: { node: number; wares: number }[];
  flagCapacity: number;
}

/** What a router has written on a flag about one ware. */
export interface Sign {
  node: number;
  /** The influence field's value, or a note's age in seconds. */
  value: number;
  /** Whether the ware is asked for here. */
  calls: boolean;
  /** The first step of the road that a note points along, or NONE. */
  toward: number;
}

export function inspectTraffic(game: Game, player: number): Traffic {
  const { roads, flags, players } = game.state;
  return {
    roads: players[player].roads
      .map((id) => {
        const road = get(roads, id);
        const { load, waiting } = roadDetails(game, road);
        return { path: road.path, load, waiting, carriers: carrierCount(road) };
      })
      .sort((one, other) => other.load - one.load || other.waiting - one.waiting),
    queues: players[player].flags
      .map((id) => ({ node: get(flags, id).node, wares: get(flags, id).wares.length }))
      .filter(({ wares }) => wares > 0)
      .sort((one, other) => other.wares - one.wares),
    flagCapacity: game.settings.transport.FLAG_CAPACITY,
  };
}

/** Flags that have heard of no demand are left out. The table router writes nothing. */
export function inspectSigns(game: Game, player: number, good: number): Sign[] {
  const { router, flags, players, time } = game.state;
  if (router === 'table') return [];
  return players[player].flags.flatMap((id): Sign[] => {
    const flag = get(flags, id);
    const { node } = flag;
    if (router === 'influence') {
      const value = signsOf(flag)[good];
      return value < capOf(game) ? [{ node, value, calls: value === 0, toward: NONE }] : [];
    }
    const way = wayOf(game, flag, good);
    if (way === NONE) return [];
    const calls = isPosted(flag, good);
    const value = Math.floor((time - writtenAt(flag, good)) / TICKS_PER_SECOND);
    return [{ node, value, calls, toward: calls ? NONE : game.lattice.neighbour(node, way) }];
  });
}
