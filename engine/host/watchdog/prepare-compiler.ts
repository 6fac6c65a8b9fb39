import { setFlagsFromString } from 'node:v8';
import { rulesOf } from '../../lab/match';
import { createMap, MIN_SIDE } from '../../map/map-data';
import type { Content } from '../../mod/content';
import { newGame } from '../../sim/new-game';
import { COMPILER_FLAGS } from './compiler-flags';

let isPrepared = false;

/** Compiling the engine costs as much as a whole game. Called before a thread's first one, this halves that. */
export function prepareCompiler(content: Content): void {
  if (isPrepared) return;
  isPrepared = true;
  for (const flag of COMPILER_FLAGS) setFlagsFromString(flag);
  // V8 settles an object literal's layout at its second use, and then drops all code that relied on the first.
  const map = createMap({ width: MIN_SIDE, height: MIN_SIDE, wrapX: false, wrapY: false }, 0);
  newGame(rulesOf(content), map, [], 0, 'table');
}
