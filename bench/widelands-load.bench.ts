import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { readMapFile } from '../engine/host/map-files';
import type { Benchmark, BenchRow } from './benchmark';
import { runWaystead } from './formats/built-cli';
import { openInWidelands } from './formats/widelands-peer';
import { inScratchFolder, medianOf, wallMs } from './measure';

const MAP = 'Europa.wmf';
const ROUNDS = 5;
const MOST_RATIO = 0.5;

/** Wall-clock milliseconds, each beside those of `load_map_complete` in Widelands' editor. */
export interface LoadRound {
  /** To the editor with the map in it. */
  loaded: number;
  /** To its first frame. */
  shown: number;
  peer: number;
}

export const benchmark: Benchmark = {
  title: `Loading ${MAP}, in turn with Widelands' editor (median of ${ROUNDS})`,
  async run({ findMap, content }) {
    const path = findMap(MAP);
    if (!path) return { rows: [], misses: [`${MAP} is not among the maps`] };
    const reads: { own: number; peer: number }[] = [];
    const launches: typeof reads = [];
    for (let round = 0; round < ROUNDS; round++) {
      const { loadMs, launchMs } = await inScratchFolder((scratch) => openInWidelands(path, scratch)!);
      reads.push({ own: await wallMs(() => readMapFile(path, content)), peer: loadMs });
      launches.push({ own: await wallMs(() => runWaystead('info', path)), peer: launchMs });
    }
    const playwright = ['node_modules/@playwright/test/cli.js', 'test', '--config', 'bench/formats'];
    const env = { ...process.env, MAP_TO_OPEN: resolve(path) };
    const output = execFileSync(process.execPath, playwright, { encoding: 'utf8', env });
    const app = JSON.parse(/^\[\{.*/m.exec(output)![0]) as LoadRound[];
    const row = <Round extends { peer: number }>(
      what: string,
      rounds: Round[],
      time: (round: Round) => number,
    ): BenchRow => {
      const [ours, theirs] = [Math.round(medianOf(rounds, time)), medianOf(rounds, ({ peer }) => peer)];
      return {
        What: what,
        'Waystead ms': ours,
        'Widelands ms': theirs,
        Ratio: Number((ours / theirs).toFixed(2)),
      };
    };
    const rows = [
      row('Reading the map', reads, ({ own }) => own),
      row('waystead info, both from launch', launches, ({ own }) => own),
      row('The app, from Open to the editor', app, ({ loaded }) => loaded),
      row('The app, from Open to the first frame', app, ({ shown }) => shown),
    ];
    const slow = rows.filter(({ Ratio }) => Number(Ratio) > MOST_RATIO);
    return { rows, misses: slow.map(({ What }) => `${What}: over ${MOST_RATIO} of Widelands' time`) };
  },
};
