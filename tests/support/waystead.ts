import { execFile, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { DIST, ROOT } from '../../build/project.js';

export { firstLine, stop } from './processes';

/** The build under test. */
export const BUILD = resolve(process.env.WAYSTEAD_DIST ?? DIST);
export const CLI = join(BUILD, 'waystead.cjs');

/** Other people's maps, which are not part of the project. Tests on them run only where they are. */
export const REAL_MAPS = resolve(process.env.WAYSTEAD_MAPS ?? join(ROOT, '../shared/maps'));
export const hasRealMaps = existsSync(join(REAL_MAPS, 'expected.json'));

export interface Folders {
  /** The folder that Waystead is started in. */
  folder: string;
  /** Its WAYSTEAD_HOME. */
  home: string;
}

export const processOptions = ({ folder, home }: Folders) => ({
  cwd: folder,
  // A build outside the project needs NODE_PATH to find Electron.
  // Playwright forces colour, and Node would warn on standard error if NO_COLOR were set too.
  env: {
    ...process.env,
    NO_COLOR: undefined,
    WAYSTEAD_HOME: home,
    WAYSTEAD_WATCHDOG: '2',
    NODE_PATH: join(ROOT, 'node_modules'),
  },
});

export function runWaystead(folders: Folders, args: string[]) {
  return new Promise<{ status: number | null; stdout: string; stderr: string }>((done) => {
    const child = execFile(process.execPath, [CLI, ...args], processOptions(folders), (_, stdout, stderr) =>
      done({ status: child.exitCode, stdout, stderr }),
    );
  });
}

export function spawnWaystead(folders: Folders, args: string[], env: NodeJS.ProcessEnv = {}) {
  const options = processOptions(folders);
  return spawn(process.execPath, [CLI, ...args], { ...options, env: { ...options.env, ...env } });
}
