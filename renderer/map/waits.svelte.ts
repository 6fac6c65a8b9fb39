const PATIENCE_MILLISECONDS = 400;

interface Wait {
  title: string;
  cancel: () => void;
}

/** What the host is slow to do with a map. */
class Waits {
  shown = $state.raw<Wait[]>([]);

  /** Shows progress if the work lasts. Gives undefined if it was cancelled and failed, as work should that heeds the signal. */
  async during<Result>(
    title: string,
    work: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result | undefined> {
    const stop = new AbortController();
    const hide = (): void => {
      clearTimeout(timer);
      if (this.shown.includes(wait)) this.shown = this.shown.filter((other) => other !== wait);
    };
    const wait = {
      title,
      cancel() {
        hide();
        stop.abort();
      },
    };
    const timer = setTimeout(() => (this.shown = [...this.shown, wait]), PATIENCE_MILLISECONDS);
    try {
      return await work(stop.signal);
    } catch (error) {
      if (stop.signal.aborted) return undefined;
      throw error;
    } finally {
      hide();
    }
  }

  /** For work that changes nothing, so that cancelling need only drop its result. */
  reading<Result>(title: string, work: () => Promise<Result>): Promise<Result | undefined> {
    return this.during(title, async (signal) => {
      const result = await work();
      signal.throwIfAborted();
      return result;
    });
  }
}

export const waits = new Waits();
