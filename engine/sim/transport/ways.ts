import { NONE } from '../../map/lattice';
import type { Game } from '../game';
import type { Building, Flag, Ware } from '../state';
import { get } from '../store';
import { countWaiting } from './flag-traffic';
import { carrierCount, roundTripTicks } from './road-ends';
import { GO_INSIDE } from './router';

/**
 * The way for a ware to a building: a direction, GO_INSIDE, or NONE if no road leads there. Where others queue for
 * the shortest way it may take another, but only to a flag that is nearer its goal, so it never turns back.
 */
export function wayTo(game: Game, ware: Ware, flag: Flag, goal: Building): number {
  if (goal.flag === flag.id) return GO_INSIDE;
  const graph = game.graphs[flag.owner];
  let best = graph.nextHop(flag.id, goal.flag);
  const wait = best === NONE ? 0 : queueTicks(game, ware, flag, best);
  if (wait === 0) return best;
  let lowest = graph.distanceBy(flag.id, best, goal.flag) + wait;
  for (let direction = 0; direction < 6; direction++) {
    if (flag.roads[direction] === NONE || direction === best) continue;
    const distance = graph.distanceBy(flag.id, direction, goal.flag);
    if (distance >= lowest) continue;
    const total = distance + queueTicks(game, ware, flag, direction);
    if (total >= lowest) continue;
    best = direction;
    lowest = total;
  }
  return best;
}

/** How long the other wares on a flag will keep a road busy. */
export function queueTicks(game: Game, ware: Ware, flag: Flag, direction: number): number {
  const waiting = countWaiting(game, flag.id, direction);
  if (waiting === 0) return 0;
  const road = get(game.state.roads, flag.roads[direction]);
  const isInLine = ware.direction === direction && flag.wares.includes(ware.id);
  return Math.floor(
    ((isInLine ? waiting - 1 : waiting) * roundTripTicks(road)) / Math.max(1, carrierCount(road)),
  );
}
