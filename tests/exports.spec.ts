import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { freecivFile, heightMapFile } from '../engine/formats/testing/invented-files';
import { expect, test } from './support/fixtures';
import { mapPage } from './support/map-page';

test('convert lists the losses, and writes over its source only when forced', async ({
  waystead,
  folder,
}) => {
  await writeFile(join(folder, 'isle.SAV.GZ'), gzipSync(freecivFile()));
  const info = async (file: string) => JSON.parse((await waystead('info', file, '--json')).stdout);
  expect(await info('isle.SAV.GZ')).toMatchObject({ width: 16, landTiles: 75, rivers: 4 });
  expect((await waystead('convert', 'isle.SAV.GZ', 'isle.swd', '--dry-run')).stdout).toMatch(
    /^Loss: .*impassable border/,
  );
  expect(existsSync(join(folder, 'isle.swd'))).toBe(false);
  const { losses } = JSON.parse((await waystead('convert', 'isle.SAV.GZ', 'isle.wmf', '--json')).stdout);
  expect(losses).toContain('Hut has no counterpart and is left out (1 node).');
  expect(await info('isle.wmf')).toMatchObject({ width: 64, height: 64, players: 2 });

  expect(await waystead('convert', 'isle.wmf', './isle.wmf')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--force'),
  });
  expect((await waystead('convert', 'isle.wmf', 'isle.wmf', '--force')).status).toBe(0);
});

test('a dropped scenario and a picked height map open, and an export shows its losses first', async ({
  openServed,
  folder,
  home,
  waystead,
}) => {
  const source = heightMapFile((x) => x / 19);
  await writeFile(join(folder, 'Ramp.png'), source);
  const page = await openServed();
  const editor = mapPage(page);
  const choose = async (command: RegExp) => {
    await page.getByRole('menuitem', { name: 'File' }).click();
    await page.getByRole('menuitem', { name: command }).click();
  };
  await page.getByRole('menuitem', { name: 'File' }).waitFor();
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], 'isle.sav.gz'));
      window.dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
    },
    [...gzipSync(freecivFile())],
  );
  await expect(page.getByText('The 16×8 tiles became 64×36 nodes.')).toBeVisible();

  await choose(/^Export for Widelands/);
  await expect(page.getByRole('list', { name: 'Losses' })).toContainText('impassable border');
  await editor.button('Export…').click();
  await expect(page.getByLabel('File name')).toHaveValue(/Isle.*\.wmf$/);
  await page.getByLabel('File name').fill('isle');
  await editor.button('Save').click();
  await expect(page.getByText('Exported isle.wmf')).toBeVisible();
  expect((await waystead('info', join(home, 'maps/isle.wmf'))).stdout).toContain('64×64');

  await choose(/^Open map…/);
  await editor.button('Ramp.png').dblclick();
  await expect(page.getByText('Darkest to brightest')).toBeVisible();
  await choose(/^Export a picture/);
  await editor.button('Export…').click();
  await page.getByLabel('File name').fill(join(folder, 'Ramp.png'));
  await editor.button('Save').click();
  await expect(page.getByText('“Ramp.png” already exists.')).toBeVisible();
  expect(await readFile(join(folder, 'Ramp.png'))).toEqual(Buffer.from(source));
});
