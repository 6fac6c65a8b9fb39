import { NONE } from '../../map/lattice';
import { loseCreature } from '../creatures/lairs';
import { requestHiring } from '../economy/hiring';
import { abandonRecipe } from '../economy/recipes';
import type { Game } from '../game';
import { notify } from '../notices';
import { roll } from '../random';
import type { Unit } from '../state';
import { get } from '../store';
import { loseUnit, nodeOf, walk } from '../units';
import { alertAlong } from './alerts';
import { discharge, fighterType, woundsOf } from './fighters';

export function withLuck({ state, settings }: Game, damage: number): number {
  const luck = Math.round(settings.war.LUCK_PERCENT);
  return (damage * (100 - luck + roll(state.dice, 2 * luck + 1))) / 100;
}

/** Hurts a fighter, or a worker at map work. It may not outlive this. */
export function wound(game: Game, victim: Unit, damage: number): void {
  const { health, armour } = fighterType(game, victim.good);
  victim.wounds =
    woundsOf(game, victim) + Math.max(1, Math.round((withLuck(game, damage) * (100 - armour)) / 100));
  if (victim.role === 'crew') frightenWorker(game, victim);
  if (victim.wounds >= health) fall(game, victim);
}

function frightenWorker(game: Game, worker: Unit): void {
  worker.restsSince = game.state.time;
  if (worker.task !== 'goOut' && worker.task !== 'work') return;
  const node = nodeOf(game, worker);
  notify(game, worker.owner, 'attacked', node);
  walk(game, worker, 'giveUp', worker.path.slice(0, worker.path.lastIndexOf(node) + 1).reverse());
  alertAlong(game, worker);
}

function fall(game: Game, unit: Unit): void {
  discharge(game, unit);
  if (unit.role === 'creature') {
    loseCreature(game, unit);
    return;
  }
  loseUnit(game, unit);
  requestHiring(game, unit.owner);
  if (unit.role !== 'crew') return;
  const home = get(game.state.buildings, unit.home);
  home.crew[home.crew.indexOf(unit.id)] = NONE;
  abandonRecipe(game, home);
}
