import { NONE } from '../map/lattice';
import { Due, NO_TICKET, schedule } from './events';
import type { Game } from './game';
import { PATH_END, type Role, type Task, type Unit } from './state';
import { add, nextId, remove } from './store';

export function createUnit(game: Game, owner: number, good: number, role: Role, node: number): Unit {
  const { units, time } = game.state;
  return add(units, {
    id: nextId(units),
    // What a carrier needs at every step lies together, in fewer lines of the processor's cache.
    task: 'inside',
    ticket: NO_TICKET,
    road: NONE,
    ware: NONE,
    note: null,
    path: [node],
    from: 0,
    to: 0,
    departs: time,
    arrives: time,
    owner,
    good,
    role,
    home: NONE,
    experience: 0,
    wounds: 0,
    restsSince: NONE,
    site: NONE,
    origin: NONE,
    facing: NONE,
    givesUpAt: 0,
  });
}

/** The caller has taken it off its building or road. */
export function loseUnit(game: Game, unit: Unit): void {
  game.state.players[unit.owner].ledger.lost[unit.good]++;
  remove(game.state.units, unit.id);
}

export function walkingTicks({ state, settings }: Game, path: readonly number[]): number {
  let ticks = 0;
  for (let step = 1; step < path.length; step++) {
    const rise = state.heights[path[step]] - state.heights[path[step - 1]];
    ticks += settings.stepTicks[Math.max(0, Math.min(rise, 5))];
  }
  return ticks;
}

/** Sets a unit moving, without an event for its arrival. */
export function setCourse(
  game: Game,
  unit: Unit,
  path: number[],
  from: number,
  to: number,
  ticks: number,
): void {
  unit.path = path;
  unit.from = from;
  unit.to = to;
  unit.departs = game.state.time;
  unit.arrives = game.state.time + ticks;
}

/** Starts a task that ends after `ticks`, in place of whatever it was doing. */
export function startTask(game: Game, unit: Unit, task: Task, ticks: number): void {
  unit.task = task;
  unit.ticket = schedule(game, ticks, Due.unit, unit.id);
}

/** Starts a task that lasts until something else ends it. */
export function holdTask(unit: Unit, task: Task): void {
  unit.task = task;
  unit.ticket = NO_TICKET;
}

export function walk(game: Game, unit: Unit, task: Task, path: number[]): void {
  const ticks = walkingTicks(game, path);
  setCourse(game, unit, path, 0, PATH_END, ticks);
  startTask(game, unit, task, ticks);
}

/** Where along its path a unit is now, from 0 to PATH_END. */
export function progressOf({ state }: Game, { from, to, departs, arrives }: Unit): number {
  if (state.time >= arrives) return to;
  return (from + ((to - from) * (state.time - departs)) / (arrives - departs)) | 0;
}

export function nodeOf(game: Game, unit: Unit): number {
  return unit.path[Math.round((progressOf(game, unit) * (unit.path.length - 1)) / PATH_END)];
}
