import { randomBytes } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeNativeMap } from '../../engine/formats/native/write-native';
import { readShippedMods } from '../../engine/host/shipped-mods';
import type { Content } from '../../engine/mod/content';
import { generateMap } from '../../engine/survey/generator/generate';
import { usualPlan } from '../../engine/survey/generator/plan';
import { enlarged } from '../lint.bench';
import type { Cost } from '../measure';

/** The larger has ten times the nodes, and as many players as a game holds. */
export const SIZES = [
  { scale: 1, side: 96, players: 2 },
  { scale: 10, side: 304, players: 16 },
];

export interface Inputs extends Readonly<(typeof SIZES)[number]> {
  seed: number;
  folder: string;
  map: string;
  mod: string;
}

/** By feature. */
export type Costs = Record<string, Cost>;

export async function writeInputs(
  size: (typeof SIZES)[number],
  seed: number,
  folder: string,
  content: Content,
): Promise<Inputs> {
  const { scale, side, players } = size;
  const map = writeNativeMap(
    generateMap({ ...usualPlan(content), width: side, height: side, players, seed }, content).map,
    content,
  );
  // For each step of the scale, the mod has a tribe, 20 scripts and 2 MB of assets.
  const files: Record<string, string | Uint8Array> = {
    ...enlarged(content, await readShippedMods(), scale).files,
    'maps/made.map.json': map,
  };
  for (let at = 0; at < 20 * scale; at++) {
    files[`scripts/${at}.ts`] = `export const twice = (n: number): number => n * 2 + ${at};\n`;
    files[`assets/${at}.bin`] = randomBytes(100_000);
  }
  const mod = join(folder, 'mod');
  for (const [path, data] of Object.entries(files)) {
    mkdirSync(dirname(join(mod, path)), { recursive: true });
    writeFileSync(join(mod, path), data);
  }
  return { ...size, seed, folder, mod, map: join(mod, 'maps/made.map.json') };
}
