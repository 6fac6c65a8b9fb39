import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readPlace } from '../electron/window-place';
import type { Desktop } from './support/desktop';
import { openDisplay, whyNoDesktop } from './support/runtime';
import { expect, SAMPLE_MAP, test } from './support/fixtures';
import { mapPage } from './support/map-page';
import { spawnWaystead, stop } from './support/waystead';
import { hostFolder } from './support/web-host';

async function raiseGround({ page }: Desktop) {
  const editor = mapPage(page);
  await editor.still();
  await editor.choose('Raise');
  await editor.drag([0, 0]);
  await expect(editor.button('Undo raise ground')).toBeEnabled();
}

const enginePid = ({ app }: Desktop) =>
  app.evaluate(({ app }) => app.getAppMetrics().find(({ name }) => name === 'Waystead engine')?.pid);

test('the desktop page is sandboxed, and cannot navigate, open windows, reach the network or run text as code', async ({
  openDesktop,
  folder,
}) => {
  const desktop = await openDesktop();
  const { app, page } = desktop;
  await page.waitForLoadState();
  expect(
    await page.evaluate(() => ['require', 'process', 'Buffer'].filter((name) => name in window)),
  ).toEqual([]);
  const policy = await page.evaluate(async () =>
    (await fetch('index.html')).headers.get('Content-Security-Policy'),
  );
  expect(policy).toContain("script-src 'self';");

  const statusOf = (path: string) => page.evaluate(async (url) => (await fetch(url)).status, path);
  for (const path of ['../package.json', '..%2fpackage.json']) expect(await statusOf(path)).toBe(404);
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
  expect(await page.evaluate(() => 'src' in document.createElement('webview'))).toBe(false);

  // The shell's own requests know no content policy, and those of another session no request filter.
  const web = await hostFolder(folder);
  const failures = await app.evaluate(
    ({ session }, url) =>
      Promise.all(
        [session.defaultSession, session.fromPartition('other')].map((from) =>
          from.fetch(url).then(() => '', String),
        ),
      ),
    web.url,
  );
  web.close();
  expect(failures.join()).toMatch(/BLOCKED_BY_CLIENT.*NAME_NOT_RESOLVED/);
  expect(web.requests).toEqual([]);

  await desktop.pickInDialogs(join(folder, 'picked.map.json'));
  await page.evaluate(
    (path) => window.waysteadDesktop!.pickMapToSave(path),
    join(folder, 'unasked/a.map.json'),
  );
  expect(existsSync(join(folder, 'unasked'))).toBe(false);

  const start = page.url();
  await page.evaluate(() => {
    window.open('other.html');
    location.href = 'other.html';
  });
  const urls = await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows().map((window) => window.webContents.getURL()),
  );
  expect(urls).toEqual([start]);
});

test('on the desktop, edits outlive the engine’s death, and closing offers to save them', async ({
  openDesktop,
  folder,
  home,
}) => {
  const path = join(folder, 'my map.map.json');
  await copyFile(SAMPLE_MAP, path);
  const desktop = await openDesktop('my map.map.json');
  const { app, page } = desktop;
  await raiseGround(desktop);
  const { status } = mapPage(page);
  const mod = await mkdtemp(`${folder}-mod-`);
  const nameMod = (name: string) =>
    writeFile(join(mod, 'mod.json'), JSON.stringify({ format: 1, id: 'far', name, version: '1.0.0' }));
  await nameMod('Far away');
  await desktop.pickInDialogs(mod);
  await desktop.clickMenu('mod.open');
  await expect(status).toContainText('Far away');

  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(1000, 700));
  const killed = (await enginePid(desktop))!;
  process.kill(killed, 'SIGKILL');
  // The page joins a new one by itself.
  await expect.poll(async () => (await enginePid(desktop)) ?? killed).not.toBe(killed);
  for (const name of ['Still open', 'Still watched']) {
    await nameMod(name);
    await expect(status).toContainText(name);
  }

  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  const closed = app.waitForEvent('close');
  // The window may be gone before the click is confirmed.
  void page
    .getByRole('dialog')
    .getByRole('button', { name: 'Save', exact: true })
    .click()
    .catch(() => {});
  await closed;
  expect((await readFile(path)).equals(await readFile(SAMPLE_MAP))).toBe(false);
  expect(await readdir(join(home, 'recovery'))).toEqual([]);
  await rm(mod, { recursive: true, maxRetries: 5 });
  expect(readPlace(join(home, '.cache/window.json'))?.bounds.width).toBe(1000);
});

test('the waystead command opens the desktop app on a map, and hands it the next', async ({
  folder,
  home,
}) => {
  test.skip(whyNoDesktop() !== undefined, whyNoDesktop());
  await mkdir(join(folder, 'apart'));
  for (const name of ['apart/mine.map.json', 'next.map.json']) await copyFile(SAMPLE_MAP, join(folder, name));
  const display = await openDisplay();
  const command = spawnWaystead({ folder, home }, ['apart/mine.map.json'], display.env);
  const settings = () => readFile(join(home, 'settings.json'), 'utf8');
  try {
    await expect.poll(settings).toContain('mine.map.json');
    const second = spawnWaystead({ folder, home }, ['next.map.json'], display.env);
    expect(await once(second, 'exit')).toEqual([0, null]);
    await expect.poll(settings).toContain('next.map.json');
  } finally {
    await stop(command);
    await display.close();
  }
  expect(command.exitCode).toBe(0);
});
