import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { readMapFile, writeMapFile } from '../engine/host/map-files';
import { loadShippedContent } from '../engine/host/shipped-mods';
import { createMap } from '../engine/map/map-data';
import { expect, test } from './support/fixtures';
import { mapPage } from './support/map-page';

const content = await loadShippedContent();
const blank = () => createMap({ width: 32, height: 32, wrapX: false, wrapY: false }, 0);

test('symmetry, teams, properties, a resize and the history', async ({ openServed, folder }) => {
  const file = join(folder, 'scripted.map.json');
  const archive = zipSync({ 'scripting/init.lua': strToU8('') });
  const origin = { format: 'widelands', settings: {}, layers: {}, animals: [], archive };
  await writeMapFile(file, { ...blank(), origin }, content);
  const page = await openServed(file);
  const editor = mapPage(page);
  await editor.still();
  await page.keyboard.press('0');
  await editor.pick('Symmetry', 'Two mirrors');
  await editor.choose('Place starts');
  await editor.drag([-160, -120]);
  await editor.button('Suggest a line-up').click();
  await editor.pick('Team of player 2', 'Team 2');
  await expect(page.getByRole('group', { name: 'Line-up 1' })).toContainText('1 against 2+3+4');

  await editor.button('Map properties…').click();
  await page.getByLabel('Hint for players').fill('Mind the ford.');
  await editor.button('ferries').click();
  await page.getByLabel('Longest ferry route').fill('7');
  await page.getByLabel('Wrap from east to west').check();
  await editor.button('Apply').click();

  await editor.button('Resize the map…').click();
  await page.getByLabel('West', { exact: true }).fill('-12');
  await page.getByLabel('South', { exact: true }).fill('4');
  await expect(page.getByRole('dialog')).toContainText(
    'the start of player 1, the start of player 4 and 384 nodes',
  );
  await editor.button('Resize').click();
  await editor.button('Allow moving').click();
  await expect(page.getByRole('region', { name: 'Map', exact: true })).toContainText(
    '20 × 36, wraps east to west',
  );

  await editor.button('Show history').click();
  await editor.button('As opened').click();
  await expect(page).not.toHaveTitle(/•/);
  await editor.button('Change properties').click();
  await page.keyboard.press('ControlOrMeta+S');
  await expect(page.getByText('Saved scripted.map.json')).toBeVisible();
  const { map } = await readMapFile(file, content);
  expect([map.width, map.wrapX, new Set(map.starts).size]).toEqual([32, true, 4]);
  expect(map.info).toMatchObject({
    hint: 'Mind the ford.',
    tags: ['ferries'],
    ferryLength: 7,
    teams: [[[0], [1, 2, 3]]],
  });

  await page.reload();
  await expect(page.getByRole('combobox', { name: 'Symmetry' })).toContainText('Two mirrors');
});

test('a piece goes from one map to another, flipped', async ({ openServed, folder }) => {
  await writeMapFile(join(folder, 'first.map.json'), blank(), content);
  const page = await openServed('first.map.json');
  const editor = mapPage(page);
  await editor.still();
  await editor.button('Mountain').click();
  await editor.drag([-120, 0]);
  await editor.choose('Select and move');
  await editor.drag([-240, -90], [240, 110]);
  await page.keyboard.press('ControlOrMeta+C');
  await page.keyboard.press('ControlOrMeta+Z');

  await page.keyboard.press('Alt+N');
  await editor.button('Create').click();
  await expect(page).toHaveTitle(/^New map/);
  await editor.still();
  await page.keyboard.press('ControlOrMeta+V');
  await page.keyboard.press('X');
  await editor.drag([0, 0]);
  await page.keyboard.press('Escape');
  await expect(editor.status).toContainText('Drag to select');
  await editor.hover([120, 0]);
  await expect(editor.status).toContainText('Mountain');
  await editor.hover([-120, 0]);
  await expect(editor.status).not.toContainText('Mountain');
});

test('the native menu changes nothing behind a dialog', async ({ openDesktop, folder }) => {
  const file = join(folder, 'blank.map.json');
  await writeMapFile(file, blank(), content);
  const desktop = await openDesktop(file);
  const editor = mapPage(desktop.page);
  await editor.button('Resize the map…').click();
  await desktop.clickMenu('map.close');
  await editor.button('Cancel').click();
  await desktop.page.getByRole('dialog').waitFor({ state: 'detached' });
  await expect(editor.canvas).toBeVisible();
  await desktop.clickMenu('map.close');
  await expect(editor.canvas).toBeHidden();
});
