import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { _electron } from '@playwright/test';
import { ROOT } from '../../build/project.js';
import { BUILD, firstLine, type Folders, processOptions, stop } from './waystead';

/** Looks without asking the `electron` package, which would start a download. */
function findRuntime() {
  const pathFile = join(ROOT, 'node_modules/electron/path.txt');
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH ?? join(ROOT, 'node_modules/electron/dist');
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

export type Desktop = Awaited<ReturnType<typeof launchDesktop>>;

export async function launchDesktop(folders: Folders, args: string[]) {
  const display = await openDisplay();
  const { cwd, env } = processOptions(folders);
  const app = await _electron
    .launch({ executablePath: findRuntime(), args: [BUILD, ...args], cwd, env: { ...env, ...display.env } })
    .catch(async (error: unknown) => {
      await display.close();
      throw error;
    });
  const main = app.process();
  return {
    app,
    page: await app.firstWindow(),

    /** From now on, the native open and save dialogs pick this path. */
    async pickInDialogs(path: string) {
      await app.evaluate(({ dialog }, filePath) => {
        dialog.showOpenDialog = () => Promise.resolve({ canceled: false, filePaths: [filePath] });
        dialog.showSaveDialog = () => Promise.resolve({ canceled: false, filePath });
      }, path);
    },

    /** From now on, native questions are answered with this button, counted from 0. */
    async answerQuestions(button: number) {
      await app.evaluate(({ dialog }, response) => {
        dialog.showMessageBox = () => Promise.resolve({ response, checkboxChecked: false });
      }, button);
    },

    async clickMenu(commandId: string) {
      await app.evaluate(({ Menu }, id) => {
        const item = Menu.getApplicationMenu()?.getMenuItemById(id);
        if (!item?.enabled) throw new Error(`The menu has no enabled item "${id}"`);
        (item.click as () => void)();
      }, commandId);
    },

    /** Ends the app, unsaved edits or not. */
    async close() {
      if (main.exitCode === null) {
        const exited = new Promise((done) => main.once('exit', done));
        await app.evaluate(({ app }) => app.exit()).catch(() => {});
        await exited;
      }
      await display.close();
    },
  };
}
