import { Occupant } from '../../map/build-space';
import { NONE } from '../../map/lattice';
import type { Game } from '../game';
import { occupy, roadAt, vacate } from '../land/structures';
import type { Flag, Road, Unit } from '../state';
import { add, drop, get, nextId, remove } from '../store';
import { nodeOf, walk, walkingTicks } from '../units';
import { endOf } from './carriers';
import { hasRoom, layDown, redirect } from './flag-traffic';
import { networkChanged } from './network';
import {
  addCarrier,
  carriersOf,
  directionAtEnd,
  directionsOf,
  flagAtEnd,
  flagsOf,
  roundTripTicks,
} from './road-ends';
import { sendHome } from './travel';

/** The path must run from flag to flag over free nodes. */
export function buildRoad(game: Game, owner: number, path: number[], congestion = 0): Road {
  const { state, lattice, structures } = game;
  const back = path.toReversed();
  const road = add(state.roads, {
    id: nextId(state.roads),
    owner,
    path,
    flag0: structures[path[0]],
    flag1: structures[back[0]],
    direction0: lattice.direction(path[0], path[1]),
    direction1: lattice.direction(back[0], back[1]),
    ticks0: walkingTicks(game, path),
    ticks1: walkingTicks(game, back),
    carrier: NONE,
    helper: NONE,
    paved: false,
    congestion,
    busyTicks: 0,
    busySince: state.time,
    load: 0,
  });
  for (const end of [0, 1]) get(state.flags, flagAtEnd(road, end)).roads[directionAtEnd(road, end)] = road.id;
  for (const node of path.slice(1, -1)) occupy(game, node, Occupant.road, road.id);
  state.players[owner].roads.push(road.id);
  updateRoadCost(game, road);
  networkChanged(game, owner);
  return road;
}

/** A carrier has to walk both ways for every ware, so both count. */
export const roadCost = (road: Road): number => roundTripTicks(road) * (1 + road.congestion);

export function updateRoadCost(game: Game, road: Road): void {
  game.graphs[road.owner].setRoad(flagsOf(road), directionsOf(road), roadCost(road));
}

export function removeRoad(game: Game, road: Road): void {
  const { state } = game;
  const ends = flagsOf(road).map((id) => get(state.flags, id));
  const carriers = releaseCarriers(game, road);
  ends.forEach((flag, end) => {
    flag.roads[directionAtEnd(road, end)] = NONE;
    for (const id of flag.wares) {
      const ware = get(state.wares, id);
      if (ware.direction === directionAtEnd(road, end)) redirect(game, flag, ware, NONE);
    }
  });
  for (const node of road.path.slice(1, -1)) if (roadAt(game, node)) vacate(game, node);
  forgetRoad(game, road);
  for (const carrier of carriers) {
    setDownLoad(game, carrier, endOf(carrier) === 0 ? ends : ends.toReversed());
    sendHome(game, carrier);
  }
}

/** The carriers stay on the half that they are on. */
export function splitRoad(game: Game, road: Road, flag: Flag): void {
  const at = road.path.indexOf(flag.node);
  const carriers = releaseCarriers(game, road);
  game.structures[flag.node] = flag.id;
  // With the halves in place first, no cached distance changes.
  const halves = [road.path.slice(0, at + 1), road.path.slice(at)].map((path) =>
    buildRoad(game, road.owner, path, road.congestion),
  );
  for (const half of halves) half.paved = road.paved;
  forgetRoad(game, road);

  for (const carrier of carriers) {
    const usesDoor = carrier.task === 'enter' || carrier.task === 'leave';
    const isOffRoad = usesDoor || carrier.task === 'travel';
    const last = carrier.path[carrier.task === 'enter' ? 0 : carrier.path.length - 1];
    const node = isOffRoad ? last : nodeOf(game, carrier);
    const half = halves[road.path.indexOf(node) <= at ? 0 : 1];
    carrier.road = half.id;
    addCarrier(half, carrier.id);
    if (!isOffRoad) walk(game, carrier, 'leave', [node]);
  }
}

function releaseCarriers({ state }: Game, road: Road): Unit[] {
  for (const id of carriersOf(road)) for (const flag of flagsOf(road)) drop(get(state.flags, flag).queue, id);
  const carriers = carriersOf(road).map((id) => get(state.units, id));
  for (const carrier of carriers) carrier.note = null;
  return carriers;
}

function forgetRoad(game: Game, road: Road): void {
  game.graphs[road.owner].removeRoad(flagsOf(road), directionsOf(road));
  drop(game.state.players[road.owner].roads, road.id);
  remove(game.state.roads, road.id);
  networkChanged(game, road.owner);
}

/** On the first flag with room; otherwise the carrier takes the ware along to a warehouse. */
function setDownLoad(game: Game, carrier: Unit, flags: Flag[]): void {
  const flag = flags.find((candidate) => hasRoom(game, candidate));
  if (carrier.ware === NONE || !flag) return;
  layDown(game, flag, get(game.state.wares, carrier.ware), NONE);
  carrier.ware = NONE;
}
