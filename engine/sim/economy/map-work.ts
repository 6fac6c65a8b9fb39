import { footingAt } from '../../map/build-space';
import { NONE, rightTriangle } from '../../map/lattice';
import type { Work } from '../../mod/rule-types';
import { Due, schedule } from '../events';
import { type Game, typeOf } from '../game';
import { alertAlong } from '../military/alerts';
import { pick, roll } from '../random';
import type { Building, Unit } from '../state';
import { get } from '../store';
import { seconds } from '../time';
import { holdTask, startTask, walk } from '../units';
import { findTarget, pathToTarget, suitsWork } from './map-targets';
import { setObject } from './objects';
import { abandonRecipe, continueRecipe } from './recipes';

/** True if the work can go ahead, which it also can on the chance that empty ground still yields. */
export function reserveTarget(game: Game, building: Building, work: Work): boolean {
  building.target = findTarget(game, building, work);
  if (building.target === NONE) return !work.walk && roll(game.state.dice, 100) < work.whenEmpty;
  game.state.reserved[building.target] = 1;
  return true;
}

export function releaseTarget(game: Game, building: Building): void {
  if (building.target !== NONE) game.state.reserved[building.target] = 0;
  building.target = NONE;
}

export function startMapWork(game: Game, building: Building, work: Work): boolean {
  const isFirst = work === typeOf(game, building).recipes[building.recipe].works[0];
  if (!isFirst && !reserveTarget(game, building, work)) return false;
  if (!work.walk) {
    if (building.target !== NONE && !applyWork(game, building, work)) return false;
    building.ticket = schedule(game, seconds(work.seconds), Due.building, building.id);
    return true;
  }
  const path = pathToTarget(game, building, work);
  if (!path) return false;
  const worker = get(game.state.units, building.crew[0]);
  walk(game, worker, 'goOut', path);
  alertAlong(game, worker);
  return true;
}

function currentWork(game: Game, building: Building): Work {
  const step = typeOf(game, building).recipes[building.recipe].steps[building.step - 1];
  if (step.kind !== 'work') throw new Error('a worker is out, but its building is not at map work');
  return step.work;
}

export function reachTarget(game: Game, worker: Unit): void {
  const building = get(game.state.buildings, worker.home);
  startTask(game, worker, 'work', seconds(currentWork(game, building).seconds));
}

export function finishMapWork(game: Game, worker: Unit): void {
  const building = get(game.state.buildings, worker.home);
  const succeeded = applyWork(game, building, currentWork(game, building));
  walk(game, worker, succeeded ? 'comeBack' : 'giveUp', worker.path.toReversed());
  alertAlong(game, worker);
}

export function returnFromWork(game: Game, worker: Unit): void {
  const building = get(game.state.buildings, worker.home);
  const succeeded = worker.task === 'comeBack';
  holdTask(worker, 'inside');
  if (succeeded) continueRecipe(game, building);
  else abandonRecipe(game, building);
}

/** False if the target has changed since it was chosen. */
function applyWork(game: Game, building: Building, work: Work): boolean {
  const { state } = game;
  const node = building.target;
  releaseTarget(game, building);
  if (!suitsWork(game, work, node)) return false;
  switch (work.action) {
    case 'take':
      if (work.find === 'object') setObject(game, node, NONE);
      else if (roll(state.dice, work.yield) === 0) state.amounts[node]--;
      break;
    case 'transform':
      setObject(game, node, work.objects[state.objects[node]]);
      break;
    case 'place':
      setObject(game, node, chooseForGround(game, work.objects, node));
      break;
    case 'restock': {
      const { maxAmount } = game.rules.content.resources[work.resource];
      state.amounts[node] = Math.min(maxAmount, state.amounts[node] + work.value);
      break;
    }
    case 'terrain':
      changeTerrain(game, node, work.value);
  }
  return true;
}

function chooseForGround({ state, rules }: Game, choices: readonly number[], node: number): number {
  const { terrains, objects } = rules.content;
  const { tags } = terrains[state.terrains[rightTriangle(node)]];
  const atHome = choices.filter((object) => objects[object].prefers.some((tag) => tags.includes(tag)));
  return pick(state.dice, atHome.length > 0 ? atHome : choices);
}

export function changeTerrain({ state, lattice, ground, rules }: Game, node: number, terrain: number): void {
  for (const triangle of lattice.trianglesAround(node)) state.terrains[triangle] = terrain;
  for (const near of lattice.disc(node, 1))
    ground.footings[near] = footingAt(lattice, state.terrains, rules.content, near);
}
