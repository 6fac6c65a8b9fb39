import { setFlagsFromString } from 'node:v8';
import { rulesOf } from '../../lab/match';
import { createMap, MIN_SIDE } from '../../map/map-data';
import type { Content } from '../../mod/content';
import { newGame } from '../../sim/new-game';

let isPrepared = false;

/** Compiling the engine costs as much as a whole game. Called before a thread's first one, this halves that. */
export function prepareCompiler(content: Content): void {
  if (isPrepared) return;
  isPrepared = true;
  // The engine's time is spread over hundreds of small functions, so making their code larger costs more than it gains.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=300');
  setFlagsFromString('--no-turbo-loop-peeling');
  // An inlined `map` gives another kind of array than the built-in one, and all code that meets it is compiled again.
  setFlagsFromString('--no-turbo-inline-array-builtins');
  // The collector's helper threads would take time from other games.
  setFlagsFromString('--no-parallel-scavenge');
  // V8 settles an object literal's layout at its second use, and then drops all code that relied on the first.
  const map = createMap({ width: MIN_SIDE, height: MIN_SIDE, wrapX: false, wrapY: false }, 0);
  newGame(rulesOf(content), map, [], 0, 'table');
}
