import { entryFault } from '../../compile/resolver';
import { isInStock, itemId } from '../economy';
import type { LintRule } from '../lint-rule';
import { unmadeNeeds } from '../unmade-needs';

/** A worker is made from a tool that the tribe cannot make. */
export const toolSources: LintRule = (context) => {
  const { rules, economies, error, warn } = context;
  for (const economy of economies) {
    for (const { need, task, entry } of unmadeNeeds(context, economy, ({ kind }) => kind === 'hire')) {
      const tool = itemId(rules, need.goods[0]);
      const isStocked = isInStock(economy, need) || isInStock(economy, { goods: task.yields, count: 1 });
      const who = entry === task.entry ? 'this worker' : `the worker "${task.entry.id}"`;
      const lack = `nothing of "${economy.tribe.entry.id}" makes${isStocked ? ' once the stock is used up' : ''}`;
      const suggestion = `Add a recipe with the output "${tool}" to one of the tribe's buildings, or take it out of the worker's "cost".`;
      (isStocked ? warn : error)(
        entryFault(entry, `${who} needs the tool "${tool}", which ${lack}`, { word: tool, suggestion }),
      );
    }
  }
};
