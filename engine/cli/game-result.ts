import type { Match } from '../lab/match';
import type { PlayerReport, ScriptError } from '../lab/match-types';
import { workloadOf } from '../lab/player-report';
import { minutes, TICKS_PER_SECOND } from '../sim/time';
import type { AdviceReport } from './advise';
import type { Explanation } from './explain';
import { type ScenarioResult, scenarioResult } from './scenario-result';

const SAMPLE_INTERVAL = minutes(1);
const CHECKPOINT_INTERVAL = minutes(10);

export interface Checkpoint {
  gameSeconds: number;
  players: PlayerReport[];
  cpuSeconds: number;
  /** The work done: finished buildings, and workers outside warehouses, summed over game time. */
  buildingSeconds: number;
  workerSeconds: number;
}

/** What `waystead play --json` prints. */
export interface GameResult extends Checkpoint, Partial<AdviceReport>, Partial<ScenarioResult> {
  seed: number;
  hash: string;
  winner: number | null;
  scriptErrors: ScriptError[];
  checkpoints: Checkpoint[];
  /** With `--explain`. */
  decisions?: Explanation[];
}

/** Plays up to the tick `end`, or until somebody wins. `onProgress` is called at each whole game second before that. */
export function playToEnd(
  match: Match,
  end: number,
  onProgress: () => void,
  stopsAtWin = true,
): Omit<GameResult, 'seed'> {
  const checkpoints: Checkpoint[] = [];
  const goesOn = (): boolean => match.time < end && !(stopsAtWin && match.isOver);
  let last = { time: match.time, ...workloadOf(match.game) };
  let buildingSeconds = 0;
  let workerSeconds = 0;

  const cpuAtStart = process.cpuUsage();
  const sample = (): Checkpoint => {
    const { user, system } = process.cpuUsage(cpuAtStart);
    const figures = { cpuSeconds: (user + system) / 1e6, buildingSeconds, workerSeconds };
    return { gameSeconds: match.time / TICKS_PER_SECOND, players: match.report(), ...figures };
  };
  while (goesOn()) {
    onProgress();
    // To the next whole second, since a save can lie between two.
    match.runUntil(Math.min(end, match.time - (match.time % TICKS_PER_SECOND) + TICKS_PER_SECOND));
    if (match.time % SAMPLE_INTERVAL !== 0 && goesOn()) continue;
    const next = { time: match.time, ...workloadOf(match.game) };
    const halfSpan = (next.time - last.time) / TICKS_PER_SECOND / 2;
    buildingSeconds += (last.buildings + next.buildings) * halfSpan;
    workerSeconds += (last.workers + next.workers) * halfSpan;
    if (match.time % CHECKPOINT_INTERVAL === 0) checkpoints.push(sample());
    last = next;
  }

  return {
    ...sample(),
    hash: match.hash(),
    winner: match.winner,
    ...scenarioResult(match),
    scriptErrors: match.scriptErrors,
    checkpoints,
  };
}
