import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** In a build, the folder of all bundles, with the page in `page/`. */
export const BUNDLE_FOLDER = dirname(fileURLToPath(import.meta.url));

/** A build has a `mods` folder of its own; source uses the project's. */
export const SHIPPED_MODS_FOLDER = existsSync(join(BUNDLE_FOLDER, 'mods'))
  ? join(BUNDLE_FOLDER, 'mods')
  : resolve(BUNDLE_FOLDER, '../../mods');

/** The user's Waystead folder: settings, maps and mods. */
export function homeFolder(): string {
  return resolve(process.env.WAYSTEAD_HOME || join(homedir(), 'Waystead'));
}
