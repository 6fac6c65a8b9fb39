import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { GameResult } from '../engine/cli/game-result';
import type { Benchmark, BenchResult } from './benchmark';
import { inScratchFolder, medianOf } from './measure';
import { ProbedCli } from './probed-cli';

const MOST_LATE_RATIO = 1.3;
const MOST_LARGE_RATIO = 1.5;
const MOST_MEGABYTES = 500;
/** The two sizes take turns, so that a slow spell of the machine falls on both. */
const ROUNDS = 3;
const SMALL = { side: 128, players: 4 };
const LARGE = { side: 512, players: 16 };

interface Work {
  cpuSeconds: number;
  buildingSeconds: number;
}

/** CPU microseconds for each building-second. */
const costOf = ({ cpuSeconds, buildingSeconds }: Work): number => (1e6 * cpuSeconds) / buildingSeconds;

const between = (earlier: Work, later: Work): Work => ({
  cpuSeconds: later.cpuSeconds - earlier.cpuSeconds,
  buildingSeconds: later.buildingSeconds - earlier.buildingSeconds,
});

function measure(folder: string, seed: number): BenchResult {
  const cli = new ProbedCli(folder);
  /** The first game warms the code up, and is left out. */
  const play = (
    { side, players }: typeof SMALL,
    minutes: number,
    warmGames: number,
    ...options: string[]
  ): { games: GameResult[]; megabytes: number } => {
    console.error(`Playing ${minutes} minutes on ${side}×${side}, with seed ${seed}…`);
    const map = join(folder, `${side}.map.json`);
    if (!existsSync(map))
      cli.run('generate', map, '--size', `${side}x${side}`, '--players', `${players}`, '--seed', `${seed}`);
    const { stdout, megabytes } = cli.run(
      'play',
      map,
      '--minutes',
      `${minutes}`,
      '--repeat',
      `${warmGames + 1}`,
      '--json',
      ...options,
    );
    return { games: (JSON.parse(stdout) as { games: GameResult[] }).games.slice(1), megabytes };
  };

  const rounds = Array.from({ length: ROUNDS }, () => ({
    small: play(SMALL, 60, 3),
    large: play(LARGE, 60, 1),
  }));
  const [small, large] = (['small', 'large'] as const).map((size) => ({
    games: rounds.flatMap((round) => round[size].games),
    megabytes: Math.max(...rounds.map((round) => round[size].megabytes)),
  }));
  // As allies, since a war would end the game before its fourth hour.
  const long = play(
    SMALL,
    240,
    2,
    ...Array.from({ length: SMALL.players }, () => ['--player', 'team=1']).flat(),
  );
  const atHour = ({ checkpoints }: GameResult, hour: number): Work | undefined =>
    checkpoints.find(({ gameSeconds }) => gameSeconds === hour * 3600);
  const first = medianOf(small.games, costOf);
  const firstOfLong = medianOf(long.games, (game) => costOf(atHour(game, 1)!));
  const fourth = medianOf(long.games, (game) => costOf(between(atHour(game, 3)!, game)));

  const result: BenchResult = { rows: [], misses: [] };
  const add = (what: string, cost: number, megabytes: number, mostRatio?: number, base = first): void => {
    const ratio = Number((cost / base).toFixed(2));
    result.rows.push({
      Game: what,
      'µs per building-second': Number(cost.toFixed(2)),
      Ratio: ratio,
      Goal: mostRatio ?? '',
      'Peak MB': Math.round(megabytes),
    });
    if (ratio > (mostRatio ?? 1)) result.misses.push(`${what} costs ${ratio} times as much per building`);
  };
  add(`${SMALL.players} AIs on ${SMALL.side}², first hour`, first, small.megabytes);
  add('As allies, fourth hour against first', fourth, long.megabytes, MOST_LATE_RATIO, firstOfLong);
  add(
    `${LARGE.players} AIs on ${LARGE.side}², first hour`,
    medianOf(large.games, costOf),
    large.megabytes,
    MOST_LARGE_RATIO,
  );
  if (large.megabytes > MOST_MEGABYTES) result.misses.push(`the large game needs over ${MOST_MEGABYTES} MB`);
  return result;
}

export const benchmark: Benchmark = {
  title: 'The cost of a building in a long game and in a large one, on generated maps',
  run: ({ seed }) => inScratchFolder((folder) => measure(folder, seed)),
};
