/** A script has failed. It stops alone, and the game goes on. */
export class ScriptFault extends Error {
  override readonly name = 'ScriptFault';

  constructor(
    /** The script's path inside its mod. */
    readonly path: string,
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}

/** The lines of mods' scripts in a guest's stack trace, innermost first. */
export function placesInStack(stack: string): { path: string; line: number }[] {
  const frames = stack.replace(/at [^()\n]*\(/g, '(').matchAll(/(?:\(|at )([^()\n]+\.ts):(\d+)/g);
  return [...frames].map(([, path, line]) => ({ path, line: Number(line) }));
}

export const placeInStack = (stack: string): { path: string; line: number } | null =>
  placesInStack(stack).at(0) ?? null;

/** From whatever a script threw. With no line of any script on its stack, one of `lastStack` is blamed, or else `entry`. */
export function faultFrom(thrown: unknown, entry: string, cause?: string, lastStack = ''): ScriptFault {
  const { message, stack } = Object(thrown) as { message?: unknown; stack?: unknown };
  const { path, line } = (typeof stack === 'string' ? placeInStack(stack) : null) ??
    placeInStack(lastStack) ?? { path: entry, line: 1 };
  // With a full heap, not even the error can be made.
  const text = typeof message === 'string' ? message : thrown ? JSON.stringify(thrown) : 'out of memory';
  return new ScriptFault(path, line, (cause ?? text).slice(0, 1000));
}

/** What waits on a promise would never run, and what it throws would never be seen. */
export const NO_PROMISES =
  'a script cannot be async or use promises, which a save cannot hold; to wait, sleep or use a step or a timer';
