import { GameThread } from '../host/watchdog/game-thread';
import type { MatchJob } from '../host/watchdog/protocol';
import { Advisor } from '../lab/advisor/advisor';
import { Editions } from '../lab/history/editions';
import { passReopenings } from '../lab/history/reopen';
import type { Match } from '../lab/match';
import { isReopening, type Moment } from '../lab/match-types';
import type { ModFiles } from '../mod/content';
import { reportAdvice } from './advise';
import { type Explanation, toExplanation } from './explain';
import { type GameResult, playToEnd } from './game-result';

const PROGRESS_MS = 200;

export interface PlayJob extends MatchJob {
  /** In ticks. */
  end: number;
  gameCount: number;
  explain: boolean;
  advise: boolean;
  /** Whether to send the last moment with the result. */
  save: boolean;
  /** A replay goes on after a win, as the game that was saved may have. */
  stopsAtWin: boolean;
  /** For a log with reloads: the mods that `content` was loaded from. */
  mods?: ModFiles[];
}

export interface PlayedGame {
  result: GameResult;
  moment?: Moment;
}

export type PlayMessage = { type: 'progress'; time: number } | ({ type: 'result' } & PlayedGame);

const thread = new GameThread<PlayJob, PlayMessage>();

/** Only a replay has any, and it asks for no figures of the time before the last. */
async function playPastReopenings(match: Match): Promise<Match> {
  const { mods = [], content, setup } = thread.job;
  const editions = new Editions(mods, content, []);
  for (const { time } of match.upcoming.filter(isReopening)) {
    thread.playUntil(match, time);
    match = await passReopenings(match, editions, (edition, history) => thread.open(setup, history, edition));
  }
  return match;
}

// It takes no snapshots: after a hang the game begins again, so the watchdog costs nothing and the figures are whole.
thread.run(async () => {
  const { setup, end, gameCount, explain, advise, save, stopsAtWin } = thread.job;
  let { history } = thread.job;
  for (let seed = setup.seed; seed < setup.seed + gameCount; seed++) {
    const match = await playPastReopenings(await thread.open({ ...setup, seed }, history));
    const decisions: Explanation[] = [];
    if (explain)
      match.onDecision = (made): number => decisions.push(toExplanation(made, match.seats, setup.map.width));
    const advisor = advise ? new Advisor(match.game) : undefined;
    let toldAt = -Infinity;
    const played = playToEnd(
      match,
      end,
      () => {
        advisor?.observe();
        if (performance.now() - toldAt < PROGRESS_MS) return;
        toldAt = performance.now();
        thread.send({ type: 'progress', time: match.time });
      },
      stopsAtWin,
    );
    advisor?.observe();
    const advised = advisor && reportAdvice(match, advisor);
    const result = { seed, ...played, ...advised, decisions: explain ? decisions : undefined };
    thread.send({ type: 'result', result, moment: save ? match.moment() : undefined });
    match.release();
    history = { from: null, upcoming: [] };
    thread.restartFrom(history);
  }
});
