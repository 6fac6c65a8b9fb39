import { cp, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { listInstalled } from '../engine/host/packages/installed';
import { writeCatalogue } from '../engine/host/packages/write-catalogue';
import { readPackage, writePackage } from '../engine/host/packages/wsmod';
import { modOf } from '../engine/mod/testing/mod-of';
import { expect, test } from './support/fixtures';
import { mapPage } from './support/map-page';
import { playPage } from './support/play-page';
import { firstLine, runWaystead, spawnWaystead, stop } from './support/waystead';
import { hostFolder } from './support/web-host';

const HASTE = writePackage(
  modOf('haste', { 'rules/economy.csv': 'name,value\nBUILD_SECONDS,1\n' }, { base: '*' }),
);

test('a mod is made, packed, installed from a catalogue in a clean profile, and plays to the same hash', async ({
  openServed,
  waystead,
  folder,
  home,
}) => {
  test.slow();
  const clean = { folder, home: join(folder, 'clean') };
  // It has nothing but the low quality of the 3D view.
  await cp(join(home, 'settings.json'), join(clean.home, 'settings.json'));
  const page = await openServed();
  const { button, region, clock } = playPage(page);
  const dialog = page.getByRole('dialog');
  const shelf = join(home, 'packages');
  const run = async (command: string) => {
    await page.keyboard.press('ControlOrMeta+K');
    await page.keyboard.type(command);
    await expect(page.getByRole('option', { selected: true })).toContainText(command);
    await page.keyboard.press('Enter');
  };

  await test.step('make a map, a tribe change and a script', async () => {
    await expect(page.getByRole('heading', { name: 'Waystead' })).toBeVisible();
    await run('New mod');
    await dialog.getByLabel('Name').fill('Hill duel');
    await dialog.getByRole('radio', { name: /^Map/ }).check();
    await button('Create').click();
    const editor = mapPage(page);
    await editor.still();
    await editor.choose('Raise');
    await page.getByRole('textbox', { name: 'Author' }).fill('Left unsaved');
    await editor.drag([0, 0], [30, 0]);

    await button('Tribes').click();
    await page
      .getByRole('navigation', { name: 'Entries' })
      .getByRole('button', { name: 'Sawmill' })
      .first()
      .click();
    await page.getByLabel('Housing', { exact: true }).fill('3');
    await page.keyboard.press('Tab');

    await run('New AI behaviour');
    await dialog.getByRole('textbox').first().fill('Hoard');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('navigation', { name: 'Open files' })).toContainText('Hoard.behaviour.ts');
  });

  await test.step('describe it, check it, and write its package and a catalogue', async () => {
    await button('Publish').click();
    await page.getByLabel('Licence', { exact: true }).fill('CC0-1.0');
    await page
      .getByRole('textbox', { name: 'Readme' })
      .fill('# Hills\n<img src="/far.png"> ![far](/far.png)');
    await expect(region('Preview')).toHaveText('Hills <img src="/far.png"> far');
    await page.getByLabel('Draw the thumbnail from a map').click();
    await page.getByRole('option', { name: 'hill-duel' }).click();
    await expect(page.getByRole('group', { name: 'Thumbnail' }).locator('img')).toBeVisible();
    await button('2 min').click();
    await button('Run the pre-flight').click();
    await expect(region('Pre-flight')).toContainText('The pre-flight passed');
    await region('Dependencies').getByText('Valefolk', { exact: true }).click();
    await expect(region('Dependencies')).toContainText('Overrides buildings.vale_sawmill');
    await button('Write the package…').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Save', exact: true }).click();
    await button('Write catalogue').click();
    await expect(page.getByText('Wrote the catalogue')).toBeVisible();
    const { mod } = await readPackage(join(shelf, 'hill-duel-0.1.0.wsmod'));
    expect(Object.keys(mod.files)).toEqual(
      expect.arrayContaining(['ai/Hoard.behaviour.ts', 'maps/hill-duel.map.json']),
    );
    expect(new TextDecoder().decode(mod.files['maps/hill-duel.map.json'])).toContain('Left unsaved');

    await page.getByLabel('Authors').fill('The test');
    await page.keyboard.press('ControlOrMeta+S');
    await expect(region('Changes since 0.1.0')).toContainText('The version has not gone up');
    await region('Changes since 0.1.0').getByText('mod.json').click();
    await expect(region('Changes since 0.1.0')).toContainText(/\+.*The test/);
  });

  const server = spawnWaystead(clean, ['serve']);
  const web = await hostFolder(shelf);
  try {
    await test.step('install it, beside a mod that would change its game', async () => {
      const url = await firstLine(server.stdout);
      await page.goto(url);
      await expect(page.getByRole('heading', { name: 'Waystead' })).toBeVisible();
      const dataTransfer = await page.evaluateHandle(
        (bytes) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([new Uint8Array(bytes)], 'haste.WSMOD'));
          return transfer;
        },
        [...HASTE.bytes],
      );
      await page.dispatchEvent('main', 'drop', { dataTransfer });
      await expect(dialog).toContainText('Installed haste 1.0.0');
      await button('Get mods').click();
      await page.getByLabel('Address').fill(web.url);
      expect(web.requests).toEqual([]);
      await button('Open catalogue').click();
      await button('Install').click();
      await button('Show in Installed').click();
    });

    await test.step('play it', async () => {
      await dialog.getByRole('button', { name: 'Play', exact: true }).click();
      await page
        .getByRole('dialog', { name: /^(?!Mod library)/ })
        .getByRole('button', { name: 'Play', exact: true })
        .click();
      await button('64×').click();
      await expect(clock).toHaveText(/^0:(0[2-9]|[1-5]\d)/);
      await button('Pause').click();
      await run('Save game');
      await dialog.getByRole('button', { name: 'Save', exact: true }).click();
      await expect(page.getByText(/^Saved .*wssave/)).toBeVisible();
      const [save] = await readdir(join(clean.home, 'saves'));
      const installed = await runWaystead(clean, ['replay', join(clean.home, 'saves', save), '--json']);
      const minutes = String(JSON.parse(installed.stdout).gameSeconds / 60);
      const source = await waystead(
        'play',
        join(home, 'mods/hill-duel'),
        '--stand-in',
        'none',
        '--minutes',
        minutes,
        '--json',
      );
      expect(JSON.parse(installed.stdout).savedHash).toBe(JSON.parse(source.stdout).hash);
    });
  } finally {
    web.close();
    await stop(server);
  }
});

test('the desktop app installs the package that it is opened on, and its update from a catalogue', async ({
  openDesktop,
  folder,
  home,
}) => {
  await writeFile(join(folder, 'haste.wsmod'), HASTE.bytes);
  const manifest = { format: 1, id: 'haste', name: 'Haste', version: '1.1.0' };
  await writeFile(join(folder, 'newer.wsmod'), writePackage(modOf('haste', { 'mod.json': manifest })).bytes);
  await writeCatalogue(folder);
  const web = await hostFolder(folder);
  try {
    const { page } = await openDesktop('haste.wsmod');
    const { button } = playPage(page);
    await expect(page.getByText('Installed haste 1.0.0')).toBeVisible();
    await page.getByLabel('Enabled').uncheck();
    await button('Get mods').click();
    await page.getByLabel('Address').fill(web.url);
    await page.keyboard.press('Enter');
    await button('Update').click();
    await button('Show in Installed').click();
    expect(await listInstalled(home)).toMatchObject([{ version: '1.1.0', enabled: false }]);
    await button('Check for updates').click();
    await expect(page.getByText('No updates were found')).toBeVisible();
    await button('Remove').click();
    await page
      .getByRole('dialog', { name: 'Remove “Haste”?' })
      .getByRole('button', { name: 'Remove' })
      .click();
    await expect(page.getByText('No mods are installed')).toBeVisible();
  } finally {
    web.close();
  }
});
