import { expect, test } from './support/fixtures';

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
