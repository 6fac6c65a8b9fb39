import { randomBytes } from 'node:crypto';
import { execFileSync } from 'node:child_process';
import { mkdir, mkdtemp, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { BUNDLE_FOLDER } from '../engine/host/install-paths';
import type { Benchmark, BenchRow } from './benchmark';

/** A usual mod has one part: three maps, 50 wares, 20 scripts and 2 MB of assets. */
async function writeMod(folder: string, parts: number, map: Uint8Array): Promise<void> {
  const files: Record<string, string | Uint8Array> = {
    'mod.json': JSON.stringify({
      format: 1,
      id: 'big',
      name: 'Big',
      version: '1.0.0',
      dependencies: { base: '*' },
    }),
  };
  const each = (count: number): number[] => [...Array(count * parts).keys()];
  for (const at of each(3)) files[`maps/${at}.map.json`] = map;
  for (const at of each(50))
    files[`data/${at}.json`] = JSON.stringify({
      wares: { [`ware_${at}`]: { name: 'Ware', color: '#a08040' } },
    });
  for (const at of each(20))
    files[`scripts/${at}.ts`] = `export const twice = (n: number): number => n * 2 + ${at};\n`;
  for (const at of each(20)) files[`assets/${at}.bin`] = randomBytes(100_000);
  for (const [path, data] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), data);
  }
}

export const benchmark: Benchmark = {
  title: 'Seconds to pack (with lint) and to install a mod, at its usual size and at ten times that',
  async run({ sampleMap }) {
    const folder = await mkdtemp(join(tmpdir(), 'waystead-'));
    const rows: BenchRow[] = [];
    try {
      for (const parts of [1, 10]) {
        const [mod, file, home] = ['mod', 'big.wsmod', 'home'].map((name) =>
          join(folder, String(parts), name),
        );
        await writeMod(mod, parts, await readFile(sampleMap));
        const seconds = (...args: string[]): number => {
          const start = performance.now();
          const env = { ...process.env, WAYSTEAD_HOME: home };
          execFileSync(process.execPath, [join(BUNDLE_FOLDER, 'waystead.cjs'), ...args], {
            stdio: 'pipe',
            env,
          });
          return Math.round((performance.now() - start) / 10) / 100;
        };
        const times = { Pack: seconds('pack', mod, '--out', file), Install: seconds('install', file) };
        rows.push({ Size: `${parts}×`, MB: Math.round((await stat(file)).size / 1e5) / 10, ...times });
      }
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
    const steep = ['Pack', 'Install'].filter((step) => Number(rows[1][step]) > 10 * Number(rows[0][step]));
    return {
      rows,
      misses: steep.map((step) => `${step} takes more than ten times as long at ten times the size`),
    };
  },
};
