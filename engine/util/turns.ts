export type InTurn = <Result>(work: () => Result | Promise<Result>) => Promise<Result>;

/** Gives a function that runs one piece of work at a time. One that fails does not hold up the next. */
export function takingTurns(): InTurn {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const done = last.then(work);
    last = done.catch(() => {});
    return done;
  };
}
