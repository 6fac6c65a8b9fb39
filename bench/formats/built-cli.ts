import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { BUNDLE_FOLDER } from '../../engine/host/install-paths';

export const CLI = join(BUNDLE_FOLDER, 'waystead.cjs');

export function runWaystead(...args: string[]): void {
  execFileSync(process.execPath, [CLI, ...args], { stdio: 'pipe' });
}
