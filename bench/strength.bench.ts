import type { Level, Seat } from '../engine/lab/match-types';
import type { Benchmark, BenchRow } from './benchmark';
import { type Duel, duelArenas, playDuels } from './duels';
import { percent } from './games';

const LARGEST = 128 * 128;
const SMALL = 96 * 96;
const LADDER_GAMES = 72;
const TRIBE_GAMES = 216;
/** Far from the seeds that the numbers were tuned on. */
const FIRST_SEED = 1001;

export const benchmark: Benchmark = {
  title: 'Duels on two-player maps, with seats swapped. At the time limit, most land wins',
  async run(context) {
    const tribes = context.content.tribes.map(({ id }) => id);
    const [arenas, small] = [await duelArenas(context, LARGEST), await duelArenas(context, SMALL)];
    const rows: BenchRow[] = [];
    const misses: string[] = [];
    const record = (measure: string, hits: Duel[], all: Duel[], [least, most]: number[]): void => {
      const share = percent(hits.length, all.length);
      console.error(`${measure}: ${share}%`);
      rows.push({ Measure: measure, Games: all.length, '%': share, Goal: `${least} to ${most}` });
      if (share < least || share > most) misses.push(`${measure}: ${share}%`);
    };
    const against =
      (level: Level, maps: number) =>
      (pair: number): Partial<Seat>[] => {
        const tribe = tribes[Math.floor(pair / maps) % tribes.length];
        return [
          { tribe, level: 'hard' },
          { tribe, level },
        ];
      };

    for (const [level, goal] of [
      ['easy', 90],
      ['normal', 70],
    ] as const) {
      const duels = await playDuels(arenas, LADDER_GAMES, 60, against(level, arenas.length), FIRST_SEED);
      record(
        `hard beats ${level} in 60 minutes`,
        duels.filter(({ won }) => won),
        duels,
        [goal, 100],
      );
    }
    const long = await playDuels(small, small.length * 6, 180, against('easy', small.length), FIRST_SEED);
    record(
      'hard conquers easy in 3 hours, on small maps',
      long.filter(({ won, conquest }) => won && conquest),
      long,
      [51, 100],
    );

    for (const [index, tribe] of tribes.entries()) {
      for (const other of tribes.slice(index + 1)) {
        const duels = await playDuels(
          arenas,
          TRIBE_GAMES,
          60,
          () => [{ tribe }, { tribe: other }],
          FIRST_SEED,
        );
        record(
          `${tribe} beats ${other} in 60 minutes`,
          duels.filter(({ won }) => won),
          duels,
          [40, 60],
        );
      }
    }
    return { rows, misses };
  },
};
