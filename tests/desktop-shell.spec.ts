import { existsSync } from 'node:fs';
import { copyFile, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Desktop, openDisplay, whyNoDesktop } from './support/desktop';
import { expect, SAMPLE_MAP, test } from './support/fixtures';
import { mapPage } from './support/map-page';
import { spawnWaystead, stop } from './support/waystead';

async function raiseGround({ page }: Desktop) {
  const editor = mapPage(page);
  await editor.still();
  await editor.choose('Raise');
  await editor.drag([0, 0]);
  await expect(editor.button('Undo raise ground')).toBeEnabled();
}

const enginePid = ({ app }: Desktop) =>
  app.evaluate(({ app }) => app.getAppMetrics().find(({ name }) => name === 'Waystead engine')?.pid);

test('the desktop page is sandboxed, and cannot navigate, open windows or run text as code', async ({
  openDesktop,
}) => {
  const { app, page } = await openDesktop();
  await page.waitForLoadState();
  expect(
    await page.evaluate(() => ['require', 'process', 'Buffer'].filter((name) => name in window)),
  ).toEqual([]);
  const policy = await page.evaluate(async () =>
    (await fetch('index.html')).headers.get('Content-Security-Policy'),
  );
  expect(policy).toContain("script-src 'self';");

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
}) => {
  const path = join(folder, 'my map.map.json');
  await copyFile(SAMPLE_MAP, path);
  const desktop = await openDesktop('my map.map.json');
  const { app, page } = desktop;
  await raiseGround(desktop);

  const killed = (await enginePid(desktop))!;
  process.kill(killed, 'SIGKILL');
  // The page joins a new one by itself.
  await expect.poll(async () => (await enginePid(desktop)) ?? killed).not.toBe(killed);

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
});

test('the waystead command opens the desktop app on a map', async ({ folder, home }) => {
  test.skip(whyNoDesktop() !== undefined, whyNoDesktop());
  await copyFile(SAMPLE_MAP, join(folder, 'mine.map.json'));
  const display = await openDisplay();
  const command = spawnWaystead({ folder, home }, ['mine.map.json'], display.env);
  const settings = join(home, 'settings.json');
  try {
    await expect
      .poll(async () => (existsSync(settings) ? readFile(settings, 'utf8') : ''))
      .toContain('mine.map.json');
  } finally {
    await stop(command);
    await display.close();
  }
  expect(command.exitCode).toBe(0);
});
