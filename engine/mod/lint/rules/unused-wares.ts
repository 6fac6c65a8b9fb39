import { entryFault } from '../../compile/resolver';
import type { LintRule } from '../lint-rule';

/** A ware is made and never used, or is in no economy at all. */
export const unusedWares: LintRule = ({ content, rules, economies, isOwn, warn }) => {
  if (economies.length === 0) return;
  const inPlay = new Set<number>();
  for (const { tribe, tasks, makers } of economies) {
    const used = new Set(tasks.flatMap(({ needs }) => needs.flatMap(({ goods }) => goods)));
    for (const item of [...used, ...makers.keys()]) inPlay.add(item);
    for (const [item, [{ entry }]] of makers) {
      if (item < 0 || item >= content.wares.length || used.has(item)) continue;
      const { id } = rules.goods[item];
      const suggestion = `Make it the input of a recipe, or part of a "cost". Otherwise it only fills the warehouses.`;
      warn(
        entryFault(entry, `it makes "${id}", which nothing of "${tribe.entry.id}" uses`, {
          word: id,
          suggestion,
        }),
      );
    }
  }
  for (const [index, ware] of content.wares.entries()) {
    if (inPlay.has(index) || !isOwn(ware)) continue;
    const suggestion = `Give it recipes, in buildings that a tribe lists, or remove it.`;
    warn(entryFault(ware, 'no tribe makes or uses this ware', { suggestion }));
  }
};
