import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { writeMeadow } from './support/play-page';

const cellOn = (page: Page) => (name: string) => page.locator(`[data-cell="${name}"]`);

async function openFile(page: Page, path: string) {
  await page.keyboard.press('ControlOrMeta+P');
  await page.getByRole('dialog').getByRole('combobox').fill(path);
  await expect(page.getByRole('option', { selected: true })).toContainText(path.replace(/.*\//, ''));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('grid', { name: path })).toBeVisible();
}

test('a new mod overrides cells in the grid, with one undo, and lint reads the result', async ({
  waystead,
  openServed,
  folder,
  context,
}) => {
  const made = await waystead('new', 'mine', '--template', 'ai', '--json');
  expect(JSON.parse(made.stdout).files).toContain('ai/mine-stockpile.csv');
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const page = await openServed('mine');
  const cell = cellOn(page);
  const text = page.locator('.monaco-editor .view-lines');
  const { keyboard } = page;
  await page.getByRole('button', { name: 'Scripts' }).first().waitFor();
  await openFile(page, 'ai/tear-down.csv');

  await cell('SLEEP_SECONDS value').click();
  await keyboard.press('ArrowDown');
  await keyboard.type('25');
  await keyboard.press('Enter');
  await expect(cell('STALLED_PERCENT value')).toHaveText(/15\s+25/);
  await expect(text).toHaveText(/^name,\s*valueSTALLED_PERCENT,\s*25$/);

  await page.evaluate(() => navigator.clipboard.writeText('1,5\r\n9000\r\n'));
  await keyboard.press('ControlOrMeta+V');
  await expect(cell('PATIENCE_IF_RENEWED value').getByRole('img')).toHaveAccessibleName(
    /above its maximum of 3600/,
  );
  await keyboard.press('Shift+ArrowUp');
  await keyboard.press('ControlOrMeta+C');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('25\n1.5');

  await keyboard.press('ControlOrMeta+Z');
  await expect(cell('PATIENCE value')).toHaveText('40');
  await text.click();
  await keyboard.press('ControlOrMeta+Z');
  await expect(cell('STALLED_PERCENT value')).toHaveText('15');
  await keyboard.press('ControlOrMeta+Shift+Z');
  await keyboard.press('ControlOrMeta+Shift+Z');
  await cell('PATIENCE value').click();
  await page.getByRole('button', { name: 'Revert to 40' }).click();
  await keyboard.press('ControlOrMeta+S');
  await expect
    .poll(() => readFile(join(folder, 'mine/ai/tear-down.csv'), 'utf8').catch(String))
    .toBe('name,value\nSTALLED_PERCENT,25\nPATIENCE_IF_RENEWED,9000\n');
  const linting = waystead('lint', 'mine', '--json');

  await openFile(page, 'war/soldier.csv');
  await page.getByRole('checkbox', { name: 'BLOCKED applies' }).check();
  await cell('BADLY_HURT name').click();
  await keyboard.press('Space');
  await expect(page.getByRole('row', { name: 'Odds' })).toContainText(/0%0\s*0%0\s*26%0.4\s*10%0.15\s*65%1/);

  const linted = await linting;
  expect([linted.status, JSON.parse(linted.stdout).problems]).toMatchObject([
    1,
    [{ severity: 'error', file: 'mine/ai/tear-down.csv', line: 3, message: expect.stringContaining('9000') }],
  ]);
});

test('an unsaved edit of site worth repaints the map above it', async ({ openServed, folder }) => {
  const page = await openServed(await writeMeadow(folder, [[16, 16]]));
  await page.getByRole('button', { name: 'Edit the tables of site worth' }).click();
  const arable = cellOn(page)('TERRAIN:ARABLE food');
  await arable.waitFor();
  const map = page.locator('.view canvas').first();
  const worthInTheMiddle = async () => {
    await map.hover();
    return Number(await page.getByLabel('Under the pointer').locator('dd').first().textContent());
  };
  const before = await worthInTheMiddle();
  await arable.click();
  await page.keyboard.type('6');
  await page.keyboard.press('Enter');
  await expect.poll(worthInTheMiddle).toBeGreaterThan(before);
  await page.keyboard.press('ControlOrMeta+Z');
  await expect.poll(worthInTheMiddle).toBe(before);
});
