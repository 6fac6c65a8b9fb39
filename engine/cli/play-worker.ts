import { workerData } from 'node:worker_threads';
import { runWatched } from '../host/watched-worker';
import { createMatch } from '../lab/match';
import type { MatchJob } from '../host/playtest/messages';
import { type Explanation, toExplanation } from './explain';
import { type GameResult, playToEnd } from './game-result';

const PROGRESS_MS = 200;

export interface PlayJob extends MatchJob {
  /** In ticks. */
  end: number;
  gameCount: number;
  explain: boolean;
}

export type PlayMessage = { type: 'progress'; time: number } | { type: 'result'; result: GameResult };

runWatched<PlayMessage>(async (send) => {
  const { content, setup, quickJs, end, gameCount, explain } = workerData as PlayJob;
  for (let seed = setup.seed; seed < setup.seed + gameCount; seed++) {
    const match = await createMatch(content, { ...setup, seed }, quickJs);
    const decisions: Explanation[] = [];
    if (explain)
      match.onDecision = (made): number => decisions.push(toExplanation(made, match.seats, setup.map.width));
    let toldAt = -Infinity;
    const result = playToEnd(match, end, () => {
      if (performance.now() - toldAt < PROGRESS_MS) return;
      toldAt = performance.now();
      send({ type: 'progress', time: match.time });
    });
    send({ type: 'result', result: { seed, ...result, decisions: explain ? decisions : undefined } });
  }
});
