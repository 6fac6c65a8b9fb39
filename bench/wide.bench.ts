import { once } from 'node:events';
import { join } from 'node:path';
import type { Content } from '../engine/mod/content';
import { whyNoDesktop } from '../tests/support/runtime';
import type { Benchmark, BenchResult } from './benchmark';
import { forkChild, inScratchFolder } from './measure';
import { benchmark as startUp } from './start-up.bench';
import { appCosts } from './wide/app';
import { commandCosts } from './wide/commands';
import { editingCosts } from './wide/editing';
import { hostCosts } from './wide/host-calls';
import { type Costs, type Inputs, SIZES, writeInputs } from './wide/inputs';
import { scriptCosts } from './wide/script-calls';

/** Ten times the size, and some for the land that a fresh seed brings. */
const MOST_GROWTH = 15;
/** Growth below this many CPU milliseconds is noise. */
const LEAST_JUDGED_MS = 20;

const WAYS: Record<string, (inputs: Inputs, content: Content) => Costs | Promise<Costs>> = {
  CLI: commandCosts,
  App: appCosts,
  Host: hostCosts,
  Editor: editingCosts,
  Script: scriptCosts,
};

interface Job {
  way: string;
  inputs: Inputs;
}

/** In a process of its own, so that memory and compiled code start afresh. */
async function costsOf(job: Job): Promise<Costs | undefined> {
  console.error(`${job.way} at ${job.inputs.scale}×, with seed ${job.inputs.seed}…`);
  let costs: Costs | undefined;
  await once(
    forkChild(job).on('message', (sent: Costs) => (costs = sent)),
    'close',
  );
  return costs;
}

const rounded = (value: number): number => (value < 100 ? Number(value.toPrecision(2)) : Math.round(value));

export const benchmark: Benchmark = {
  title: 'Every feature, on a small input and on one ten times the size',
  async child({ content }, { way, inputs }: Job) {
    const costs = await WAYS[way](inputs, content);
    process.send!(costs, () => process.exit());
  },
  run: (context) =>
    inScratchFolder(async (folder) => {
      const { content, seed, wants } = context;
      const result: BenchResult = { rows: [], misses: [] };
      const sizes: Inputs[] = [];
      for (const size of SIZES)
        sizes.push(await writeInputs(size, seed, join(folder, `${size.scale}`), content));
      for (const way of Object.keys(WAYS).filter(wants)) {
        if (way === 'App' && whyNoDesktop()) {
          console.error(`The app is left out. ${whyNoDesktop()}.`);
          continue;
        }
        const [small, large] = [
          await costsOf({ way, inputs: sizes[0] }),
          await costsOf({ way, inputs: sizes[1] }),
        ];
        if (!small || !large) {
          result.misses.push(`${way} could not be measured`);
          continue;
        }
        for (const [feature, one] of Object.entries(small)) {
          const ten = large[feature];
          const growth = rounded(ten.cpuMs / one.cpuMs);
          if (growth > MOST_GROWTH && ten.cpuMs > LEAST_JUDGED_MS)
            result.misses.push(`${feature} costs ${growth} times as much at ten times the size`);
          result.rows.push({
            ...{ Through: way, Feature: feature, ms: rounded(one.ms), '10×: ms': rounded(ten.ms) },
            ...{ 'CPU ms': rounded(one.cpuMs), '10×: CPU ms': rounded(ten.cpuMs), Growth: growth },
            ...{ 'Peak MB': Math.round(one.megabytes), '10×: MB': Math.round(ten.megabytes) },
          });
        }
      }
      if (!wants('start-up')) return result;
      const { rows, misses } = await startUp.run(context);
      return { rows: result.rows, moreRows: rows, misses: [...result.misses, ...misses] };
    }),
};
