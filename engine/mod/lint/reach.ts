import type { Need } from '../rule-types';
import { type Economy, isInStock, isMade, type Task } from './economy';

/** Follows what a tribe can get, from its stock on. What nothing makes counts as given, since other rules report it. */
export class Reach {
  /** Each task's needs that are not yet met. */
  readonly #open = new Map<Task, Set<Need>>();
  readonly #waiting = new Map<number, [Task, Need][]>();

  constructor(economy: Economy) {
    for (const task of economy.tasks) {
      const needs = task.needs.filter((need) => !isInStock(economy, need) && isMade(economy, need));
      this.#open.set(task, new Set(needs));
      for (const need of needs) {
        for (const item of need.goods) {
          if (!this.#waiting.get(item)?.push([task, need])) this.#waiting.set(item, [[task, need]]);
        }
      }
    }
    this.grant(economy.tasks.flatMap((task) => (this.lackOf(task) ? [] : task.yields)));
  }

  /** The first need that holds a task up. */
  lackOf(task: Task): Need | undefined {
    const [first] = this.#open.get(task) ?? [];
    return first;
  }

  /** Takes the items as there, with all that follows from them. */
  grant(items: number[]): void {
    const queue = [...items];
    for (const item of queue) {
      for (const [task, need] of this.#waiting.get(item) ?? []) {
        if (this.#open.get(task)?.delete(need) && !this.lackOf(task)) queue.push(...task.yields);
      }
      this.#waiting.delete(item);
    }
  }
}
