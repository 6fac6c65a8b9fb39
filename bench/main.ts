// Runs one *.bench.ts. See docs/development.md.
import { randomInt } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { table } from '../engine/cli/output';
import { SAMPLE_MAP } from '../engine/host/install-paths';
import { isMapName } from '../engine/host/map-files';
import { loadShippedContent } from '../engine/host/shipped-mods';
import type { BenchContext, Benchmark } from './benchmark';

const DEFAULT_MAPS = '../shared/maps';
/** The detail of these maps is our own invention. */
const INVENTED = /\.(png|sav|sav\.gz)$/i;

const modules = import.meta.glob<Benchmark>('./*.bench.ts', { eager: true, import: 'benchmark' });
const benchmarks = new Map(Object.entries(modules).map(([file, one]) => [basename(file, '.bench.ts'), one]));

const pathsUnder = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path));

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: {
      only: { type: 'string', default: 'wide' },
      rows: { type: 'string', default: '' },
      seed: { type: 'string', default: String(randomInt(1_000_000)) },
      child: { type: 'string' },
    },
    allowPositionals: true,
  });
  const benchmark = benchmarks.get(values.only);
  if (!benchmark) throw new Error(`--only takes ${[...benchmarks.keys()].join(', ')}`);
  if (!/^\d+$/.test(values.seed)) throw new Error('--seed takes a whole number');
  const folders =
    positionals.length > 0 ? positionals : [DEFAULT_MAPS].filter((folder) => existsSync(folder));
  const maps = folders
    .flatMap(pathsUnder)
    .filter((path) => isMapName(path) && !INVENTED.test(path))
    .sort();
  const context: BenchContext = {
    content: await loadShippedContent(),
    maps,
    findMap: (name) => maps.find((path) => basename(path).toLowerCase() === name.toLowerCase()),
    sampleMap: SAMPLE_MAP,
    seed: Number(values.seed),
    wants: (row) => new RegExp(values.rows, 'i').test(row),
  };
  if (values.child !== undefined) return benchmark.child?.(context, JSON.parse(values.child) as never);

  console.log(`\n${benchmark.title}\n`);
  const { rows, moreRows = [], misses } = await benchmark.run(context);
  for (const part of [rows, moreRows].filter(({ length }) => length > 0))
    console.log(`${table([Object.keys(part[0]), ...part.map((row) => Object.values(row))]).join('\n')}\n`);
  for (const miss of misses) console.log(`Missed: ${miss}`);
  if (misses.length > 0) process.exitCode = 1;
}

main().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
