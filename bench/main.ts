// Runs every *.bench.ts. See docs/development.md.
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
    options: { only: { type: 'string' } },
    allowPositionals: true,
  });
  if (values.only !== undefined && !benchmarks.has(values.only))
    throw new Error(`--only takes ${[...benchmarks.keys()].join(', ')}`);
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
  };

  for (const [name, benchmark] of benchmarks) {
    if (values.only === undefined ? benchmark.isLong : name !== values.only) continue;
    console.log(`\n${benchmark.title}\n`);
    const { rows, misses } = await benchmark.run(context);
    if (rows.length > 0)
      console.log(table([Object.keys(rows[0]), ...rows.map((row) => Object.values(row))]).join('\n'));
    for (const miss of misses) console.log(`Missed: ${miss}`);
    if (misses.length > 0) process.exitCode = 1;
  }
}

main().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
