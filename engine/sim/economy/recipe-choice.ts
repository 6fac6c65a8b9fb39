import { NONE } from '../../map/lattice';
import type { Need, Recipe } from '../../mod/rule-types';
import { type Game, typeOf } from '../game';
import { soldierInside } from '../military/garrison';
import type { Building, IdleReason, Input } from '../state';
import { get } from '../store';
import { holds } from './conditions';
import { inputFor } from './demand';
import { reserveTarget } from './map-work';

/**
 * The next recipe that can run from start to end, with its first map work reserved. Recipes take turns in their
 * listed order, but one that makes what an open post waits for goes first. With NONE, `idle` says why.
 */
export function chooseRecipe(game: Game, building: Building): number {
  const { recipes, crew } = typeOf(game, building);
  const vacant = building.crew.indexOf(NONE);
  if (building.paused) return stayIdle(building, 'paused', NONE);
  if (vacant !== NONE) return stayIdle(building, 'noWorker', crew[vacant]);
  // Somebody is on the way, so wares may follow.
  for (const id of building.crew)
    if (get(game.state.units, id).task !== 'inside') return stayIdle(building, 'none', NONE);
  if (building.outbox.length > 0) return stayIdle(building, 'outputBlocked', NONE);

  stayIdle(building, 'notNeeded', NONE);
  const first = firstToTry(game, building, recipes);
  for (let offset = 0; offset < recipes.length; offset++) {
    const index = (first + offset) % recipes.length;
    if (!canRun(game, building, recipes[index], index)) continue;
    stayIdle(building, 'none', NONE);
    building.nextRecipe = (index + 1) % recipes.length;
    return index;
  }
  return NONE;
}

function firstToTry(game: Game, building: Building, recipes: Recipe[]): number {
  const { lacking } = game.state.players[building.owner];
  for (let offset = 0; offset < recipes.length; offset++) {
    const index = (building.nextRecipe + offset) % recipes.length;
    for (const { good } of recipes[index].outputs) if (lacking[good] > 0) return index;
  }
  return building.nextRecipe;
}

function canRun(game: Game, building: Building, recipe: Recipe, index: number): boolean {
  if (recipe.when && !holds(game, building, recipe.when)) return false;
  for (const level of recipe.trains)
    if (!soldierInside(game, building, level)) return turnDown(building, 'nobodyToTrain', NONE);
  const missing = firstMissing(building, recipe.needs);
  if (missing !== NONE) return turnDown(building, 'noInput', missing);
  if (recipe.works.length > 0 && !reserveTarget(game, building, recipe.works[0])) {
    return turnDown(building, 'nothingInReach', index);
  }
  return true;
}

/** The first recipe that was wanted gives the reason. */
function turnDown(building: Building, reason: IdleReason, about: number): false {
  if (building.idle === 'notNeeded' || building.idle === 'nobodyToTrain') stayIdle(building, reason, about);
  return false;
}

function stayIdle(building: Building, reason: IdleReason, about: number): number {
  building.idle = reason;
  building.idleAbout = about;
  return NONE;
}

/** Of a need's alternatives, the one that there is most of; null if there is none. */
export function fullestInput(building: Building, need: Need): Input | null {
  let fullest: Input | null = null;
  for (const good of need.goods) {
    const input = inputFor(building, good);
    if (input.held > (fullest ? fullest.held : 0)) fullest = input;
  }
  return fullest;
}

/** Takes everything on trial and puts it back, since needs can share a good. */
export function firstMissing(building: Building, needs: readonly Need[]): number {
  if (needs.length === 0) return NONE;
  const taken: Input[] = [];
  let missing = NONE;
  for (const need of needs) {
    for (let count = 0; count < need.count && missing === NONE; count++) {
      const input = fullestInput(building, need);
      if (input) taken.push(input);
      if (input) input.held--;
      else missing = need.goods[0];
    }
  }
  for (const input of taken) input.held++;
  return missing;
}
