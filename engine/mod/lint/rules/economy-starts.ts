import { entryFault } from '../../compile/resolver';
import type { Need } from '../../rule-types';
import { type Economy, itemId, type Task } from '../economy';
import type { LintRule } from '../lint-rule';
import { Reach } from '../reach';

interface Link {
  item: number;
  count: number;
  maker: Task;
}

/** Something can only be made once it is there already, and the stock has too little of it. */
export const economyStarts: LintRule = ({ rules, economies, error }) => {
  for (const economy of economies) {
    const reach = new Reach(economy);
    for (const task of economy.tasks) {
      for (let lack = reach.lackOf(task); lack; lack = reach.lackOf(task)) {
        const circle = circleBehind(lack, economy, reach);
        // Wares have the lowest numbers, and buildings, which cannot be stocked, the highest.
        const first = circle.reduce((a, b) => (b.item < a.item ? b : a));
        const at = circle.indexOf(first);
        const id = itemId(rules, first.item);
        const steps = [...circle.slice(at), ...circle.slice(0, at)].map(({ item, maker }) => {
          const name = `"${itemId(rules, item)}"`;
          return maker.kind === 'recipe' ? `making ${name} in "${maker.entry.id}"` : `getting ${name}`;
        });
        const chain = `${steps[0]} needs ${[...steps.slice(1).map((step) => step.replace(/^getting /, '')), `${first.count} "${id}"`].join(', which needs ')}`;
        const reason = `the economy cannot start from its stock: ${chain}, and the stock has ${economy.stock.get(first.item) ?? 0}`;
        const suggestion = `Put at least ${first.count} "${id}" in the "stock", or add another way to make it.`;
        error(entryFault(economy.tribe.entry, reason, { word: 'stock', suggestion }));
        reach.grant([first.item]);
      }
    }
  }
};

/** Every maker of what is lacking lacks something too, so following them has to come round. */
function circleBehind(start: Need, { makers }: Economy, reach: Reach): Link[] {
  const links: Link[] = [];
  const positions = new Map<number, number>();
  for (let need: Need | undefined = start; need;) {
    const item: number = need.goods.find((good) => makers.has(good)) ?? need.goods[0];
    const position = positions.get(item);
    if (position !== undefined)
      return [{ ...links[position], count: need.count }, ...links.slice(position + 1)];
    const [maker]: Task[] = makers.get(item) ?? [];
    positions.set(item, links.push({ item, count: need.count, maker }) - 1);
    need = reach.lackOf(maker);
  }
  throw new Error('a task that lacks nothing was not followed');
}
