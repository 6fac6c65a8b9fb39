import { NONE } from '../../map/lattice';
import { grouped } from '../../util/collections';
import { durationOf, flowsOf, type Flows } from '../flows';
import type { BuildingType, Rules } from '../rule-types';

/** What a building does in a minute when it runs only some of its recipes. */
export interface Process extends Flows {
  type: BuildingType;
}

/**
 * A building passes over recipes that are not needed or lack inputs, so it can give its time to any of them.
 * Only those that nothing tells apart run as one round, and so does its map work, such as sowing and reaping.
 */
export function processesOf(rules: Rules, type: BuildingType, stepSeconds: number): Process[] {
  const tendsLand = type.recipes.some(({ works }) => works.some(({ walk }) => walk));
  const rounds = grouped(type.recipes, (recipe) => {
    if (tendsLand && recipe.works.length > 0) return 'land';
    const standsAlone = recipe.when !== null || recipe.trains.length > 0;
    return standsAlone ? recipe : JSON.stringify(recipe.needs);
  });
  return rounds.map((recipes) => {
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
