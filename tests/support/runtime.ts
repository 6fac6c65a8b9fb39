import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { firstLine, stop } from './processes';

/** Looks without asking the `electron` package, which would start a download. */
export function findRuntime() {
  const pathFile = resolve('node_modules/electron/path.txt');
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH ?? resolve('node_modules/electron/dist');
  const binary = join(folder, existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : 'electron');
  return existsSync(binary) ? binary : undefined;
}

const needsXvfb = process.platform === 'linux' && !process.env.DISPLAY;

export function whyNoDesktop() {
  if (!findRuntime())
    return 'No Electron runtime: run `npx install-electron`, or set ELECTRON_OVERRIDE_DIST_PATH';
  if (needsXvfb && spawnSync('Xvfb', ['-help']).error) return 'No display, and Xvfb is not installed';
  return undefined;
}

export async function openDisplay() {
  if (!needsXvfb) return { env: {} as Record<string, string>, close: async () => {} };
  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1440x900x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  return { env: { DISPLAY: `:${await firstLine(xvfb.stdout)}` }, close: () => stop(xvfb) };
}
