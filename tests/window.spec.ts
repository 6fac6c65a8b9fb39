import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { writeMeadow } from './support/play-page';

async function drop(page: Page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

test('the theme follows the system until the palette picks one, which is remembered', async ({
  openServed,
}) => {
  const page = await openServed();
  const root = page.locator('html');
  await expect(root).toHaveAttribute('data-theme', 'light');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(root).toHaveAttribute('data-theme', 'dark');

  await page.keyboard.press('ControlOrMeta+K');
  await page.getByPlaceholder('Type a command').fill('theme li');
  await expect(page.getByRole('option', { selected: true })).toContainText('Light theme');
  await page.keyboard.press('Enter');
  await expect(root).toHaveAttribute('data-theme', 'light');
  await page.reload();
  await expect(root).toHaveAttribute('data-theme', 'light');

  await page.getByRole('menuitem', { name: 'View' }).click();
  await page.getByRole('menuitem', { name: 'Dark theme' }).click();
  await expect(root).toHaveAttribute('data-theme', 'dark');

  const tribes = page.getByRole('button', { name: 'Tribes', exact: true });
  await tribes.hover();
  await expect(page.getByRole('tooltip')).toContainText('Tribes workspace');
  await expect(page.getByRole('tooltip')).toBeInViewport();
  await expect(tribes).toHaveAccessibleDescription(/Tribes workspace/);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('tooltip')).toHaveCount(0);
  await tribes.press('Tab');
  await expect(page.getByRole('tooltip')).toContainText('Scenarios workspace');
});

test('a dropped map opens, is not replaced unasked, and once saved is a recent map', async ({
  openServed,
  folder,
}) => {
  const meadow = await readFile(await writeMeadow(folder, []), 'utf8');
  const page = await openServed();
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await expect(button('Play the sample')).toBeVisible();

  await drop(page, 'holiday.swd', 'not a map');
  await expect(page.getByRole('alert')).toContainText('holiday.swd');
  await button('Dismiss').click();

  await drop(page, 'dropped.map.json', meadow);
  await page.locator('canvas[aria-label="Map"]').hover();
  await page.keyboard.press('R');
  await page.locator('canvas[aria-label="Map"]').click();
  await drop(page, 'other.map.json', meadow);
  await button('Cancel').click();
  await expect(page).toHaveTitle('• Meadow – Waystead');

  await drop(page, 'other.map.json', meadow);
  await button('Save').click();
  await page.getByLabel('File name').fill('hilly');
  await page.keyboard.press('Enter');
  await expect(page).toHaveTitle('Meadow – Waystead');

  await button('Welcome screen').click();
  await expect(page.getByRole('region', { name: 'Recent maps' })).toContainText('hilly.map.json');
});

test('the size of a pane is remembered', async ({ openServed, home }) => {
  const page = await openServed();
  const splitter = page.getByRole('separator', { name: 'Resize' });
  await page.getByRole('button', { name: 'Scripts', exact: true }).click();
  await splitter.press('End');
  await expect.poll(() => readFile(`${home}/settings.json`, 'utf8').catch(String)).toContain('[50,50]');
  await page.reload();
  await page.getByRole('button', { name: 'Scripts', exact: true }).click();
  await expect(splitter).toHaveAttribute('aria-valuenow', '50');
});

test('a page that cannot reach its engine says so in the system’s theme, and starts on the next try', async ({
  page,
  openServed,
}) => {
  let isDown = true;
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.routeWebSocket(/engine$/, (socket) => (isDown ? socket.close() : socket.connectToServer()));
  await openServed();
  await expect(page.getByRole('button', { name: 'Try again' })).toBeFocused();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  isDown = false;
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Play the sample' })).toBeVisible();
});
