// Runs before anything is installed, so it may use only Node's own modules.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const DIST = join(ROOT, 'dist');
/** A file that only a whole, finished build has. */
export const BUILD_STAMP = '.built';
export const MANIFEST = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

/**
 * Runs a command in the project's folder, with its output on standard error, and tells whether it succeeded.
 * @param {string} command
 */
export function succeeds(command) {
  return spawnSync(command, { cwd: ROOT, shell: true, stdio: ['inherit', 2, 2] }).status === 0;
}
