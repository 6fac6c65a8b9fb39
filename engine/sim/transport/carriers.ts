import { NONE } from '../../map/lattice';
import type { Game } from '../game';
import { pathFromFlag } from '../military/walls';
import { type Flag, PATH_END, type Road, type Task, type Unit } from '../state';
import { get } from '../store';
import { seconds } from '../time';
import { holdTask, progressOf, setCourse, startTask, walk } from '../units';
import { hasRoom, offerRoom, putOnFlag, takeFromFlag, waitingAtEnd } from './flag-traffic';
import { directionAtEnd, flagAtEnd } from './road-ends';
import { GO_INSIDE } from './router';
import { deliver } from './wares';

const MIDDLE = PATH_END / 2;

/** The end of its road at which a carrier stands, or for which it is heading. */
export const endOf = (carrier: Unit): number => (carrier.to === 0 ? 0 : 1);

export function wakeRoad(game: Game, road: Road): void {
  if (road.carrier !== NONE) wakeCarrier(game, get(game.state.units, road.carrier), road);
  if (road.helper !== NONE) wakeCarrier(game, get(game.state.units, road.helper), road);
}

function wakeCarrier(game: Game, carrier: Unit, road: Road): void {
  if (carrier.task === 'idle') findWork(game, carrier, road);
}

export function wakeRoadsAt(game: Game, flag: Flag): void {
  for (const road of flag.roads) if (road !== NONE) wakeRoad(game, get(game.state.roads, road));
}

/** Fetches a ware, from the nearer end if one waits there. Otherwise strolls to the middle, which needs no event. */
function findWork(game: Game, carrier: Unit, road: Road): void {
  const position = progressOf(game, carrier);
  const near = position <= MIDDLE ? 0 : 1;
  const end = hasWork(game, carrier, road, near)
    ? near
    : hasWork(game, carrier, road, 1 - near)
      ? 1 - near
      : NONE;
  if (end === NONE) {
    if (runErrand(game, carrier, road, position, near) || carrier.task === 'idle') return;
    setCourse(game, carrier, road.path, position, MIDDLE, stretchTicks(road, position, MIDDLE));
    holdTask(carrier, 'idle');
  } else if (position === end * PATH_END) {
    pickUp(game, carrier, road, end);
  } else {
    walkRoad(game, carrier, road, 'fetch', position, end);
  }
}

/** With no ware to carry, a road's first carrier walks for the router's news. That does not count as load. */
function runErrand(game: Game, carrier: Unit, road: Road, position: number, near: number): boolean {
  const { post } = game.router;
  if (!post || road.carrier !== carrier.id) return false;
  const end = post.hasNews(game, road, near) ? near : post.hasNews(game, road, 1 - near) ? 1 - near : NONE;
  if (end === NONE) return false;
  setOut(game, carrier, road, 'fetch', position, position === end * PATH_END ? 1 - end : end);
  return true;
}

function hasWork(game: Game, carrier: Unit, road: Road, end: number): boolean {
  const waiting = waitingAtEnd(game, road, end);
  if (waiting !== 1 || road.helper === NONE) return waiting > 0;
  const other = get(game.state.units, carrier.id === road.helper ? road.carrier : road.helper);
  return !(other.task === 'fetch' && other.ware === NONE && endOf(other) === end);
}

function stretchTicks(road: Road, from: number, to: number): number {
  return Math.ceil(((from < to ? road.ticks0 : road.ticks1) * Math.abs(to - from)) / PATH_END);
}

export function walkRoad(game: Game, carrier: Unit, road: Road, task: Task, from: number, end: number): void {
  setOut(game, carrier, road, task, from, end);
  road.busyTicks += carrier.arrives - carrier.departs;
}

function setOut(game: Game, carrier: Unit, road: Road, task: Task, from: number, end: number): void {
  const ticks = stretchTicks(road, from, end * PATH_END);
  if (from === (1 - end) * PATH_END) game.router.post?.collect(game, carrier, road, 1 - end);
  setCourse(game, carrier, road.path, from, end * PATH_END, ticks);
  startTask(game, carrier, task, ticks);
}

export function reachPickUp(game: Game, carrier: Unit): void {
  const road = get(game.state.roads, carrier.road);
  const end = endOf(carrier);
  if (carrier.note) game.router.post?.deliver(game, carrier, road, end);
  if (carrier.ware === NONE) findWork(game, carrier, road);
  else walkRoad(game, carrier, road, 'carry', carrier.to, 1 - end);
}

function pickUp(game: Game, carrier: Unit, road: Road, end: number): void {
  const flag = get(game.state.flags, flagAtEnd(road, end));
  carrier.ware = takeFromFlag(game, flag, directionAtEnd(road, end));
  walkRoad(game, carrier, road, 'carry', end * PATH_END, 1 - end);
  offerRoom(game, flag);
}

/** At the far flag with a ware: takes it inside, puts it down, swaps it for one going back, or waits. */
export function handOver(game: Game, carrier: Unit): void {
  const { state } = game;
  const road = get(state.roads, carrier.road);
  const end = endOf(carrier);
  const flag = get(state.flags, flagAtEnd(road, end));
  const ware = get(state.wares, carrier.ware);
  if (carrier.note) game.router.post?.deliver(game, carrier, road, end);
  const direction = game.router.steer(game, ware, flag);
  const back = directionAtEnd(road, end);

  if (direction === GO_INSIDE) {
    walkThroughDoor(game, carrier, road, 'enter', pathFromFlag(game, get(state.buildings, ware.goal)));
  } else if (hasRoom(game, flag)) {
    carrier.ware = NONE;
    putOnFlag(game, flag, ware, direction);
    findWork(game, carrier, road);
  } else if (direction === back) {
    walkRoad(game, carrier, road, 'carry', carrier.to, 1 - end);
  } else if (waitingAtEnd(game, road, end) > 0) {
    carrier.ware = takeFromFlag(game, flag, back);
    walkRoad(game, carrier, road, 'carry', carrier.to, 1 - end);
    putOnFlag(game, flag, ware, direction);
    offerRoom(game, flag);
  } else {
    waitForRoom(game, carrier, flag);
    return;
  }
  state.players[road.owner].handovers++;
}

function waitForRoom(game: Game, carrier: Unit, flag: Flag): void {
  flag.queue.push(carrier.id);
  if (carrier.task !== 'blocked')
    startTask(game, carrier, 'blocked', seconds(game.settings.transport.GRIDLOCK_SECONDS));
}

function walkThroughDoor(game: Game, carrier: Unit, road: Road, task: Task, path: number[]): void {
  walk(game, carrier, task, path);
  road.busyTicks += carrier.arrives - carrier.departs;
}

export function reachDoor(game: Game, carrier: Unit): void {
  const { state } = game;
  const ware = get(state.wares, carrier.ware);
  const back = carrier.path.slice().reverse();
  const door = back[0];
  walkThroughDoor(game, carrier, get(state.roads, carrier.road), 'leave', back);
  // The building may have gone, or stopped wanting it, during this one step.
  if (ware.goal === NONE || get(state.buildings, ware.goal).node !== door) return;
  carrier.ware = NONE;
  deliver(game, ware);
}

/** A carrier who stands on a node of its road takes up its duty there. */
export function stepOntoRoad(game: Game, carrier: Unit, node: number): void {
  const road = get(game.state.roads, carrier.road);
  const position = Math.round((road.path.indexOf(node) * PATH_END) / (road.path.length - 1));
  setCourse(game, carrier, road.path, position, position, 0);
  if (carrier.ware !== NONE) {
    walkRoad(game, carrier, road, 'carry', position, position <= MIDDLE ? 0 : 1);
    return;
  }
  holdTask(carrier, 'leave');
  findWork(game, carrier, road);
}
