import { NONE } from '../../map/lattice';
import type { Game } from '../game';
import type { Building } from '../state';
import { seconds } from '../time';

const FULL = 1_000_000;

/** Starts a recipe, or with NONE ends one. */
export function setRecipe(game: Game, building: Building, recipe: number): void {
  building.activity = activityNow(game, building);
  building.activityAt = game.state.time;
  building.recipe = recipe;
  building.step = 0;
}

/** The percentage of recent time that a building spent working. */
export function productivity(game: Game, building: Building): number {
  return Math.round((activityNow(game, building) * 100) / FULL);
}

// A moving average that is only brought up to date when work starts or stops.
function activityNow({ state, settings }: Game, { activity, activityAt, recipe }: Building): number {
  const weight = Math.min(1, (state.time - activityAt) / seconds(settings.economy.PRODUCTIVITY_SECONDS));
  return (activity + ((recipe === NONE ? 0 : FULL) - activity) * weight) | 0;
}
