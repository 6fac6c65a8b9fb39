import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BenchContext, Benchmark, BenchRow } from './benchmark';
import { inputOf, type Outcome, outcomeOf, type Target } from './fuzz/target';
import { allTargets } from './fuzz/targets';
import { cpuClock, forkChild, inScratchFolder, peakMegabytes } from './measure';

const INPUTS = 10_000;
const MOST_CPU_MS = 2000;
const MOST_MEGABYTES = 512;
/** On the wall clock, for an input that never returns to be measured. */
const HANG_MS = 60_000;

interface Job {
  name: string;
  seed: number;
  from: number;
  scratch: string;
}

interface Trial {
  outcome: Outcome;
  cpuMs: number;
  megabytes: number;
}

async function child({ content }: BenchContext, { name, seed, from, scratch }: Job): Promise<void> {
  const target = await (await allTargets(content, scratch))[name]();
  for (let number = from; number < INPUTS && peakMegabytes() <= MOST_MEGABYTES; number++) {
    const files = inputOf(target, seed, number);
    const start = cpuClock();
    let outcome = await outcomeOf(target, files);
    const [cpuMs, megabytes] = [cpuClock() - start, peakMegabytes()];
    if (cpuMs > MOST_CPU_MS) outcome = { fault: `took ${Math.round(cpuMs)} ms` };
    if (megabytes > MOST_MEGABYTES) outcome = { fault: `took ${Math.round(megabytes)} MB` };
    // Sent before the next input can end the process.
    await new Promise((done) => process.send!({ outcome, cpuMs, megabytes } satisfies Trial, done));
  }
}

/** An input that ends its process is a fault, and a new process takes the next. */
async function fuzz(name: string, seed: number): Promise<Trial[]> {
  const trials: Trial[] = [];
  while (trials.length < INPUTS) {
    await inScratchFolder(async (scratch) => {
      const job: Job = { name, seed, from: trials.length, scratch };
      const worker = forkChild(job, [`--max-old-space-size=${MOST_MEGABYTES}`]);
      const watchdog = setTimeout(() => worker.kill(), HANG_MS);
      worker.on('message', (trial: Trial) => {
        trials.push(trial);
        watchdog.refresh();
      });
      const [status] = (await once(worker, 'close')) as [number | null];
      clearTimeout(watchdog);
      if (status === 1 && trials.length === job.from) throw new Error(`${name}: the target does not start`);
      const fault = worker.killed ? 'hung' : 'ended its process';
      if (status !== 0) trials.push({ outcome: { fault }, cpuMs: 0, megabytes: 0 });
    });
  }
  return trials;
}

/** One line for each kind of fault, with the folder in which its first input is kept. */
function faultLines(name: string, target: Target, seed: number, trials: Trial[]): string[] {
  const lines = new Map<string, string>();
  for (const [number, { outcome }] of trials.entries()) {
    if (typeof outcome === 'string') continue;
    const kind = outcome.fault.replace(/\d+/g, '');
    if (lines.has(kind)) continue;
    const folder = join(tmpdir(), 'waystead-fuzz', `${name} ${seed} ${number}`);
    mkdirSync(folder, { recursive: true });
    for (const [path, bytes] of Object.entries(inputOf(target, seed, number)))
      writeFileSync(join(folder, path.replace(/[^\w.-]/g, '_').slice(-100)), bytes);
    lines.set(kind, `${folder}: ${outcome.fault}`);
  }
  return [...lines.values()];
}

export const benchmark: Benchmark = {
  title: `${INPUTS} mutated inputs for each parser, each within ${MOST_CPU_MS} CPU ms and ${MOST_MEGABYTES} MB`,
  child,
  run: ({ content, seed, wants }) =>
    inScratchFolder(async (scratch) => {
      const rows: BenchRow[] = [];
      const misses: string[] = [];
      for (const [name, makeTarget] of Object.entries(await allTargets(content, scratch))) {
        if (!wants(name)) continue;
        console.error(`Fuzzing ${name} with seed ${seed}…`);
        const trials = await fuzz(name, seed);
        const [read, refused] = ['read', 'refused'].map(
          (kind) => trials.filter(({ outcome }) => outcome === kind).length,
        );
        const faults = faultLines(name, await makeTarget(), seed, trials);
        for (const line of faults) console.error(line);
        misses.push(...faults);
        rows.push({
          Parser: name,
          Read: read,
          Refused: refused,
          Faults: INPUTS - read - refused,
          'CPU s': Math.round(trials.reduce((sum, { cpuMs }) => sum + cpuMs, 0) / 1000),
          'Slowest, ms': Math.round(Math.max(...trials.map(({ cpuMs }) => cpuMs))),
          'Peak MB': Math.round(Math.max(...trials.map(({ megabytes }) => megabytes))),
        });
      }
      return { rows, misses };
    }),
};
