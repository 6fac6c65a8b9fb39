import type { Game } from '../game';
import type { Flag, Unit } from '../state';
import { drop, get } from '../store';
import { seconds } from '../time';
import { startTask } from '../units';
import { endOf, wakeRoadsAt, walkRoad } from './carriers';
import { countWaiting, layDown, offerRoom, takeFromFlag } from './flag-traffic';
import { carriersOf, directionAtEnd, flagAtEnd } from './road-ends';
import { GO_INSIDE } from './router';

/**
 * In a ring of full flags, each carrier waits for room that only the next one can make. All of them then put
 * their wares down at once, each in the place of a ware that the next one takes over.
 */
export function breakGridlock(game: Game, carrier: Unit): void {
  startTask(game, carrier, 'blocked', seconds(game.settings.transport.GRIDLOCK_SECONDS));
  const ring = ringThrough(game, [carrier], new Set());
  if (!ring) return;

  const { state } = game;
  const flags = ring.map((member) => flagAhead(game, member));
  const held = ring.map((member) => get(state.wares, member.ware));
  const directions = held.map((ware, index) => game.router.steer(game, ware, flags[index]));
  if (directions.includes(GO_INSIDE)) {
    offerRoom(game, flags[directions.indexOf(GO_INSIDE)]);
    return;
  }
  for (const member of ring) {
    const road = get(state.roads, member.road);
    const behind = 1 - endOf(member);
    const source = get(state.flags, flagAtEnd(road, behind));
    drop(flagAhead(game, member).queue, member.id);
    member.ware = takeFromFlag(game, source, directionAtEnd(road, behind));
    walkRoad(game, member, road, 'fetch', member.to, behind);
    state.players[member.owner].handovers++;
  }
  // All are put down before anybody is told, who might take a place meanwhile.
  held.forEach((ware, index) => layDown(game, flags[index], ware, directions[index]));
  for (const flag of flags) {
    wakeRoadsAt(game, flag);
    offerRoom(game, flag);
  }
}

function flagAhead({ state }: Game, carrier: Unit): Flag {
  return get(state.flags, flagAtEnd(get(state.roads, carrier.road), endOf(carrier)));
}

/** Extends a chain of blocked carriers, each waiting on the next, until it is back at its first. */
function ringThrough(game: Game, chain: Unit[], visited: Set<Flag>): Unit[] | null {
  const { state } = game;
  const flag = flagAhead(game, chain[chain.length - 1]);
  if (visited.has(flag)) return null;
  visited.add(flag);
  for (let direction = 0; direction < 6; direction++) {
    if (countWaiting(game, flag.id, direction) === 0) continue;
    for (const id of carriersOf(get(state.roads, flag.roads[direction]))) {
      const next = get(state.units, id);
      if (next.task !== 'blocked' || flagAhead(game, next) === flag) continue;
      const ring = next === chain[0] ? chain : ringThrough(game, [...chain, next], visited);
      if (ring) return ring;
    }
  }
  return null;
}
