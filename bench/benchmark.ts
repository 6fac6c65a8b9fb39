import type { Content } from '../engine/mod/content';

export interface BenchContext {
  content: Content;
  /** Every map in the folders given. */
  maps: string[];
  /** The path of the map with this file name in those folders, if there is one. */
  findMap: (fileName: string) => string | undefined;
  /** The path of a shipped map, for when there is none. */
  sampleMap: string;
  /** For made-up inputs. New for each run, unless `--seed` gives it. */
  seed: number;
  /** Whether `--rows` asks for the row of this name. */
  wants: (row: string) => boolean;
}

/** One line of the printed table, by column heading. */
export type BenchRow = Record<string, string | number>;

export interface BenchResult {
  rows: BenchRow[];
  /** A second table, with other columns. */
  moreRows?: BenchRow[];
  /** Goals that were missed. Any makes the exit status 1. */
  misses: string[];
}

/** Every `bench/NAME.bench.ts` exports one as `benchmark`, and runs with `npm run bench -- --only NAME`. */
export interface Benchmark {
  title: string;
  run(context: BenchContext): BenchResult | Promise<BenchResult>;
  /** Its part in a process that `forkChild` started. */
  child?(context: BenchContext, job: never): Promise<void>;
}
