import { NONE } from '../../map/lattice';
import type { Game } from '../../sim/game';
import type { Flag, Ware } from '../../sim/state';
import { all, get } from '../../sim/store';
import { signsOf } from '../../sim/transport/calls';
import { flagBeyond } from '../../sim/transport/flag-traffic';
import { capOf, downhill } from '../../sim/transport/influence-fields';
import { fieldToStorage } from '../../sim/transport/influence-router';
import { wayOf } from '../../sim/transport/notes';
import { flagsOf } from '../../sim/transport/road-ends';
import { wayTo } from '../../sim/transport/ways';
import { nodeOf } from '../../sim/units';
import { tagOf } from './ware-tags';

/** A ware on the roads. */
export interface Journey {
  tag: number;
  good: number;
  node: number;
  isCarried: boolean;
  /** It follows a call, and no building counts on it yet. */
  isCalled: boolean;
  /** The building that expects it. */
  goal: { node: number; type: number } | null;
}

/** The way ahead as the router sees it now. Queues and calls may yet change it. */
export interface Route extends Journey {
  path: number[];
}

interface Whereabouts {
  ware: Ware;
  /** From where it is to the flag where its way is next chosen. */
  lead: number[];
  flag: Flag;
  isCarried: boolean;
}

function waresOnRoads(game: Game, player: number): Whereabouts[] {
  const { flags, wares, units, roads, players } = game.state;
  const lying = players[player].flags
    .map((id) => get(flags, id))
    .flatMap((flag) =>
      flag.wares.map((id) => ({ ware: get(wares, id), lead: [flag.node], flag, isCarried: false })),
    );
  const carried = all(units)
    .filter(({ owner, ware, road }) => owner === player && ware !== NONE && road !== NONE)
    .map((unit) => {
      const road = get(roads, unit.road);
      const [path, ends] = [road.path, flagsOf(road)];
      const heading = unit.to >= unit.from ? unit.path[unit.path.length - 1] : unit.path[0];
      const stepsTo = (end: number): number => game.lattice.distance(heading, get(flags, ends[end]).node);
      const end = stepsTo(0) <= stepsTo(1) ? 0 : 1;
      const onward = end === 1 ? path : path.toReversed();
      const lead = onward.slice(onward.indexOf(nodeOf(game, unit)));
      return { ware: get(wares, unit.ware), lead, flag: get(flags, ends[end]), isCarried: true };
    });
  return [...lying, ...carried];
}

function journeyOf(game: Game, { ware, lead, isCarried }: Whereabouts): Journey {
  const goal = ware.goal === NONE ? null : get(game.state.buildings, ware.goal);
  return {
    tag: tagOf(ware),
    good: ware.good,
    node: lead[0],
    isCarried,
    isCalled: ware.called,
    goal: goal && { node: goal.node, type: goal.type },
  };
}

export function listJourneys(game: Game, player: number, good: number): Journey[] {
  return waresOnRoads(game, player)
    .filter(({ ware }) => ware.good === good)
    .map((found) => journeyOf(game, found))
    .sort((one, other) => one.tag - other.tag);
}

/** Null once the ware has left the roads. */
export function inspectRoute(game: Game, player: number, tag: number): Route | null {
  const found = waresOnRoads(game, player).find(({ ware }) => tagOf(ware) === tag);
  if (!found) return null;
  const { ware, lead, isCarried } = found;
  const path = [...lead];
  const passed = new Set<Flag>();
  for (let flag: Flag | null = found.flag; flag && !passed.has(flag);) {
    const way: number = passed.size === 0 && !isCarried ? ware.direction : wayFrom(game, ware, flag);
    passed.add(flag);
    if (way < 0 || flag.roads[way] === NONE) break;
    const road = get(game.state.roads, flag.roads[way]).path;
    path.push(...(road[0] === flag.node ? road : road.toReversed()).slice(1));
    flag = flagBeyond(game, flag, way);
  }
  return { ...journeyOf(game, found), path };
}

/** What the router's `steer` would answer, without the bookings that it makes. */
function wayFrom(game: Game, ware: Ware, flag: Flag): number {
  const { router, buildings } = game.state;
  if (ware.goal !== NONE) return wayTo(game, ware, flag, get(buildings, ware.goal));
  if (router === 'table') return NONE;
  if (router === 'messenger') return wayOf(game, flag, ware.good);
  const isCalled = signsOf(flag)[ware.good] < capOf(game);
  return downhill(game, ware, flag, isCalled ? ware.good : fieldToStorage(game, flag, ware.good));
}
