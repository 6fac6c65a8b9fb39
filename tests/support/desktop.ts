import { setTimeout as sleep } from 'node:timers/promises';
import { _electron } from '@playwright/test';
import { findRuntime, openDisplay } from './runtime';
import { BUILD, type Folders, processOptions } from './waystead';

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

    /** Gives the function that ends all its processes at once, with no chance to clean up. */
    async killer() {
      const pids = await app.evaluate(({ app }) => app.getAppMetrics().map(({ pid }) => pid));
      const signal = (pid: number, name: 'SIGKILL' | 0) => {
        try {
          return process.kill(pid, name);
        } catch {
          return false;
        }
      };
      return async () => {
        for (const pid of pids) signal(pid, 'SIGKILL');
        while ([...pids, main.pid!].some((pid) => signal(pid, 0))) await sleep(20);
      };
    },

    /** Ends the app, unsaved edits or not. */
    async close() {
      if (main.exitCode === null && main.signalCode === null) {
        const exited = new Promise((done) => main.once('exit', done));
        await app.evaluate(({ app }) => app.exit()).catch(() => {});
        await exited;
      }
      await display.close();
    },
  };
}
