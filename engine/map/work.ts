/**
 * A job that can be done a slice at a time. After each it yields the share that is done, and is told
 * whether the user has asked to stop. Only what is wrapped in `unlessCancelled` heeds that.
 */
export type Work<Result = void> = Generator<number, Result, boolean | undefined>;

/** Hears the share that is done, of a job that runs in one go. */
export type Progress = (share: number) => void;

/** Does it all at once. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Visits the numbers below `count`. A slice of `size` of them should take well under a millisecond. */
export function* inSlices(count: number, size: number, visit: (index: number) => void): Work {
  for (let first = 0; first < count; first += size) {
    if (first > 0) yield first / count;
    for (let index = first; index < Math.min(count, first + size); index++) visit(index);
  }
}

/** For the part of a larger job that lies between two shares of it. */
export function* between<Result>(from: number, to: number, work: Work<Result>): Work<Result> {
  let step = work.next();
  while (!step.done) step = work.next(yield from + (to - from) * step.value);
  return step.value;
}

/** Drops the work where it is, and gives undefined, once the user asks to stop. */
export function* unlessCancelled<Result>(work: Work<Result>): Work<{ result: Result } | undefined> {
  for (;;) {
    const step = work.next();
    if (step.done) return { result: step.value };
    if (yield step.value) return undefined;
  }
}
