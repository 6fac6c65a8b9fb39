import { spawn, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { BUNDLE_FOLDER, homeFolder, IS_PACKAGED } from '../host/install-paths';
import { findWorkspace } from '../host/workspace';

const DOWNLOAD_LIMIT_MS = 10 * 60_000;
/** A failure this soon means that Electron cannot run here, not that it crashed at work. */
const START_UP_MS = 10_000;

/** Opens the desktop app, or says why it cannot and serves the same interface. */
export async function openApp(path: string | undefined): Promise<void> {
  // A mistyped path or command is best reported in the terminal.
  await findWorkspace(homeFolder(), path);
  const obstacle = await runDesktop(path);
  if (obstacle === undefined) return;
  console.error(`The desktop window cannot open: ${obstacle}. Serving the same app for a browser instead.`);
  await (await import('./serve')).serveApp(path);
}

/** Gives the reason if there can be no window. */
async function runDesktop(path: string | undefined): Promise<string | undefined> {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY) return 'there is no display';
  if (!IS_PACKAGED && !hasElectronPackage())
    return 'the npm package "electron" is not installed beside Waystead';
  const electron = IS_PACKAGED ? process.execPath : findElectron();
  if (electron === undefined) return 'Electron’s binary is not installed, and could not be downloaded';

  // Chromium refuses to start its sandbox as root.
  const switches = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const args = [
    ...switches,
    ...(IS_PACKAGED ? [] : [BUNDLE_FOLDER]),
    ...(path === undefined ? [] : [resolve(path)]),
  ];
  const startedAt = performance.now();
  // The terminals of editors built on Electron can leave this set.
  const child = spawn(electron, args, {
    stdio: 'inherit',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  const forward = (signal: NodeJS.Signals): void => void child.kill(signal);
  process.on('SIGINT', forward).on('SIGTERM', forward);
  const status = await new Promise<number | string | null>((done) => {
    child.on('error', (error) => done(error.message)).on('exit', (code, signal) => done(signal ?? code));
  });
  process.off('SIGINT', forward).off('SIGTERM', forward);

  if (status === 0 || child.killed) return undefined;
  if (performance.now() - startedAt < START_UP_MS) return `Electron failed to start (${status})`;
  process.exitCode = 1;
  return undefined;
}

function hasElectronPackage(): boolean {
  const folders = createRequire(import.meta.url).resolve.paths('electron') ?? [];
  return folders.some((folder) => existsSync(resolve(folder, 'electron')));
}

/** The `electron` package downloads its binary on first use, and is noisy about a failure. */
function findElectron(): string | undefined {
  console.error('Starting the desktop app. The first start downloads Electron, which can take a minute…');
  const { stdout } = spawnSync(process.execPath, ['--print', 'require("electron")'], {
    cwd: BUNDLE_FOLDER,
    encoding: 'utf8',
    timeout: DOWNLOAD_LIMIT_MS,
  });
  const binary = stdout.trim().split('\n').at(-1);
  return binary && existsSync(binary) ? binary : undefined;
}
