import { type ChildProcess, fork } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Extra certificates slow the start of every Node process, which would blur times and flatter ratios. */
export const PLAIN_ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** One frame at 60 a second. */
export const FRAME_MILLISECONDS = 17;

export const medianOf = <Run>(runs: Run[], value: (run: Run) => number): number =>
  runs.map(value).sort((a, b) => a - b)[runs.length >> 1];

/** Milliseconds that this process has computed so far, in all its threads. */
export function cpuClock(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The most memory that this process has held. */
export const peakMegabytes = (): number => process.resourceUsage().maxRSS / 1024;

/** The best of some runs, which is the one least disturbed by compiling and by other work. */
export function leastCpuMs(runs: number, work: () => unknown): number {
  const times = Array.from({ length: runs }, () => {
    const start = cpuClock();
    work();
    return cpuClock() - start;
  });
  return Math.min(...times);
}

export async function wallMs(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function inScratchFolder<Result>(
  work: (folder: string) => Result | Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'waystead-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Runs this benchmark's `child` in a process of its own, which answers with `process.send`. */
export const forkChild = (job: object, execArgv: string[] = []): ChildProcess =>
  fork(process.argv[1], [...process.argv.slice(2), '--child', JSON.stringify(job)], { execArgv });

export interface Cost {
  /** On the wall clock. */
  ms: number;
  cpuMs: number;
  /** The peak of the process that did the work, up to its end. */
  megabytes: number;
}

/** `usage` tells what the working process has used so far. By default that is this one. */
export async function costOf(
  work: () => unknown,
  usage = (): Promise<Omit<Cost, 'ms'>> => Promise.resolve({ cpuMs: cpuClock(), megabytes: peakMegabytes() }),
): Promise<Cost> {
  const before = await usage();
  const ms = await wallMs(work);
  const { cpuMs, megabytes } = await usage();
  return { ms, cpuMs: cpuMs - before.cpuMs, megabytes };
}

export const medianCost = (costs: Cost[]): Cost => ({
  ms: medianOf(costs, ({ ms }) => ms),
  cpuMs: medianOf(costs, ({ cpuMs }) => cpuMs),
  megabytes: medianOf(costs, ({ megabytes }) => megabytes),
});
