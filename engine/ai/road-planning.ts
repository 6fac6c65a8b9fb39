import { flagFits, Occupant } from '../map/build-space';
import { NONE } from '../map/lattice';
import { warehouseOf } from '../sim/economy/warehouses';
import type { Game } from '../sim/game';
import { isInland, takesRoad } from '../sim/land/placement';
import { flagAt, roadAt } from '../sim/land/structures';
import type { Flag, Player, Road } from '../sim/state';
import { get } from '../sim/store';
import { UNREACHABLE } from '../sim/transport/road-graph';

/** A step of new road takes land and people, so it weighs this many steps on roads that are there. */
const NEW_STEP_WEIGHT = 2;

export interface RoadFaults {
  cutOff: { building: number; flag: number; holdsLand: boolean }[];
  deadEnds: number[];
  jammed: number[];
  splits: number[];
}

/** In the graph's units, to the nearest warehouse. */
function distanceHome(game: Game, player: Player, flag: number): number {
  let shortest = UNREACHABLE;
  for (const id of player.warehouses) {
    shortest = Math.min(shortest, game.graphs[player.index].distance(flag, warehouseOf(game, id).flag));
  }
  return shortest;
}

const stepCost = (game: Game): number => 2 * game.settings.stepTicks[0];

/** Flat, empty steps that would take as long. */
export const stepsHome = (game: Game, player: Player, flag: number): number =>
  Math.round(distanceHome(game, player, flag) / stepCost(game));

/** How far from home a node is at which a new road could join the network; UNREACHABLE where none can. */
function joiningDistance(game: Game, player: Player, node: number): number {
  const flag = flagAt(game, node);
  if (flag) return flag.owner === player.index ? distanceHome(game, player, flag.id) : UNREACHABLE;
  const road = roadAt(game, node);
  if (road?.owner !== player.index || !flagFits(game.ground, node) || !isInland(game, player.index, node)) {
    return UNREACHABLE;
  }
  const steps = road.path.indexOf(node);
  return Math.min(
    distanceHome(game, player, road.flag0) + steps * stepCost(game),
    distanceHome(game, player, road.flag1) + (road.path.length - 1 - steps) * stepCost(game),
  );
}

/**
 * The road from a flag, or from where one will be, that brings it closest to a warehouse for the least new road.
 * Empty if it is joined already, and null if it cannot be.
 */
export function planRoad(
  game: Game,
  player: Player,
  start: number,
  maxSteps: number,
  keepClear: readonly number[] = [],
): number[] | null {
  if (joiningDistance(game, player, start) < UNREACHABLE) return [];
  const { search, ground } = game;
  let best = NONE;
  let lowest = UNREACHABLE;
  const passes = (node: number): boolean => takesRoad(game, player.index, node) && !keepClear.includes(node);
  const stepsAway = Math.min(
    ...player.warehouses.map((id) => game.lattice.distance(start, warehouseOf(game, id).node) - 1),
  );
  search.begin(start);
  for (let steps = 1; steps <= maxSteps; steps++) {
    const outlay = steps * NEW_STEP_WEIGHT * stepCost(game);
    // No way home is shorter than the straight line.
    const least = outlay + Math.max(0, stepsAway - steps) * stepCost(game);
    if (least >= lowest || !search.spread(passes)) break;
    for (let at = search.ringStart; at < search.ringEnd && steps >= 2; at++) {
      const node = search.nodes[at];
      if (ground.occupants[node] === Occupant.none) continue;
      const cost = outlay + joiningDistance(game, player, node);
      if (cost >= lowest) continue;
      best = node;
      lowest = cost;
    }
  }
  return best === NONE ? null : search.pathTo(best);
}

/** The new road from a flag that saves the most, among those to flags that are `detour` times as far by road. */
export function planShortcut(
  game: Game,
  player: Player,
  start: number,
  maxSteps: number,
  detour: number,
): number[] | null {
  const from = flagAt(game, start);
  if (from?.owner !== player.index) return null;
  let best = NONE;
  let most = 0;
  const consider = (node: number, steps: number): boolean => {
    const to = flagAt(game, node);
    if (steps < 2 || to?.owner !== player.index) return false;
    const saving = game.graphs[player.index].distance(to.id, from.id) - steps * stepCost(game) * detour;
    if (saving > most) [best, most] = [node, saving];
    return false;
  };
  game.search.find(start, maxSteps, consider, (node) => takesRoad(game, player.index, node));
  return best === NONE ? null : game.search.pathTo(best);
}

export function findRoadFaults(game: Game, player: Player, longestRoad: number): RoadFaults {
  const { flags, roads, buildings } = game.state;
  const faults: RoadFaults = { cutOff: [], deadEnds: [], jammed: [], splits: [] };
  for (const id of player.flags) {
    const flag = get(flags, id);
    if (flag.building === NONE) {
      if (isDeadEnd(game, player, flag)) faults.deadEnds.push(flag.node);
    } else if (distanceHome(game, player, id) === UNREACHABLE) {
      const { node, claims } = get(buildings, flag.building);
      faults.cutOff.push({ building: node, flag: flag.node, holdsLand: claims });
    }
  }
  const congested: Road[] = [];
  for (const id of player.roads) {
    const road = get(roads, id);
    if (road.congestion > 0 && road.carrier !== NONE) congested.push(road);
    if (road.path.length - 1 > longestRoad) faults.splits.push(...splitsOf(game, road, longestRoad));
  }
  congested.sort((a, b) => b.congestion - a.congestion);
  faults.jammed = [...new Set(congested.flatMap((road) => [road.path[0], road.path[road.path.length - 1]]))];
  return faults;
}

/** Wares that still lie on a loose end get the time to leave it. */
function isDeadEnd(game: Game, player: Player, flag: Flag): boolean {
  let roads = 0;
  for (const road of flag.roads) if (road !== NONE) roads++;
  return roads <= 1 && (flag.wares.length === 0 || distanceHome(game, player, flag.id) === UNREACHABLE);
}

/** Where flags would cut a road into short stretches. */
export function splitsOf(
  game: Game,
  { path, owner }: Pick<Road, 'path' | 'owner'>,
  longestRoad: number,
): number[] {
  const splits: number[] = [];
  for (let at = 2, last = 0; at < path.length - 2 && path.length - 1 - last > longestRoad; at++) {
    const isClear = splits.every((split) => game.lattice.distance(split, path[at]) > 1);
    if (!isClear || !flagFits(game.ground, path[at]) || !isInland(game, owner, path[at])) continue;
    splits.push(path[at]);
    last = at;
  }
  return splits;
}
