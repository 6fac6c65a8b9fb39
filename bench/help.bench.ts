import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { BUNDLE_FOLDER } from '../engine/host/install-paths';
import type { Benchmark } from './benchmark';
import { medianOf, wallMs } from './measure';

const RUNS = 31;
const MOST_RATIO = 2;

export const benchmark: Benchmark = {
  title: 'The time of "waystead --help", against a bare Node',
  async run() {
    // An empty environment, since settings such as extra certificates slow both, and would flatter the ratio.
    const time = (...args: string[]): Promise<number> =>
      wallMs(() => execFileSync(process.execPath, args, { env: {} }));
    const runs: number[][] = [];
    for (let run = 0; run < RUNS; run++)
      runs.push([await time('-e', '0'), await time(join(BUNDLE_FOLDER, 'waystead.cjs'), '--help')]);
    const [bare, help] = [medianOf(runs, ([ms]) => ms), medianOf(runs, ([, ms]) => ms)];
    const ratio = help / bare;
    return {
      rows: [{ 'Node, ms': bare.toFixed(1), 'Help, ms': help.toFixed(1), Ratio: ratio.toFixed(2) }],
      misses: ratio > MOST_RATIO ? [`--help takes ${ratio.toFixed(2)} times a bare Node`] : [],
    };
  },
};
