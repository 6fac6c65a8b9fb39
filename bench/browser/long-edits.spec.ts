import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { writeMapFile } from '../../engine/host/map-files';
import { loadShippedContent, readShippedMods } from '../../engine/host/shipped-mods';
import { writeFilesSafely } from '../../engine/host/write-file';
import { loadContent } from '../../engine/mod/load-content';
import { expect, SAMPLE_MAP, test } from '../../tests/support/fixtures';
import { mapPage } from '../../tests/support/map-page';
import { playPage } from '../../tests/support/play-page';
import type { EditCost } from '../long-edits.bench';
import { largeTribe } from '../tribe-editor.bench';
import { tasksDuring } from './page-tasks';
import { tiledMap } from './tiled-map';

const OVERLAYS = {
  'Build space': 'B',
  Resources: 'Shift+D',
  Height: 'C',
  'Walking distance': 'Shift+W',
  'Site worth': 'Shift+V',
};
/** The recovery journal writes a moment after an edit. */
const AFTERMATH_MILLISECONDS = 500;
/** Until a large mod's edits have been loaded and linted. */
const CHECK_MILLISECONDS = 3000;
const KEY_MILLISECONDS = 200;
const PLAY_MILLISECONDS = 5000;

interface Window {
  page: Page;
  askToExport: () => Promise<void>;
  pickFile: () => Promise<void>;
}

const report = (cost: EditCost) => console.log(JSON.stringify([cost]));

async function editLargeMap(folder: string, where: string, open: (path: string) => Promise<Window>) {
  const content = await loadShippedContent();
  const path = join(folder, 'large.map.json');
  await writeMapFile(path, tiledMap(1024, content), content);
  const { page, askToExport, pickFile } = await open(path);
  const editor = mapPage(page);
  const press = (keys: string) => () => page.keyboard.press(keys);

  async function measure(action: string, act: () => Promise<unknown>) {
    const tasks = await tasksDuring(page, async () => {
      await act();
      await editor.drawn();
      await expect(page.locator('progress')).toHaveCount(0);
      await editor.still();
      await page.waitForTimeout(AFTERMATH_MILLISECONDS);
    });
    report({ action: `${where}: ${action}`, ...tasks });
  }

  await editor.goToStart(1);
  await editor.choose('Fill or replace');
  await editor.button('Water').click();
  await editor.hover([60, 60]);
  await measure('Fill', () => editor.drag([60, 60]));
  await measure('Undo of it', press('ControlOrMeta+Z'));
  await measure('Fill, cancelled', async () => {
    await editor.drag([60, 60]);
    await editor.button('Cancel').click();
  });
  await expect(page).not.toHaveTitle(/•/);

  await measure('Select all', press('ControlOrMeta+A'));
  await measure('Copy', press('ControlOrMeta+C'));
  await measure('Paste', async () => {
    await page.keyboard.press('ControlOrMeta+V');
    await editor.drag([0, 0], [40, 0]);
  });
  await measure('Save', async () => {
    await page.keyboard.press('ControlOrMeta+S');
    await expect(page).not.toHaveTitle(/•/);
  });
  await measure('Undo of the paste', press('ControlOrMeta+Z'));
  await editor.choose('Raise');

  await page.keyboard.press('Alt+R');
  await measure('Resize', async () => {
    await page.getByLabel('West').fill('-24');
    await editor.button('Resize').click();
  });
  await measure('Undo of it', press('ControlOrMeta+Z'));

  await measure('Zoom out as far as it goes', press('0'));
  for (const [name, keys] of Object.entries(OVERLAYS)) {
    await measure(`Overlay: ${name}`, async () => {
      await page.keyboard.press(keys);
      await expect(page.getByLabel(`Legend: ${name}`)).toBeVisible();
    });
  }

  await measure('Export', async () => {
    await askToExport();
    await editor.button('Export…').click();
    await pickFile();
    await expect(page.getByText(/^Exported/)).toBeVisible();
  });
  await measure('Analysis', async () => {
    await editor.button('Analyze').click();
    await page.waitForTimeout(AFTERMATH_MILLISECONDS);
  });
  await editor.button('Analyze').click();

  await page.locator('[data-command="map.new"]').click();
  for (const [name, value] of Object.entries({ Width: '1024', Height: '1022', Players: '16' }))
    await page.getByRole('spinbutton', { name }).fill(value);
  await page.keyboard.press('Enter');
  await measure('New map', async () => {
    await editor.button('Don’t save').click();
    await expect(page).toHaveTitle(/^New map/);
  });
  await page.keyboard.press('ControlOrMeta+K');
  await page.keyboard.type('Open recent map\n');
  await expect(page.getByRole('option', { name: /large/ })).toBeVisible();
  await measure('Open', async () => {
    await page.keyboard.press('Enter');
    await expect(page).toHaveTitle(/^large/);
  });
}

test('long edits on the desktop', ({ openDesktop, folder }) =>
  editLargeMap(folder, 'Desktop', async (path) => {
    const desktop = await openDesktop(path);
    desktop.page.setDefaultTimeout(120_000);
    await desktop.pickInDialogs(join(folder, 'large.wmf'));
    return {
      page: desktop.page,
      askToExport: () => desktop.clickMenu('map.export.wmf'),
      pickFile: async () => {},
    };
  }));

test('long edits in a browser', ({ openServed, folder }) =>
  editLargeMap(folder, 'Browser', async (path) => {
    const page = await openServed(path);
    const askToExport = async () => {
      await page.getByRole('menuitem', { name: 'File' }).click();
      await page.getByRole('menuitem', { name: /^Export for Widelands/ }).click();
    };
    return { page, askToExport, pickFile: () => page.getByLabel('File name').press('Enter') };
  }));

test('top speed', async ({ openServed }) => {
  const page = await openServed(SAMPLE_MAP);
  const play = playPage(page);
  await mapPage(page).still();
  await page.keyboard.press('F5');
  await play.button('Top').click();
  await expect.poll(() => play.fewest('Buildings')).toBeGreaterThan(8);
  const tasks = await tasksDuring(page, () => page.waitForTimeout(PLAY_MILLISECONDS));
  report({ action: `${PLAY_MILLISECONDS / 1000} s of the sample at top speed`, ...tasks });
});

async function editLargeTribe(folder: string, where: string, open: (path: string) => Promise<Page>) {
  const shipped = await readShippedMods();
  const content = loadContent(shipped);
  const { files } = largeTribe(content, shipped, 10);
  await writeFilesSafely(Object.entries(files).map(([path, bytes]) => [join(folder, path), bytes]));
  const page = await open(folder);
  const play = playPage(page);
  await play.button('Tribes').click();

  async function measure(action: string, act: () => Promise<unknown>) {
    const tasks = await tasksDuring(page, async () => {
      await act();
      await page.waitForTimeout(CHECK_MILLISECONDS);
    });
    report({ action: `${where}, tribe editor: ${action}`, ...tasks });
  }
  async function typeName(action: string, keys: string) {
    await page.getByRole('textbox', { name: 'Name', exact: true }).click();
    await page.waitForTimeout(CHECK_MILLISECONDS);
    await measure(action, () => page.keyboard.type(keys, { delay: KEY_MILLISECONDS }));
  }

  await typeName('Typing a tribe’s name', ' of the hills');
  await page.getByRole('region', { name: 'Buildings' }).locator('.row').last().click();
  await typeName('Typing a building’s name', ' on the hill');
  await page.getByRole('button', { name: 'Add to Cost' }).click();
  await page.waitForTimeout(CHECK_MILLISECONDS);
  await measure('Adding to its cost', () => page.keyboard.press('Enter'));
  await measure('Undo of it', () => page.keyboard.press('ControlOrMeta+Z'));
  await measure('Save', () => page.keyboard.press('ControlOrMeta+S'));
}

test('a large tribe on the desktop', ({ openDesktop, folder }) =>
  editLargeTribe(folder, 'Desktop', async (path) => (await openDesktop(path)).page));

test('a large tribe in a browser', ({ openServed, folder }) => editLargeTribe(folder, 'Browser', openServed));
