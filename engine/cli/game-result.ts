import type { Match } from '../lab/match';
import type { PlayerReport, ScriptError } from '../lab/match-types';
import { minutes, TICKS_PER_SECOND } from '../sim/time';
import type { Explanation } from './explain';

const SAMPLE_INTERVAL = minutes(1);
const CHECKPOINT_INTERVAL = minutes(10);

export interface Checkpoint {
  gameSeconds: number;
  players: PlayerReport[];
}

/** What `waystead play --json` prints. */
export interface GameResult extends Checkpoint {
  seed: number;
  cpuSeconds: number;
  /** The work done: finished buildings, and workers outside warehouses, summed over game time. */
  buildingSeconds: number;
  workerSeconds: number;
  hash: string;
  winner: number | null;
  scriptErrors: ScriptError[];
  checkpoints: Checkpoint[];
  /** With `--explain`. */
  decisions?: Explanation[];
}

export const totalOf = (players: PlayerReport[], count: (player: PlayerReport) => number): number =>
  players.reduce((sum, player) => sum + count(player), 0);

/** Plays up to the tick `end`, or until somebody wins. */
export function playToEnd(
  match: Match,
  end: number,
  onProgress: () => void,
  stopsAtWin = true,
): Omit<GameResult, 'seed'> {
  const sample = (): Checkpoint => ({ gameSeconds: match.time / TICKS_PER_SECOND, players: match.report() });
  const checkpoints: Checkpoint[] = [];
  const goesOn = (): boolean => match.time < end && !(stopsAtWin && match.winner !== null);
  let last = sample();
  let buildingSeconds = 0;
  let workerSeconds = 0;

  const cpuAtStart = process.cpuUsage();
  while (goesOn()) {
    onProgress();
    // To the next whole second, since a save can lie between two.
    match.runUntil(Math.min(end, match.time - (match.time % TICKS_PER_SECOND) + TICKS_PER_SECOND));
    if (match.time % SAMPLE_INTERVAL !== 0 && goesOn()) continue;
    const next = sample();
    const both = [...last.players, ...next.players];
    const halfSpan = (next.gameSeconds - last.gameSeconds) / 2;
    buildingSeconds += totalOf(both, (player) => player.buildings) * halfSpan;
    workerSeconds += totalOf(both, (player) => player.workers) * halfSpan;
    if (match.time % CHECKPOINT_INTERVAL === 0) checkpoints.push(next);
    last = next;
  }
  const cpu = process.cpuUsage(cpuAtStart);

  return {
    gameSeconds: last.gameSeconds,
    cpuSeconds: (cpu.user + cpu.system) / 1e6,
    buildingSeconds,
    workerSeconds,
    hash: match.hash(),
    winner: match.winner,
    scriptErrors: match.scriptErrors,
    players: last.players,
    checkpoints,
  };
}
