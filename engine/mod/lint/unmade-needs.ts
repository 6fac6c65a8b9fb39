import type { Origin } from '../content';
import type { Need } from '../rule-types';
import { type Economy, isMade, type Task } from './economy';
import type { LintContext } from './lint-rule';

export interface UnmadeNeed {
  need: Need;
  task: Task;
  /** The entry to blame. */
  entry: Origin;
}

/** What a tribe needs and cannot make, each once, and if possible where the linted mod asks for it. */
export function unmadeNeeds(
  { isOwn }: LintContext,
  economy: Economy,
  counts: (task: Task) => boolean,
): UnmadeNeed[] {
  const tribe = economy.tribe.entry;
  const found = new Map<string, UnmadeNeed>();
  for (const task of economy.tasks.filter(counts)) {
    for (const need of task.needs.filter((candidate) => !isMade(economy, candidate))) {
      const known = found.get(need.goods.join());
      if (known && (isOwn(known.task.entry) || !isOwn(task.entry))) continue;
      const entry = !isOwn(task.entry) && isOwn(tribe) ? tribe : task.entry;
      found.set(need.goods.join(), { need, task, entry });
    }
  }
  return [...found.values()];
}
