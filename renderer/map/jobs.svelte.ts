import type { Work } from '../../engine/map/work';
import { inNextTask, SLICE_MILLISECONDS } from '../ui/slices';
import { showError } from '../ui/toasts.svelte';

interface Job {
  title: string;
  work: Work<unknown>;
}

/** Does jobs in order, in slices between which the page goes on. A short one is done before `add` returns. */
export class Jobs {
  /** The one in hand, if it did not fit into one slice. */
  current = $state.raw<{ title: string; share: number; isCancelled: boolean }>();
  #queue: Job[] = [];
  #isCancelled = false;
  #isWorking = false;

  add(title: string, work: Work<unknown>): void {
    if (this.#queue.push({ title, work }) === 1) this.#workOn();
  }

  /** Like `add`, for a caller whose own task is long already. */
  addForLater(title: string, work: Work<unknown>): void {
    if (this.#queue.push({ title, work }) === 1) this.#workOn(0);
  }

  /** Asks the one in hand to stop, and drops those that wait. */
  cancel(): void {
    this.#isCancelled = this.#queue.length > 0;
    this.#queue = this.#queue.slice(0, 1);
  }

  /** For whatever cannot wait for them. */
  finishNow(): void {
    if (this.#queue.length > 0) this.#workOn(Infinity);
  }

  #workOn(milliseconds = SLICE_MILLISECONDS): void {
    if (this.#isWorking) return;
    this.#isWorking = true;
    const end = performance.now() + milliseconds;
    let share = 0;
    while (this.#queue.length > 0 && performance.now() < end) {
      const step = this.#step(this.#queue[0]);
      share = step ?? 0;
      if (step !== undefined) continue;
      this.#queue.shift();
      this.#isCancelled = false;
    }
    this.#isWorking = false;
    const job = this.#queue.at(0);
    this.current = job && { title: job.title, share, isCancelled: this.#isCancelled };
    if (job) inNextTask(() => this.#workOn());
  }

  /** Undefined once it is over. */
  #step({ work }: Job): number | undefined {
    try {
      const step = work.next(this.#isCancelled);
      return step.done ? undefined : step.value;
    } catch (error) {
      showError(error);
      return undefined;
    }
  }
}
