import { NONE } from '../../map/lattice';
import type { FighterType } from '../../mod/compile/compile-war';
import type { Game } from '../game';
import { PATH_END, type Task, type Unit } from '../state';
import { drop, get } from '../store';
import { seconds } from '../time';
import { nodeOf, setCourse, startTask, walkingTicks } from '../units';
import { alertAlong } from './alerts';

export const fighterType = ({ rules }: Game, good: number): FighterType => rules.war.fighters[good];

export const turnTicks = ({ settings }: Game): number => seconds(settings.war.TURN_SECONDS);

/** Creatures, whose owner is NONE, are against all players and at peace with each other. */
export function areEnemies({ state: { players } }: Game, one: number, other: number): boolean {
  return one !== other && (one === NONE || other === NONE || players[one].team !== players[other].team);
}

/** Healing needs no events: it follows from how long the unit has rested. */
export function woundsOf(game: Game, { wounds, restsSince, good }: Unit): number {
  if (wounds === 0 || restsSince === NONE) return wounds;
  const share = (game.state.time - restsSince) / seconds(game.settings.war.HEAL_SECONDS);
  return Math.max(0, wounds - Math.floor(share * fighterType(game, good).health));
}

export const healthOf = (game: Game, unit: Unit): number =>
  fighterType(game, unit.good).health - woundsOf(game, unit);

export const healthPercent = (game: Game, unit: Unit): number =>
  Math.ceil((healthOf(game, unit) * 100) / fighterType(game, unit.good).health);

/** The damage that it deals before it falls, against a fixed opponent. So strengths add up. */
export function strengthAt(game: Game, good: number, health = fighterType(game, good).health): number {
  const { attack, armour } = fighterType(game, good);
  return Math.ceil((health * attack) / (100 - armour));
}

export const strengthOf = (game: Game, unit: Unit): number =>
  strengthAt(game, unit.good, healthOf(game, unit));

/** The soldiers in the field, and the creatures that are awake. */
export const fightersOf = ({ state }: Game): Unit[] => state.fighters.map((id) => get(state.units, id));

/** From here on it takes turns, the first after `ticks`. */
export function enlist(game: Game, unit: Unit, ticks: number): void {
  unit.wounds = woundsOf(game, unit);
  unit.restsSince = NONE;
  unit.givesUpAt = game.state.time + seconds(game.settings.war.GIVE_UP_SECONDS);
  game.state.fighters.push(unit.id);
  stand(game, unit, 'wait', ticks);
  alertAlong(game, unit);
}

export function discharge({ state }: Game, unit: Unit): void {
  drop(state.fighters, unit.id);
  unit.facing = NONE;
}

export function stand(game: Game, unit: Unit, task: Task, ticks: number, facing = NONE): void {
  setCourse(game, unit, [nodeOf(game, unit)], 0, 0, ticks);
  unit.facing = facing;
  startTask(game, unit, task, ticks);
}

/** A `march` is long and can be interrupted. A `step` is short, and its end counts as taken. */
export function move(game: Game, unit: Unit, task: 'march' | 'step', path: number[], facing = NONE): void {
  const ticks = Math.ceil((walkingTicks(game, path) * 100) / fighterType(game, unit.good).speed);
  setCourse(game, unit, path, 0, PATH_END, ticks);
  unit.facing = facing;
  startTask(game, unit, task, ticks);
  alertAlong(game, unit);
}

/** Stops a march, so that the marcher looks around. */
export function halt(game: Game, unit: Unit): void {
  if (unit.task === 'march') stand(game, unit, 'wait', turnTicks(game));
}

/** Where it stands, or is about to. */
export function placeOf(game: Game, unit: Unit): number {
  return unit.task === 'step' ? unit.path[unit.path.length - 1] : nodeOf(game, unit);
}
