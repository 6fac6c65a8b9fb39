import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** In a build, the folder of all bundles, with the page in `page/`. */
export const BUNDLE_FOLDER = dirname(fileURLToPath(import.meta.url));

// Unit tests run from source, and use the project's files where a build has copies.
export const IS_BUILD = existsSync(join(BUNDLE_FOLDER, 'quickjs.wasm'));

/** The packaged app keeps the bundles in an archive, and the mods beside it, as files that any program can read. */
export const IS_PACKAGED = BUNDLE_FOLDER.endsWith('.asar');

export const SHIPPED_MODS_FOLDER = resolve(
  BUNDLE_FOLDER,
  IS_PACKAGED ? '../shipped-mods' : IS_BUILD ? 'shipped-mods' : '../../mods',
);

/** Of the shipped maps, the one that the welcome screen plays at one click. */
export const SAMPLE_MAP = join(SHIPPED_MODS_FOLDER, 'base/maps/twin-rivers.map.json');

export const QUICKJS_FILE = IS_BUILD
  ? join(BUNDLE_FOLDER, 'quickjs.wasm')
  : createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm');

/** The compiler, beside its declarations of the language. */
export const TYPESCRIPT_FILE = IS_BUILD
  ? join(BUNDLE_FOLDER, 'typescript/typescript.cjs')
  : createRequire(import.meta.url).resolve('typescript');

/** The user's Waystead folder: settings, maps and mods. */
export function homeFolder(): string {
  return resolve(process.env.WAYSTEAD_HOME || join(homedir(), 'Waystead'));
}

/** What only saves time, and may be deleted. */
export const cacheFolder = (home: string): string => join(home, '.cache');
