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
