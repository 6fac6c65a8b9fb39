import type { Answer } from '../../../engine/lab/inspect/questions';
import type { Game } from '../game.svelte';
import { live } from '../live.svelte';

/** What holds back the player whose stock is shown. It rests for some milliseconds between two askings. */
export const liveAdvice = (game: () => Game, rest: number): { readonly now: Answer<'advice'> | undefined } =>
  live(game, 'advice', () => [game().stockShown], rest);
