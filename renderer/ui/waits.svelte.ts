import type { Work } from '../../engine/map/work';
import { sliced } from './slices';

const PATIENCE_MILLISECONDS = 400;

class Wait {
  /** From 0 to 1; undefined while that is not known. */
  share = $state<number>();
  isCancellable = $state(true);
  readonly stop = new AbortController();

  constructor(readonly title: string) {}

  /** Does work in slices, and shows how far it is. Throws once the wait is cancelled. */
  through<Result>(work: Work<Result>): Promise<Result> {
    return sliced(work, (share) => {
      this.stop.signal.throwIfAborted();
      this.share = share;
    });
  }
}

/** What takes long, and has no place of its own to say so. */
class Waits {
  shown = $state.raw<Wait[]>([]);

  /** Shows progress if the work lasts. Gives undefined if it was cancelled and failed, as work should that heeds the signal. */
  async during<Result>(title: string, work: (wait: Wait) => Promise<Result>): Promise<Result | undefined> {
    const wait = new Wait(title);
    const { signal } = wait.stop;
    const timer = setTimeout(() => (this.shown = [...this.shown, wait]), PATIENCE_MILLISECONDS);
    const hide = (): void => {
      clearTimeout(timer);
      if (this.shown.includes(wait)) this.shown = this.shown.filter((other) => other !== wait);
    };
    signal.addEventListener('abort', hide);
    try {
      return await work(wait);
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      hide();
    }
  }

  /** For work that changes nothing, so that cancelling need only drop its result. */
  reading<Result>(title: string, work: (wait: Wait) => Promise<Result>): Promise<Result | undefined> {
    return this.during(title, (wait) => {
      const cancelled = new Promise<never>((_, reject) => wait.stop.signal.addEventListener('abort', reject));
      return Promise.race([work(wait), cancelled]);
    });
  }
}

export type { Wait };
export const waits = new Waits();
