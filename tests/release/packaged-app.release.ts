import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { ROOT } from '../../build/project.js';
import { listInstalled } from '../../engine/host/packages/installed';
import { writePackage } from '../../engine/host/packages/wsmod';
import { modOf } from '../../engine/mod/testing/mod-of';
import { openDisplay } from '../support/runtime';
import { expect, test } from '../support/fixtures';
import { mapPage } from '../support/map-page';
import { playPage, writeMeadow } from '../support/play-page';
import { stop } from '../support/waystead';
import { checkCommandLine, run, userOptions } from './commands';

const HASTE = modOf('haste', { 'rules/economy.csv': 'name,value\nBUILD_SECONDS,1\n' }, { base: '*' });
let installed: string;

test.beforeAll(async () => {
  test.setTimeout(test.info().timeout);
  installed = await mkdtemp(join(tmpdir(), 'waystead app '));
  await rm(join(ROOT, 'release'), { recursive: true, force: true });
  const env = { ...process.env, ELECTRON_BUILDER_COMPRESSION_LEVEL: '1' };
  await run('npm', ['run', 'dist', '--', '--linux', 'tar.gz'], { cwd: ROOT, env });
  const archive = (await readdir(join(ROOT, 'release'))).find((name) => name.endsWith('.tar.gz'))!;
  await run('tar', ['-xf', join(ROOT, 'release', archive), '--strip-components=1'], { cwd: installed });
});

test.afterAll(() => rm(installed, { recursive: true, force: true }));

test('the packaged app opens a map, playtests and installs a mod, all without the network', async ({
  folder,
  home,
}) => {
  const display = await openDisplay();
  const { cwd, env } = userOptions({ folder, home });
  // If the fuses let these through, Node would run in place of the app, or the planted script before it.
  await writeFile(join(folder, 'planted.cjs'), 'require("fs").writeFileSync("planted", "")');
  const fused = { ELECTRON_RUN_AS_NODE: '1', NODE_OPTIONS: '--require ./planted.cjs' };
  const options = { cwd, env: { ...env, ...fused, DISPLAY: process.env.DISPLAY, ...display.env } };
  const launch = (...args: string[]) =>
    spawn(join(installed, 'waystead'), ['--no-sandbox', ...args], { ...options, stdio: 'ignore' });

  const starts = [
    [8, 8],
    [24, 24],
  ];
  const switches = ['--remote-debugging-port=0', '--log-net-log=network.json', '--disable-gpu-compositing'];
  const app = launch(...switches, await writeMeadow(folder, starts));
  try {
    // Playwright's Electron launcher needs Node's inspector, which a fuse has turned off.
    const portFile = join(home, '.cache/DevToolsActivePort');
    await expect.poll(() => existsSync(portFile)).toBe(true);
    const browser = await chromium.connectOverCDP(
      `http://127.0.0.1:${parseInt(await readFile(portFile, 'utf8'))}`,
      { noDefaults: true },
    );
    const [context] = browser.contexts();
    const page = context.pages().at(0) ?? (await context.waitForEvent('page'));
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    const play = playPage(page);

    await test.step('open a map and play it', async () => {
      await mapPage(page).still();
      await expect(page).toHaveTitle('Meadow – Waystead');
      await page.keyboard.press('F5');
      await expect(play.players).toHaveCount(2);
      await play.button('Top').click();
      await expect.poll(() => play.fewest('Buildings'), { timeout: 60_000 }).toBeGreaterThan(1);
      await page.screenshot({ path: test.info().outputPath('playtest.png') });
      await page.keyboard.press('Shift+F5');
    });

    await test.step('open a mod, see an outside edit, and run its pre-flight', async () => {
      await run(
        join(installed, 'resources/bin/waystead-cli'),
        ['new', 'tale', '--template', 'scenario'],
        options,
      );
      await once(launch('tale'), 'exit');
      await expect(page.getByText('mod.json').first()).toBeVisible();
      await writeFile(join(folder, 'tale/aside.md'), 'Written by another program');
      await play.openScript('aside.md');
      await expect(play.code).toContainText('another program');
      await play.button('Publish').click();
      await play.button('2 min').click();
      await play.button('Run the pre-flight').click();
      await expect(play.region('Pre-flight')).toContainText('The pre-flight passed', { timeout: 90_000 });
    });

    await test.step('install a package that a second launch hands over', async () => {
      await writeFile(join(folder, 'haste.wsmod'), writePackage(HASTE).bytes);
      expect(await once(launch('haste.wsmod'), 'exit')).toEqual([0, null]);
      await expect(page.getByText('Installed haste 1.0.0')).toBeVisible();
      expect(await listInstalled(home)).toMatchObject([{ id: 'haste' }]);
    });
    expect(faults).toEqual([]);
  } finally {
    await stop(app);
    await display.close();
  }
  expect(existsSync(join(folder, 'planted'))).toBe(false);
  const { constants, events } = JSON.parse(await readFile(join(folder, 'network.json'), 'utf8'));
  const outgoing = [
    'URL_REQUEST_START_JOB',
    'HOST_RESOLVER_MANAGER_REQUEST',
    'TCP_CONNECT',
    'UDP_BYTES_SENT',
  ].map((name): number => constants.logEventTypes[name]);
  expect(outgoing).not.toContain(undefined);
  expect(events.filter(({ type }: { type: number }) => outgoing.includes(type))).toEqual([]);
});

test('the packaged command line works without Node or a display', ({ folder, home }) =>
  checkCommandLine(join(installed, 'resources/bin/waystead-cli'), { folder, home }));
