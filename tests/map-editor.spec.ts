import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { readMapFile, writeMapFile } from '../engine/host/map-files';
import { loadShippedContent } from '../engine/host/shipped-mods';
import { createMap, MAX_SIDE, MIN_SIDE } from '../engine/map/map-data';
import { expect, hasRealMaps, REAL_MAPS, test } from './support/fixtures';
import { mapPage } from './support/map-page';

const content = await loadShippedContent();

async function newMap(page: Page, name: string, side: number, players = 1) {
  await page.keyboard.press('Alt+N');
  const dialog = page.getByRole('dialog', { name: 'New map' });
  for (const [label, value] of Object.entries({ Name: name, Width: side, Height: side, Players: players })) {
    await dialog.getByLabel(label, { exact: true }).fill(String(value));
  }
  await dialog.getByRole('button', { name: 'Create' }).click();
  await expect(dialog).toBeHidden();
}

async function saveAsOffered(page: Page) {
  await page.keyboard.press('ControlOrMeta+S');
  await page.getByRole('dialog').getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('a new map is painted with each tool, and the file holds it all', async ({ openServed, home }) => {
  const page = await openServed();
  const editor = mapPage(page);
  await expect(page.getByRole('button', { name: /^New map/ })).toBeVisible();
  await newMap(page, 'Dale', 32);
  await editor.goToStart(1);

  await editor.button('Mountain').click();
  await editor.drag([-170, 110]);
  await page.keyboard.press('D');
  await expect(page.getByRole('list', { name: 'Legend: Resources' })).toContainText('Gold ore');
  await editor.button('Gold ore').click();
  await editor.slide('Amount', 7);
  await editor.drag([-170, 110]);
  await expect(editor.status).toContainText('Height 10 · Mountain · Gold ore × 7');
  await editor.hover([0, 0]);
  await expect(editor.status).toContainText('Gold ore can only lie in mountains.');

  await editor.choose('Flatten');
  await page.getByLabel('To a fixed height').check();
  await editor.slide('Height', 6);
  await editor.drag([-170, 110]);
  await expect(editor.status).toContainText('Height 6');

  await editor.choose('Objects');
  for (let press = 0; press < 3; press++) await page.keyboard.press('[');
  await editor.button('Deer').click();
  await editor.drag([20, 150]);
  await editor.button('Ruin').click();
  await editor.drag([20, 150]);
  await expect(editor.status).toContainText('Ruin · Deer');

  await editor.choose('Erase');
  await page.mouse.move(0, 0);
  await editor.hover([20, 150]);
  await page.mouse.down();
  await expect(editor.status).not.toContainText('Deer');
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expect(editor.status).toContainText('Ruin · Deer');

  const starts = page.getByRole('region', { name: 'Starts', exact: true });
  await editor.choose('Place starts');
  await editor.drag([-170, 110]);
  await expect(starts).toContainText('No headquarters fits: the ground bears no large building.');
  await editor.button('Remove start 2').click();
  await expect(starts).not.toContainText('Player 2');

  await page.getByRole('textbox', { name: 'Author' }).pressSequentially('Mistake');
  await editor.button('Undo change author').click();
  await expect(page.getByRole('textbox', { name: 'Author' })).toHaveValue('');
  await page.getByRole('textbox', { name: 'Description' }).pressSequentially('Gold');
  await saveAsOffered(page);
  await expect(page).not.toHaveTitle(/•/);

  const { map } = await readMapFile(join(home, 'maps/Dale.map.json'), content);
  expect(map.info).toMatchObject({ name: 'Dale', author: '', description: 'Gold' });
  expect([map.starts.length, map.animals.length, Math.max(...map.amounts), Math.min(...map.heights)]).toEqual(
    [1, 1, 7, 6],
  );
});

test('unsaved edits are asked about, and odd titles give portable file names', async ({
  openServed,
  home,
}) => {
  const page = await openServed();
  await expect(page.getByRole('button', { name: /^New map/ })).toBeVisible();
  const titles = ['a/b?', 'CON', 'end.'];
  for (const title of titles) {
    await newMap(page, title, MIN_SIDE);
    await expect(page).toHaveTitle(`${title} – Waystead`);
    await saveAsOffered(page);
    await expect
      .poll(async () => (await readdir(join(home, 'maps')).catch(() => [])).length)
      .toBe(titles.indexOf(title) + 1);
  }
  const editor = mapPage(page);
  await editor.still();
  const start = await editor.nodeAt([0, 0]);
  await editor.choose('Look around');
  await editor.drag([0, 0], [40, 0], [80, 0]);
  await page.getByRole('textbox', { name: 'Author' }).fill('Someone');
  await page.getByRole('textbox', { name: 'Author' }).blur();
  for (const answer of ['Cancel', 'Save']) {
    await expect(page).toHaveTitle('• end. – Waystead');
    await newMap(page, 'Next', MIN_SIDE);
    await page
      .getByRole('dialog', { name: 'Save your changes?' })
      .getByRole('button', { name: answer, exact: true })
      .click();
  }
  await expect(page).toHaveTitle('Next – Waystead');
  await editor.still();
  expect(await editor.nodeAt([0, 0])).toEqual(start);

  const files = (await readdir(join(home, 'maps'))).sort();
  expect(files).toEqual(['CON_.map.json', 'a_b_.map.json', 'end.map.json']);
  const maps = await Promise.all(files.map((file) => readMapFile(join(home, 'maps', file), content)));
  expect(maps.map(({ map }) => `${map.info.name} ${map.info.author}`)).toEqual([
    'CON ',
    'a/b? ',
    'end. Someone',
  ]);
});

test('the smallest map can be painted after the far corner of the largest, and then rests', async ({
  openServed,
  folder,
}) => {
  const largest = createMap({ width: MAX_SIDE, height: MAX_SIDE, wrapX: false, wrapY: false }, 0);
  largest.starts = [MAX_SIDE * (MAX_SIDE - 4) - 4];
  await writeMapFile(join(folder, 'largest.map.json'), largest, content);
  const page = await openServed('largest.map.json');
  const editor = mapPage(page);
  await editor.goToStart(1);
  await editor.choose('Select and move');
  await editor.drag([-60, -40], [0, 0]);
  await page.keyboard.press('ControlOrMeta+A');
  await expect(editor.button('Copy the selection')).toBeEnabled();
  await editor.choose('Raise');
  await editor.button('Build space').click();
  expect((await editor.nodeAt([0, 0])).x).toBe(MAX_SIDE - 4);

  await newMap(page, 'Smallest', MIN_SIDE);
  await expect(page).toHaveTitle(/^Smallest/);
  await editor.still();
  await editor.drag([0, 0]);
  expect((await editor.nodeAt([0, 0])).height).toBeGreaterThan(10);
  await editor.choose('Select and move');
  await expect(editor.button('Copy the selection')).toBeDisabled();

  await editor.still();
  const frames = await editor.frames();
  for (let wait = 0; wait < 30; wait++) await editor.drawn();
  expect(await editor.frames()).toBe(frames);
});

test('Europa.wmf opens and edits', async ({ openServed }) => {
  test.skip(!hasRealMaps, 'The folder of real maps is not here');
  const editor = mapPage(await openServed(join(REAL_MAPS, 'widelands/Europa.wmf')));
  await editor.goToStart(1);
  const before = await editor.nodeAt([0, 0]);
  await editor.choose('Raise');
  await editor.drag([0, 0]);
  expect((await editor.nodeAt([0, 0])).height).toBeGreaterThan(before.height);
});
