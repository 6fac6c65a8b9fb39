import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { whyNoDesktop } from '../tests/support/runtime';
import type { BenchContext, Benchmark, BenchResult } from './benchmark';
import { CLI } from './formats/built-cli';
import { openInWidelands } from './formats/widelands-peer';
import { inScratchFolder, medianOf, PLAIN_ENV, wallMs } from './measure';
import { withDesktopApp } from './wide/desktop-app';

const MAP = 'Europa.wmf';

interface Race {
  what: string;
  rounds: number;
  mostRatio: number;
  /** Each gives milliseconds on the wall clock. */
  own: () => Promise<number>;
  other: () => Promise<number>;
}

/** The two take turns, so that other work on the machine weighs on both alike. */
async function race({ what, rounds, mostRatio, own, other }: Race, result: BenchResult): Promise<void> {
  const times: number[][] = [];
  while (times.length < rounds) times.push([await own(), await other()]);
  const [ours, theirs] = [0, 1].map((side) => Math.round(medianOf(times, (pair) => pair[side])));
  const ratio = Number((ours / theirs).toFixed(2));
  result.rows.push({
    'Start-up': what,
    'Waystead ms': ours,
    'Other ms': theirs,
    Ratio: ratio,
    Goal: mostRatio,
  });
  if (ratio > mostRatio) result.misses.push(`${what}: ${ratio} times as long, and the goal is ${mostRatio}`);
}

const timeNode = (...args: string[]): Promise<number> =>
  wallMs(() => execFileSync(process.execPath, args, { env: PLAIN_ENV }));

async function raceWidelands(map: string, home: string, result: BenchResult): Promise<void> {
  const launches: { ready: number; stroke: number }[] = [];
  const launch = async (): Promise<number> => {
    const times = await withDesktopApp(map, home, async (app) => ({
      ready: app.launch.ms,
      stroke: await app.stroke(),
    }));
    launches.push(times);
    return times.ready;
  };
  await race(
    {
      ...{ what: `The app on ${MAP}, against Widelands’ editor`, rounds: 7, mostRatio: 0.5 },
      own: launch,
      other: () => inScratchFolder((scratch) => openInWidelands(map, scratch)!.launchMs),
    },
    result,
  );
  const asides = {
    'Its first launch ever, with nothing cached': launches[0].ready,
    'Until a stroke, made at that moment, is in the history': medianOf(launches, ({ stroke }) => stroke),
  };
  for (const [what, ms] of Object.entries(asides))
    result.rows.push({ 'Start-up': what, 'Waystead ms': ms, 'Other ms': '', Ratio: '', Goal: '' });
}

async function run({ findMap }: BenchContext): Promise<BenchResult> {
  const result: BenchResult = { rows: [], misses: [] };
  await race(
    {
      ...{ what: 'waystead --help, against node -e 0', rounds: 21, mostRatio: 2 },
      own: () => timeNode(CLI, '--help'),
      other: () => timeNode('-e', '0'),
    },
    result,
  );
  const map = findMap(MAP);
  const obstacle =
    whyNoDesktop() ?? (!(map && process.env.WIDELANDS_OPEN) && `It needs ${MAP} and WIDELANDS_OPEN`);
  if (obstacle) console.error(`The race with Widelands is left out. ${obstacle}.`);
  else await inScratchFolder((home) => raceWidelands(resolve(map!), home, result));
  return result;
}

export const benchmark: Benchmark = {
  title: 'From launch to ready, in turn with another program (medians)',
  run,
};
