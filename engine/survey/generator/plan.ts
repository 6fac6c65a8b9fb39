import { MAX_SIDE, MAX_STARTS, MIN_SIDE } from '../../map/map-data';
import type { SurveyContent } from '../content';

export const SYMMETRIES = ['none', 'mirror', 'rotate'] as const;

/** In percent: water of the map, and mountain and forest of the land. */
export const MOST_SHARES = { water: 80, mountain: 60, forest: 70 } as const;

export const MAX_SEED = 2 ** 32 - 1;

/** All that a generated map depends on, beside the mods. */
export interface MapPlan extends Record<keyof typeof MOST_SHARES, number> {
  width: number;
  height: number;
  players: number;
  seed: number;
  symmetry: (typeof SYMMETRIES)[number];
  landform: string;
  climate: string;
}

/** Why a plan gives no map. Its message is for the user. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}

export function chosen<Item extends { id: string }>(items: Item[], id: string, what: string): Item {
  const item = items.find((one) => one.id === id);
  if (!item) throw new Refusal(`There is no ${what} "${id}". Use ${items.map((one) => one.id).join(', ')}.`);
  return item;
}

/** With the shares that suit the landform. */
export function usualPlan({ landforms, climates }: SurveyContent, landform = landforms[0].id): MapPlan {
  const { water, mountain, forest } = chosen(landforms, landform, 'kind of map');
  const climate = climates[0].id;
  return {
    width: 128,
    height: 128,
    players: 4,
    seed: 1,
    symmetry: 'none',
    landform,
    climate,
    water,
    mountain,
    forest,
  };
}

export function checkPlan(plan: MapPlan): void {
  const ranges: [keyof MapPlan, number, number][] = [
    ['width', MIN_SIDE, MAX_SIDE],
    ['height', MIN_SIDE, MAX_SIDE],
    ['players', 1, MAX_STARTS],
    ['seed', 0, MAX_SEED],
    ['water', 0, MOST_SHARES.water],
    ['mountain', 0, MOST_SHARES.mountain],
    ['forest', 0, MOST_SHARES.forest],
  ];
  for (const [field, least, most] of ranges) {
    const value = plan[field] as number;
    if (!Number.isInteger(value) || value < least || value > most)
      throw new Refusal(`"${field}" must be a whole number from ${least} to ${most}.`);
  }
}
