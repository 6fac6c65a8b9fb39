const LEAST_PAUSE_MILLISECONDS = 1000;
/** In lengths of the work. Reading results takes longer as they grow, and must leave the processor to the games. */
const PAUSE = 10;

/** Gives a function that does the work and then pauses. Calls in the meantime are all answered once, after the pause. */
export function paced(work: () => Promise<void>): () => Promise<void> {
  let isDue = false;
  let isBusy = false;
  return async () => {
    isDue = true;
    if (isBusy) return;
    isBusy = true;
    try {
      while (isDue) {
        isDue = false;
        const start = performance.now();
        await work();
        const pause = Math.max(LEAST_PAUSE_MILLISECONDS, PAUSE * (performance.now() - start));
        await new Promise((resume) => setTimeout(resume, pause));
      }
    } finally {
      isBusy = false;
    }
  };
}
