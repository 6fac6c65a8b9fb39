/** V8's settings for a thread that plays games. */
export const COMPILER_FLAGS = [
  // The engine's time is spread over hundreds of small functions, so making their code larger costs more than it gains.
  '--max-inlined-bytecode-size-cumulative=300',
  '--no-turbo-loop-peeling',
  // An inlined `map` gives another kind of array than the built-in one, and all code that meets it is compiled again.
  '--no-turbo-inline-array-builtins',
  // The collector's helper threads would take time from other games.
  '--no-parallel-scavenge',
];
