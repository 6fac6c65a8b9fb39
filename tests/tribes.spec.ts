import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { encode } from 'fast-png';
import { asGlb, pyramid } from '../engine/mod/testing/small-gltf';
import { expect, test } from './support/fixtures';
import { playPage, writeMeadow } from './support/play-page';

const TEA = '<b>Tea</b>';
const ICON = Buffer.from(encode({ width: 1, height: 1, channels: 3, data: new Uint8Array([0, 160, 160]) }));
/** A tenth of a second of silence. */
const WAV = Buffer.concat([
  Buffer.from(
    '524946464403000057415645666d74201000000001000100401f0000401f0000010008006461746120030000',
    'hex',
  ),
  Buffer.alloc(800, 128),
]);

function tribesPage(page: Page) {
  const play = playPage(page);
  const dialog = page.getByRole('dialog');
  return {
    ...play,
    dialog,
    title: page.getByRole('heading', { level: 1 }),
    entry: (name: string) =>
      page.getByRole('navigation', { name: 'Entries' }).getByRole('button', { name }).first(),

    async add(command: string, name: string) {
      await play.button(command).click();
      await dialog.getByLabel('Name').fill(name);
      await page.keyboard.press('Enter');
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    },

    async upload(control: Locator, name: string, bytes: Uint8Array) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), control.click()]);
      await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) });
    },
  };
}

test('a cloned tribe gets a ware and a building with their own art, and the AI makes the ware', async ({
  openServed,
  folder,
}) => {
  const page = await openServed(await writeMeadow(folder, [[16, 16]]));
  const tribes = tribesPage(page);
  await expect(page).toHaveTitle(/Meadow/);
  await tribes.button('Tribes').click();
  await tribes.add('Clone…', 'Hill');

  await tribes.add('Add a ware…', TEA);
  await tribes.button('Icon').click();
  await tribes.upload(page.getByRole('option', { name: 'Import a file…' }), 'Tea leaf.PNG', ICON);
  await expect(tribes.button('Icon')).toContainText('tea_leaf.png');

  await tribes.add('Add a building…', 'Tea house');
  await expect(page.getByRole('group', { name: 'Recipes 1: Outputs' })).toContainText(TEA);
  await tribes.upload(
    tribes.button('Import glTF…'),
    'far.glb',
    asGlb(pyramid({ buffers: [{ uri: 'mesh.bin' }] })),
  );
  await expect(page.getByText('far.glb: refers to "mesh.bin" outside itself')).toBeVisible();
  await tribes.upload(tribes.button('Import glTF…'), 'spire.glb', asGlb());
  await expect(tribes.region('Preview')).toContainText(/ 4\s+triangles/);
  await tribes.button('Sound').click();
  await tribes.upload(page.getByRole('option', { name: 'Import a sound…' }), 'kettle.wav', WAV);
  await expect(tribes.button('Listen')).toBeVisible();

  await tribes.button('Production graph').click();
  const graph = tribes.region('Production graph');
  await expect(page.getByRole('list', { name: 'Buildings it takes' })).toContainText('Barracks');
  await graph.getByRole('button', { name: TEA }).click();
  await tribes.button('Calculate').click();
  await page.getByLabel('Rate 1').fill('300');
  await expect(page.getByRole('list', { name: 'Buildings it takes' })).toHaveText(/3\s+Tea house\s+83%/);
  await graph.getByRole('button', { name: TEA }).dblclick();
  await expect(tribes.title).toHaveText(TEA);

  await page.keyboard.press('F2');
  await page.getByLabel('New id').fill('hill_tea');
  await expect(tribes.dialog).toContainText(/data\/hill\/buildings.json.*3\s+changes/s);
  await page.keyboard.press('Enter');

  await page.keyboard.press('F5');
  await tribes.button('Top').click();
  const stocked = tribes.region('Stock of Player 1').getByRole('button', { name: /^<b>Tea<\/b> [1-9]/ });
  await expect(stocked.locator('img')).toHaveAttribute(
    'src',
    `data:image/png;base64,${ICON.toString('base64')}`,
    { timeout: 60_000 },
  );
});

test('forms change one line or override one field, explain bad input, and undo', async ({
  openServed,
  folder,
}) => {
  const root = join(folder, 'teas');
  const manifest = { format: 1, id: 'teas', name: 'Teas', version: '1.0.0', dependencies: { base: '*' } };
  const wares = (stock: number) =>
    `\uFEFF// Mine.\r\n{ "wares": {\r\n  "tea": { "name": "Tea", "color": "#336633", "targetStock": ${stock} } // Green.\r\n} }\r\n`;
  await mkdir(join(root, 'data'), { recursive: true });
  await writeFile(join(root, 'mod.json'), JSON.stringify(manifest));
  await writeFile(join(root, 'data/wares.json'), wares(5));
  const saved = (path: string) => expect.poll(() => readFile(join(root, path), 'utf8').catch(() => ''));

  const page = await openServed(root);
  const tribes = tribesPage(page);
  await tribes.button('Tribes').click();
  await tribes.entry('Tea').click();
  await page.getByLabel('Target stock').fill('-1');
  await expect(page.getByRole('group', { name: 'Form of Tea' }).getByRole('alert')).toContainText('0');
  await page.getByLabel('Target stock').fill('12');

  await tribes.entry('Sawmill').click();
  await tribes.button('Add to Cost').click();
  await page.getByPlaceholder('Search').fill('tea');
  await page.keyboard.press('Enter');
  await page.getByLabel('Housing', { exact: true }).fill('3');
  await tribes.button('Revert Housing').click();
  await page.keyboard.press('ControlOrMeta+S');
  await saved('data/wares.json').toBe(wares(12));
  await saved('data/overrides.json').toContain('"vale_sawmill": { "cost": { "tea": 1 } }\n');
  await saved('mod.json').toContain('valefolk');

  await tribes.entry('Tea').click();
  await tribes.button('Delete…').click();
  await expect(tribes.dialog).toContainText('It is used by Sawmill.');
  await tribes.button('Delete').click();
  await tribes.entry('Sawmill').click();
  await expect(page.getByRole('group', { name: 'Cost', exact: true })).toContainText('tea (unknown)');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(tribes.title).toHaveText('Tea');
  await expect(page.getByLabel('Target stock')).toHaveValue('12');
});
