import type { ChildProcess } from 'node:child_process';
import { mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import { type Desktop, launchDesktop } from './desktop';
import { whyNoDesktop } from './runtime';
import { firstLine, type Folders, runWaystead, spawnWaystead, stop } from './waystead';

export { expect };
export { SAMPLE_MAP } from '../../engine/host/install-paths';
export { hasRealMaps, REAL_MAPS } from './waystead';

interface Fixtures extends Folders {
  /** Of the 3D view, as stored in `home`. */
  quality: string;
  /** Runs the command line to its end. */
  waystead: (...args: string[]) => ReturnType<typeof runWaystead>;
  /** Starts `waystead serve`, and gives its URL. */
  serve: (...args: string[]) => Promise<string>;
  /** The served UI in Chromium, on a map or mod if one is given. */
  openServed: (...args: string[]) => Promise<Page>;
  /** The real Electron shell. Without a runtime the test is skipped. */
  openDesktop: (...args: string[]) => Promise<Desktop>;
}

// Playwright reads a fixture's needs from its first parameter, which must be a pattern.
// eslint-disable-next-line no-empty-pattern
async function temporaryFolder({}, use: (path: string) => Promise<void>) {
  const path = await realpath(await mkdtemp(join(tmpdir(), 'waystead-')));
  await use(path);
  await rm(path, { recursive: true, force: true, maxRetries: 5 });
}

/** An uncaught error or a breach of the content policy fails the test. */
function collectFaults(page: Page, faults: string[]) {
  page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
  page.on('console', (message) => {
    if (message.type() === 'error' && message.text().includes('Content Security Policy'))
      faults.push(message.text());
  });
}

export const test = base.extend<Fixtures>({
  folder: temporaryFolder,
  quality: [process.env.WAYSTEAD_QUALITY ?? 'low', { option: true }],
  home: ({ quality }, use) =>
    temporaryFolder({}, async (path) => {
      await writeFile(join(path, 'settings.json'), JSON.stringify({ format: 1, preferences: { quality } }));
      await use(path);
    }),

  waystead: ({ folder, home }, use) => use((...args) => runWaystead({ folder, home }, args)),

  serve: async ({ folder, home }, use) => {
    const servers: ChildProcess[] = [];
    await use((...args) => {
      const server = spawnWaystead({ folder, home }, ['serve', ...args]);
      server.stderr.pipe(process.stderr);
      servers.push(server);
      return firstLine(server.stdout);
    });
    await Promise.all(servers.map(stop));
  },

  openServed: async ({ page, serve }, use) => {
    const faults: string[] = [];
    collectFaults(page, faults);
    await use(async (...args) => {
      await page.goto(await serve(...args));
      return page;
    });
    expect(faults).toEqual([]);
  },

  openDesktop: async ({ folder, home }, use, testInfo) => {
    const obstacle = whyNoDesktop();
    testInfo.skip(obstacle !== undefined, obstacle);
    const faults: string[] = [];
    const desktops: Desktop[] = [];
    await use(async (...args) => {
      const desktop = await launchDesktop({ folder, home }, args);
      collectFaults(desktop.page, faults);
      desktops.push(desktop);
      return desktop;
    });
    for (const desktop of desktops) await desktop.close();
    expect(faults).toEqual([]);
  },
});
