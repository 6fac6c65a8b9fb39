import type { Match } from '../../lab/match';
import type { ScriptError } from '../../lab/match-types';
import { GameThread } from '../watchdog/game-thread';
import type { MatchJob } from '../watchdog/protocol';

const PROGRESS_MS = 200;

export interface PreflightJob extends MatchJob {
  /** In ticks. */
  end: number;
}

export interface GameCheck {
  hash: string;
  /** Null if a script failed, so that the second game was not played. */
  reloadedHash: string | null;
  scriptErrors: ScriptError[];
}

export type PreflightMessage = { share: number } | GameCheck;

const thread = new GameThread<PreflightJob, PreflightMessage>();

thread.run(async () => {
  const { setup, end } = thread.job;
  const middle = Math.floor(end / 2);
  let toldAt = -Infinity;
  const play = (match: Match, until: number, ticksBefore = 0): void =>
    thread.playUntil(match, until, () => {
      if (performance.now() - toldAt < PROGRESS_MS) return;
      toldAt = performance.now();
      thread.send({ share: (ticksBefore + match.time) / (2 * end - middle) });
    });

  const straight = await thread.open();
  play(straight, middle);
  const from = straight.moment();
  play(straight, end);
  const hash = straight.hash();
  if (straight.scriptErrors.length > 0)
    return thread.send({ hash, reloadedHash: null, scriptErrors: straight.scriptErrors });

  const reloaded = await thread.open(setup, { from, upcoming: thread.job.history.upcoming });
  play(reloaded, end, end - middle);
  thread.send({ hash, reloadedHash: reloaded.hash(), scriptErrors: reloaded.scriptErrors });
});
