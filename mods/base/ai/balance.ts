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

/** Equal lists of goods are one object, so that they can be told apart quickly. */
const LISTS = Object.fromEntries(TYPES.flatMap(({ uses }) => uses.map(({ goods }) => [goods.join(), goods])));

// Outposts are left out: what they use is a goal of its own.
const FLOWS = TYPES.filter((type) => type.territory === 0)
  .map(({ id, makes, renews, uses, gathers }) => ({
    id,
    gives: [...entries<string>(makes), ...entries(renews)].map(([good, rate]) => ({ good, rate })),
    // Who restocks a thing has to find it, but uses none up.
    gathers: gathers.filter(({ key }) => !renews[key]),
    uses: uses
      .filter(({ goods }) => !goods.includes(tribe.settler))
      .map(({ goods, perMinute }) => ({ goods: LISTS[goods.join()], perMinute })),
  }))
  .filter(({ gives, uses }) => gives.length + uses.length > 0);

/** Construction counts as a demand of `buildingPace` average buildings a minute. */
export function balanceOf({ buildings, stalled, resting }: Survey, buildingPace: number): Balance {
  const supply: Counts<string> = {};
  const demand: Counts<string> = {};
  const inputs: GoodId[][] = [];
  const choices: { goods: GoodId[]; rate: number }[] = [];
  // This runs often, and the interpreter is slow to start a `for…of` over a short list.
  for (const { id, gives, gathers, uses } of FLOWS) {
    const total = buildings[id];
    if (!total) continue;
    const able = total - (stalled[id] ?? 0);
    for (let at = gives.length; at-- > 0;) {
      const { good, rate } = gives[at];
      supply[good] = (supply[good] ?? 0) + able * rate;
    }
    for (let at = gathers.length; at-- > 0;) {
      const { key, perMinute } = gathers[at];
      demand[key] = (demand[key] ?? 0) + total * perMinute;
    }
    for (let at = 0; at < uses.length; at++) {
      const { goods, perMinute } = uses[at];
      const rate = (able - (resting[id] ?? 0)) * perMinute * T.USUAL_LOAD;
      if (goods.length > 1) {
        const known = choices.find((choice) => choice.goods === goods);
        if (known) known.rate += rate;
        else choices.push({ goods, rate });
      } else {
        if (demand[goods[0]] === undefined) inputs.push(goods);
        demand[goods[0]] = (demand[goods[0]] ?? 0) + rate;
      }
    }
  }
  // Where any of several goods will do, each is used in proportion to its supply.
  for (const { goods, rate } of choices) {
    inputs.push(goods);
    let total = 0;
    for (const good of goods) total += supply[good] ?? 0;
    for (const good of goods) {
      demand[good] =
        (demand[good] ?? 0) + rate * (total > 0 ? (supply[good] ?? 0) / total : 1 / goods.length);
    }
  }
  for (const { ware, each } of MATERIALS) demand[ware] = (demand[ware] ?? 0) + each * buildingPace;
  return { supply, demand, inputs };
}

/** What is left over per minute of some goods together. A pile in stock counts as a flow while it lasts. */
export function spare({ supply, demand }: Balance, survey: Survey, goods: GoodId[]): number {
  let total = 0;
  for (let at = goods.length; at-- > 0;) {
    const good = goods[at];
    const pile = (survey.stock[good] ?? 0) - T.WORKING_STOCK;
    total += (supply[good] ?? 0) - (demand[good] ?? 0) + (pile > 0 ? pile / T.STOCK_MINUTES : 0);
  }
  return total;
}
