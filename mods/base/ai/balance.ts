import { type Counts, type GoodId, type Survey, table, tribe } from 'waystead';
import { entries, MATERIALS, TYPES } from './roles';

const T = table('ai/manage-economy');

/** Per minute, with construction sites counted as if they were finished. Keys are goods, and needs on the map. */
export interface Balance {
  supply: Counts<string>;
  demand: Counts<string>;
  /** The inputs of the buildings that stand, each as the goods that will do. */
  inputs: GoodId[][];
}

// Outposts are left out: what they use is a goal of its own.
const FLOWS = TYPES.filter((type) => type.territory === 0)
  .map(({ id, makes, renews, uses, gathers }) => ({
    id,
    gives: [...entries<string>(makes), ...entries(renews)].map(([good, rate]) => ({ good, rate })),
    // Who restocks a thing has to find it, but uses none up.
    gathers: gathers.filter(({ key }) => !renews[key]),
    uses: uses.filter(({ goods }) => !goods.includes(tribe.settler)),
  }))
  .filter(({ gives, uses }) => gives.length + uses.length > 0);

/** Construction counts as a demand of `buildingPace` average buildings a minute. */
export function balanceOf(survey: Survey, buildingPace: number): Balance {
  const supply: Counts<string> = {};
  const demand: Counts<string> = {};
  const inputs: GoodId[][] = [];
  const choices: { goods: GoodId[]; rate: number }[] = [];
  for (const { id, gives, gathers, uses } of FLOWS) {
    const count = survey.buildings[id];
    if (!count) continue;
    const able = count.total - count.stalled;
    for (const { good, rate } of gives) supply[good] = (supply[good] ?? 0) + able * rate;
    for (const { key, perMinute } of gathers) demand[key] = (demand[key] ?? 0) + count.total * perMinute;
    for (const { goods, perMinute } of uses) {
      const rate = (able - count.resting) * perMinute * T.USUAL_LOAD;
      if (!(goods[0] in demand) || goods.length > 1) inputs.push(goods);
      if (goods.length > 1) choices.push({ goods, rate });
      else demand[goods[0]] = (demand[goods[0]] ?? 0) + rate;
    }
  }
  // Where any of several goods will do, each is used in proportion to its supply.
  for (const { goods, rate } of choices) {
    let total = 0;
    for (const good of goods) total += supply[good] ?? 0;
    for (const good of goods) {
      demand[good] =
        (demand[good] ?? 0) + rate * (total > 0 ? (supply[good] ?? 0) / total : 1 / goods.length);
    }
  }
  for (const [ware, each] of MATERIALS) demand[ware] = (demand[ware] ?? 0) + each * buildingPace;
  return { supply, demand, inputs };
}

/** What is left over per minute of some goods together. A pile in stock counts as a flow while it lasts. */
export function spare({ supply, demand }: Balance, survey: Survey, goods: GoodId[]): number {
  let total = 0;
  for (const good of goods) {
    const pile = (survey.stock[good] ?? 0) - T.WORKING_STOCK;
    total += (supply[good] ?? 0) - (demand[good] ?? 0) + (pile > 0 ? pile / T.STOCK_MINUTES : 0);
  }
  return total;
}
