import type { Benchmark } from './benchmark';
import { runSpec } from './browser/run-spec';

/** What the page and the host hold at the end of a round, after collecting garbage. */
export interface Holdings {
  hostHeapKilobytes: number;
  /** Its whole process, so with all that the threads of ended games have left. */
  hostKilobytes: number;
  heapKilobytes: number;
  bufferKilobytes: number;
  listeners: number;
  elements: number;
  workers: number;
  contexts: number;
  /** As Three.js counts them. */
  gpuObjects: number;
  /** Buffers, textures, programs and the like, as WebGL was asked for them. */
  glObjects: number;
}

/** How much each may be higher at the end. Compiled code makes the heap creep up for a long while. */
const MEASURES: Record<keyof Holdings, { name: string; slack: number }> = {
  hostHeapKilobytes: { name: 'The host’s heap and buffers, kB', slack: 3000 },
  hostKilobytes: { name: 'The host’s process, kB', slack: 30_000 },
  heapKilobytes: { name: 'Heap, kB', slack: 3000 },
  bufferKilobytes: { name: 'Array buffers, kB', slack: 1000 },
  listeners: { name: 'Listeners', slack: 0 },
  elements: { name: 'DOM nodes', slack: 20 },
  workers: { name: 'Workers', slack: 0 },
  contexts: { name: 'WebGL contexts', slack: 0 },
  gpuObjects: { name: 'Geometries, textures and programs', slack: 0 },
  glObjects: { name: 'WebGL objects', slack: 0 },
};

export const benchmark: Benchmark = {
  title: 'Rounds of opening, editing, playing, rewinding, stopping and switching workspaces',
  run() {
    const rounds = runSpec<Holdings>('leaks');
    const keys = Object.keys(MEASURES) as (keyof Holdings)[];
    // The first half loads and compiles. The least of a stretch leaves out what was only passing through.
    const [half, quarter] = [rounds.length >> 1, Math.ceil(rounds.length / 4)];
    const least = (key: keyof Holdings, from: number): number =>
      Math.min(...rounds.slice(from, from + quarter).map((round) => round[key]));
    const figures = keys.map((key) => ({
      ...MEASURES[key],
      first: rounds[0][key],
      middle: least(key, half - 1),
      end: least(key, rounds.length - quarter),
    }));
    return {
      rows: figures.map(({ name, first, middle, end }) => ({
        Held: name,
        'Round 1': first,
        [`Round ${half}`]: middle,
        [`Round ${rounds.length}`]: end,
      })),
      misses: figures
        .filter(({ middle, end, slack }) => end > middle + slack)
        .map(({ name, middle, end }) => `${name}: grew from ${middle} to ${end}`),
    };
  },
};
