import { chmod, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { MAP, openMeadow, SCRIPT, writeSmallMod } from './support/kills';
import { mapPage } from './support/map-page';
import { playPage } from './support/play-page';

async function chooseInFileMenu(page: Page, name: string) {
  await page.getByRole('menuitem', { name: 'File', exact: true }).click();
  await page.getByRole('menuitem', { name }).click();
}

test('edits outlive the page and a refused save, overwrite nothing unasked, and a save can be taken back', async ({
  openServed,
  folder,
  home,
}) => {
  await writeSmallMod(folder);
  const textOf = (path: string) => readFile(join(folder, path), 'utf8');
  const firstMap = await textOf(MAP);
  const page = await openServed('.');
  const [play, editor, dialog] = [playPage(page), mapPage(page), page.getByRole('dialog')];
  const journals = async () =>
    (await readdir(join(home, 'recovery')).catch(() => [])).filter((name) => name.endsWith('.wsjournal'));

  await play.button('Mine').waitFor();
  await openMeadow(page);
  await editor.choose('Raise');
  await editor.drag([0, 0]);
  await play.openScript(SCRIPT);
  await play.write('export const mine = 1;');
  await chmod(join(folder, SCRIPT), 0o444);
  await page.keyboard.press('ControlOrMeta+S');
  await expect(page.getByText(`${SCRIPT}: it is read-only`)).toBeVisible();
  await chmod(join(folder, SCRIPT), 0o644);
  await expect.poll(journals).toHaveLength(2);

  const url = page.url();
  const asked = page.waitForEvent('dialog').then((question) => question.accept().then(() => question.type()));
  await page.goto('about:blank');
  expect(await asked).toBe('beforeunload');
  await writeFile(join(folder, SCRIPT), 'export const theirs = 2;');
  await page.goto(url);
  const card = (name: string) => dialog.getByRole('listitem', { name });
  await expect(card('Meadow')).toContainText('The file is as it was');
  await expect(card('Mine')).toContainText(`${SCRIPT} The file has changed since`);
  await card('Meadow').getByRole('button', { name: 'Set aside' }).click();
  await expect(card('Meadow')).toContainText('kept until');
  await play.button('Later').click();
  await play.button('Unsaved work to recover').click();
  await play.button('Recover the rest').click();
  await expect(play.code).toContainText('mine');
  await page.keyboard.press('ControlOrMeta+S');
  const keepMine = dialog.getByRole('button', { name: 'Keep mine' });
  await keepMine.waitFor();
  expect(await textOf(SCRIPT)).toContain('theirs');
  await keepMine.click();
  await expect.poll(() => textOf(SCRIPT)).toContain('mine');

  await chooseInFileMenu(page, 'Earlier versions…');
  await expect(dialog.locator('[data-sign="+"]')).toHaveText('+export const theirs = 2;');
  await play.button('Restore').click();
  await expect(play.code).toContainText('theirs');
  expect(await textOf(SCRIPT)).toContain('mine');
  await page.keyboard.press('ControlOrMeta+S');

  await chooseInFileMenu(page, 'Recover unsaved work…');
  await card('Meadow').getByRole('button', { name: 'Recover' }).click();
  await editor.still();
  expect(await textOf(MAP)).toBe(firstMap);
  const theirMap = `${firstMap}\n`;
  await writeFile(join(folder, MAP), theirMap);
  await page.keyboard.press('ControlOrMeta+S');
  await keepMine.waitFor();
  expect(await textOf(MAP)).toBe(theirMap);
  await keepMine.click();
  await expect(page).not.toHaveTitle(/^•/);
  expect(await textOf(MAP)).not.toContain(firstMap);
  await chooseInFileMenu(page, 'Earlier versions…');
  await expect(dialog.getByRole('img', { name: 'This version of the map' })).toBeVisible();
  await play.button('Restore').click();
  await expect(editor.button('Undo restore an earlier version')).toBeEnabled();
  await page.keyboard.press('ControlOrMeta+S');
  await expect.poll(() => textOf(MAP)).toBe(firstMap);
  await expect.poll(journals).toEqual([]);
});
