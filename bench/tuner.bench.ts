import { runTuning } from '../engine/host/lab/run-studies';
import { readShippedMods } from '../engine/host/shipped-mods';
import { DEFAULT_GAMES } from '../engine/lab/tournament/limits';
import { tuningStudy } from '../engine/lab/tuning/tuning-study';
import { modOf } from '../engine/mod/testing/mod-of';
import type { Benchmark } from './benchmark';
import { onSmallMaps } from './lab-maps';

const TABLE = 'ai/expand';
const SPOILED = { SLEEP_SECONDS: 600, PRIORITY: 10, SPACING: 9, LAND_WEIGHT: 5 };
/** The search is not told which cells are spoiled. */
const SOUND = ['LEAST_GAIN', 'LACK_WEIGHT', 'MAX_SITES', 'AMPLE_STOCK'];
const MINUTES = 20;
const GOAL = 0.7;

export const benchmark: Benchmark = {
  title: 'The tuner on a spoiled table',
  async run({ content }) {
    const table = ['name,value', ...Object.entries(SPOILED)].join('\n');
    const spoiled = modOf('spoiled', { [`${TABLE}.csv`]: table }, { base: '*' });
    const request = onSmallMaps([...(await readShippedMods()), spoiled], DEFAULT_GAMES.tuning, MINUTES);
    const cells = [...Object.keys(SPOILED), ...SOUND].map((row) => ({ table: TABLE, row, column: 'value' }));
    const { changes, unseen, sentence } = await runTuning(tuningStudy(request, cells, { kind: 'win' }), {});
    console.log(`${sentence}\n`);
    return {
      rows: changes.map(({ row, from, to }) => ({
        Cell: row,
        Shipped: content.tables[TABLE][row].cells.value,
        Spoiled: from,
        Tuned: to,
      })),
      misses: unseen.winRate < GOAL ? [`the tuned table wins less than ${GOAL * 100}% of the games`] : [],
    };
  },
};
