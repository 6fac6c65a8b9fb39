import { NONE } from '../../map/lattice';
import type { Amount, Need, Step } from '../../mod/rule-types';
import { Due, NO_TICKET, schedule } from '../events';
import { type Game, isFinished, typeOf } from '../game';
import { trainSoldier } from '../military/garrison';
import type { Building, Unit } from '../state';
import { get } from '../store';
import { seconds } from '../time';
import { sendHome } from '../transport/travel';
import { createWare } from '../transport/wares';
import { createUnit } from '../units';
import { requestHiring } from './hiring';
import { releaseTarget, startMapWork } from './map-work';
import { emptyOutbox } from './outbox';
import { setRecipe } from './productivity';
import { chooseRecipe, firstMissing, fullestInput } from './recipe-choice';
import { releaseSenior } from './seniors';

/** Lets an idle building look for work at once. */
export function wakeBuilding(game: Game, building: Building): void {
  if (building.recipe !== NONE || !isFinished(building) || typeOf(game, building).recipes.length === 0)
    return;
  const wasUnstaffed = building.idle === 'noWorker';
  const recipe = chooseRecipe(game, building);
  building.ticket = NO_TICKET;
  if (recipe !== NONE) {
    setRecipe(game, building, recipe);
    // Its first step waits a tick, so that whatever woke it is never re-entered.
    building.ticket = schedule(game, 1, Due.building, building.id);
  } else if (needsRetry(game, building)) {
    building.ticket = schedule(game, seconds(game.settings.economy.RETRY_SECONDS), Due.building, building.id);
  }
  if (wasUnstaffed && building.idle !== 'noWorker')
    for (const { good } of building.inputs) order(game, building, good);
}

/** Deliveries and arrivals wake a building, but nothing tells it of changes in stock or on the map. */
function needsRetry(game: Game, building: Building): boolean {
  if (building.idle === 'notNeeded' || building.idle === 'nothingInReach') return true;
  if (building.idle !== 'noInput' && building.idle !== 'nobodyToTrain') return false;
  // The reason is that of one recipe, and another may wait for either.
  const { recipes } = typeOf(game, building);
  return recipes.length > 1 && recipes.some(({ when, works }) => when !== null || works.length > 0);
}

/** Runs steps until one takes time. */
export function continueRecipe(game: Game, building: Building): void {
  building.ticket = NO_TICKET;
  if (building.recipe !== NONE) {
    const { steps } = typeOf(game, building).recipes[building.recipe];
    while (building.step < steps.length) {
      const outcome = runStep(game, building, steps[building.step++]);
      if (outcome === 'running') return;
      if (outcome === 'failed') {
        abandonRecipe(game, building);
        return;
      }
    }
    for (const id of building.crew) gainExperience(game, get(game.state.units, id));
    setRecipe(game, building, NONE);
    if (releaseSenior(game, building)) requestHiring(game, building.owner);
  }
  wakeBuilding(game, building);
}

export function abandonRecipe(game: Game, building: Building): void {
  releaseTarget(game, building);
  setRecipe(game, building, NONE);
  wakeBuilding(game, building);
}

function runStep(game: Game, building: Building, step: Step): 'done' | 'running' | 'failed' {
  switch (step.kind) {
    case 'wait':
      building.ticket = schedule(game, seconds(step.seconds), Due.building, building.id);
      return 'running';
    case 'work':
      return startMapWork(game, building, step.work) ? 'running' : 'failed';
    case 'consume':
      return consume(game, building, step.needs) ? 'done' : 'failed';
    case 'train':
      return trainSoldier(game, building, step.level) ? 'done' : 'failed';
    case 'produce':
      produce(game, building, step.outputs);
      return 'done';
  }
}

function consume(game: Game, building: Building, needs: readonly Need[]): boolean {
  if (firstMissing(building, needs) !== NONE) return false;
  const { used } = game.state.players[building.owner].ledger;
  for (const need of needs) {
    for (let count = 0; count < need.count; count++) {
      const input = fullestInput(building, need);
      if (!input) return false;
      input.held--;
      used[input.good]++;
      order(game, building, input.good);
    }
  }
  return true;
}

function order(game: Game, building: Building, good: number): void {
  if (game.rules.goods[good].worker) requestHiring(game, building.owner);
  else game.router.balance(game, game.state.players[building.owner], good);
}

function produce(game: Game, building: Building, outputs: readonly Amount[]): void {
  const { owner } = building;
  building.producedAt = game.state.time;
  for (const { good, count } of outputs) {
    game.state.players[owner].ledger.made[good] += count;
    for (let made = 0; made < count; made++) {
      if (game.rules.goods[good].worker)
        sendHome(game, createUnit(game, owner, good, 'stock', building.node));
      else building.outbox.push(createWare(game, owner, good).id);
    }
  }
  emptyOutbox(game, building);
}

function gainExperience(game: Game, worker: Unit): void {
  const needed = game.rules.goods[worker.good].worker?.experience;
  if (needed === undefined || ++worker.experience < needed) return;
  promote(game, worker);
  // A post for a senior may be open.
  requestHiring(game, worker.owner);
}

export function promote(game: Game, unit: Unit): void {
  const { ledger } = game.state.players[unit.owner];
  const { becomes } = game.rules.goods[unit.good];
  if (becomes === NONE) return;
  ledger.used[unit.good]++;
  ledger.made[becomes]++;
  unit.good = becomes;
  unit.experience = 0;
}
