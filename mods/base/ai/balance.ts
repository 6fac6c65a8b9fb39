import { type Counts, type GoodId, type Survey, table, tribe } from 'waystead';
import { entries } from './roles';

const T = table('ai/manage-economy');

/** Per minute, with construction sites counted as if they were finished. Keys are goods, and needs on the map. */
export interface Balance {
  supply: Counts;
  demand: Counts;
}

export function balanceOf(survey: Survey): Balance {
  const supply: Counts = {};
  const demand: Counts = {};
  const choices: { goods: GoodId[]; rate: number }[] = [];
  for (const id in survey.buildings) {
    const { makes, renews, uses, gathers, garrison } = tribe.buildings[id];
    const count = survey.buildings[id];
    if (!count || garrison > 0) continue;
    const able = count.total - count.stalled;
    for (const good in makes) add(supply, good, able * (makes[good] ?? 0));
    for (const [need, rate] of entries(renews)) add(supply, need, able * rate);
    for (const { key, perMinute } of gathers) add(demand, key, count.total * perMinute);
    for (const { goods, perMinute } of uses) {
      const rate = (able - count.resting) * perMinute * T.USUAL_LOAD;
      if (goods.length === 1) add(demand, goods[0], rate);
      else choices.push({ goods, rate });
    }
  }
  // Where any of several goods will do, each is used in proportion to its supply.
  for (const { goods, rate } of choices) {
    const total = goods.reduce((sum, good) => sum + (supply[good] ?? 0), 0);
    for (const good of goods)
      add(demand, good, rate * (total > 0 ? (supply[good] ?? 0) / total : 1 / goods.length));
  }
  return { supply, demand };
}

/** What is left over per minute of some goods together. A pile in stock counts as a flow while it lasts. */
export function spare({ supply, demand }: Balance, survey: Survey, goods: GoodId[]): number {
  let total = 0;
  for (const good of goods) {
    const pile = Math.max(0, (survey.stock[good] ?? 0) - T.WORKING_STOCK);
    total += (supply[good] ?? 0) - (demand[good] ?? 0) + pile / T.STOCK_MINUTES;
  }
  return total;
}

function add(counts: Counts, key: string, amount: number): void {
  counts[key] = (counts[key] ?? 0) + amount;
}
