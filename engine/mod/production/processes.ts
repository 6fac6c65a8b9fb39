import { NONE } from '../../map/lattice';
import { durationOf, flowsOf, type Flows } from '../flows';
import type { BuildingType, Recipe, Rules } from '../rule-types';

/** What a building does in a minute when it runs only some of its recipes. */
export interface Process extends Flows {
  type: BuildingType;
}

/**
 * A building passes over recipes that are not needed or lack inputs, so it can give its time to any of them.
 * Only those that nothing tells apart run as one round, and so does its map work, such as sowing and reaping.
 */
export function processesOf(rules: Rules, type: BuildingType, stepSeconds: number): Process[] {
  const rounds = new Map<unknown, Recipe[]>();
  const tendsLand = type.recipes.some(({ works }) => works.some(({ walk }) => walk));
  for (const recipe of type.recipes) {
    const standsAlone = recipe.when !== null || recipe.trains.length > 0;
    const key =
      tendsLand && recipe.works.length > 0 ? 'land' : standsAlone ? recipe : JSON.stringify(recipe.needs);
    rounds.set(key, [...(rounds.get(key) ?? []), recipe]);
  }
  return [...rounds.values()].map((recipes) => {
    const flows = flowsOf({ ...type, recipes }, stepSeconds);
    const perMinute =
      60 /
      Math.max(
        1,
        recipes.reduce((sum, recipe) => sum + durationOf(recipe, stepSeconds), 0),
      );
    for (const level of recipes.flatMap(({ trains }) => trains)) {
      const { becomes } = rules.goods[level];
      flows.uses.push({ goods: [level], perMinute });
      if (becomes !== NONE) flows.makes.set(becomes, (flows.makes.get(becomes) ?? 0) + perMinute);
    }
    return { ...flows, type };
  });
}

/** All that can be reached from `starts`, themselves included. */
export function reach<Item>(starts: Iterable<Item>, next: (item: Item) => Iterable<Item>): Set<Item> {
  const found = new Set(starts);
  for (const item of found) for (const other of next(item)) found.add(other);
  return found;
}
