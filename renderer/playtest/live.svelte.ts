import { untrack } from 'svelte';
import type { Answer, Details, Topic } from '../../engine/lab/inspect/questions';
import { app } from '../shell/app.svelte';
import type { Game } from './game.svelte';

/** Undefined if the game has ended. */
export async function ask<About extends Topic>(
  topic: About,
  details: Details<About>,
): Promise<Answer<About> | undefined> {
  return (await app.host.askPlaytest({ topic, details })) as Answer<About> | undefined;
}

/**
 * An answer that follows the game for as long as the calling component lives. With null details there is none.
 * Only one question is under way at a time, so a slow game is never flooded. A costly one can rest for some
 * milliseconds before it is repeated; new details are still asked about at once.
 */
export function live<About extends Topic>(
  game: () => Game,
  topic: About,
  details: () => [...Details<About>] | null,
  rest = 0,
): { readonly now: Answer<About> | undefined } {
  let latest = $state.raw<{ of: Game; answer: Answer<About> }>();
  let wanted: Details<About> | null = null;
  let isAsking = false;
  let resting: { on: string; end: () => void } | undefined;

  async function catchUp(): Promise<void> {
    isAsking = true;
    for (let asked = null; wanted && asked !== wanted;) {
      asked = wanted;
      const of = game();
      // A lost host is reported by the playtest itself.
      const answer = await ask(topic, asked).catch(() => undefined);
      latest = wanted && answer ? { of, answer } : undefined;
      const on = JSON.stringify(asked);
      if (rest > 0 && on === JSON.stringify(wanted))
        await new Promise<void>((end) => setTimeout((resting = { on, end }).end, rest));
    }
    isAsking = false;
  }

  $effect(() => {
    void game().pulse;
    wanted = details();
    if (resting?.on !== JSON.stringify(wanted)) resting?.end();
    if (!wanted) latest = undefined;
    else if (!isAsking) void untrack(catchUp);
    return () => (wanted = null);
  });

  return {
    get now() {
      return latest?.of === game() ? latest.answer : undefined;
    },
  };
}
