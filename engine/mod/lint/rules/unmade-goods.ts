import { entryFault } from '../../compile/resolver';
import { isInStock, itemId } from '../economy';
import type { LintRule } from '../lint-rule';
import { unmadeNeeds } from '../unmade-needs';

/** A building needs a ware or a worker that its tribe cannot make. */
export const unmadeGoods: LintRule = (context) => {
  const { rules, economies, error, warn } = context;
  for (const economy of economies) {
    const tribe = economy.tribe.entry.id;
    for (const { need, task, entry } of unmadeNeeds(context, economy, ({ kind }) => kind !== 'hire')) {
      const { id, worker } = rules.goods[need.goods[0]];
      const wanted = worker
        ? `the worker "${id}"`
        : need.goods.map((good) => `"${itemId(rules, good)}"`).join(' or ');
      const who = entry === task.entry ? 'it' : `"${task.entry.id}"`;
      const suggestion = worker
        ? `Give "${id}" a "cost", or a building of the tribe a recipe with that output.`
        : `Add a building that makes it to the tribe's "buildings", or use another ware.`;
      const isStocked = isInStock(economy, need);
      const lack = isStocked
        ? `runs out, since nothing of "${tribe}" makes more`
        : `nothing of "${tribe}" makes`;
      const fault = entryFault(entry, `${who} needs ${wanted}, which ${lack}`, { word: id, suggestion });
      (isStocked ? warn : error)(fault);
    }
  }
};
