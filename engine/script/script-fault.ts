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

/** The innermost line of a mod's script in a guest's stack trace. */
export function placeInStack(stack: string): { path: string; line: number } | null {
  const frame = /(?:\(|at )([^()\n]+\.ts):(\d+)/.exec(stack.replace(/at [^()\n]*\(/g, '('));
  return frame && { path: frame[1], line: Number(frame[2]) };
}

/** From whatever a script threw. `entry` is blamed when no line of any script is on the stack. */
export function faultFrom(thrown: unknown, entry: string, cause?: string): ScriptFault {
  const { message, stack } = Object(thrown) as { message?: unknown; stack?: unknown };
  const { path, line } = (typeof stack === 'string' ? placeInStack(stack) : null) ?? { path: entry, line: 1 };
  // With a full heap, not even the error can be made.
  const text = typeof message === 'string' ? message : thrown ? JSON.stringify(thrown) : 'out of memory';
  return new ScriptFault(path, line, (cause ?? text).slice(0, 1000));
}
