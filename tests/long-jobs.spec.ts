import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { playPage, writeMeadow, writeMeadowMod } from './support/play-page';

/** Makes the host seem slow. `hold` keeps back a call and all after it, until the function that it gives is called. */
async function slowHost(page: Page) {
  let slowCall: string | undefined;
  const held: (() => void)[] = [];
  await page.routeWebSocket(/engine/, (socket) => {
    const host = socket.connectToServer();
    socket.onMessage((message) => {
      if (held.length > 0 || (slowCall && message.includes(slowCall))) held.push(() => host.send(message));
      else host.send(message);
    });
  });
  return function hold(call: string) {
    slowCall = call;
    return () => {
      slowCall = undefined;
      for (const send of held.splice(0)) send();
    };
  };
}

test('opening, saving, exporting and starting a game show progress and can be cancelled', async ({
  page,
  openServed,
  folder,
}) => {
  const hold = await slowHost(page);
  await openServed(await writeMeadow(folder, [[16, 16]]));
  const play = playPage(page);
  await expect(page).toHaveTitle(/Meadow/);
  const run = async (title: string) => {
    await page.keyboard.press('ControlOrMeta+K');
    await page.getByPlaceholder('Type a command').fill(title);
    await page.getByRole('option', { name: title }).first().click();
  };
  const cancel = async (call: string, label: string, begin: () => Promise<void>) => {
    const release = hold(call);
    await begin();
    await expect(page.getByRole('progressbar', { name: label })).toBeVisible();
    await play.button('Cancel').click();
    await expect(page.getByRole('progressbar', { name: label })).toBeHidden();
    release();
  };

  const write = async (path: string, command: string, confirmation?: string) => {
    await run(command);
    if (confirmation) await play.button(confirmation).click();
    await page.getByLabel('File name').fill(join(folder, path));
    await page.keyboard.press('Enter');
  };

  await cancel('openMap', 'Opening the map', () => run('Open the sample map'));
  await cancel('saveMap', 'Saving dropped', () => write('dropped.map.json', 'Save map as'));
  await cancel('exportMap', 'Exporting dropped', () =>
    write('dropped.wmf', 'Export for Widelands', 'Export…'),
  );
  await cancel('startPlaytest', 'Starting the game', () => page.keyboard.press('F5'));
  await expect(play.button('Map')).toHaveAttribute('aria-current', 'page');

  await page.keyboard.press('F5');
  await expect(play.players).toHaveCount(1);
  await expect(page).toHaveTitle(/Meadow/);
  await cancel('savePlaytest', 'Saving the game', () => write('dropped.wssave', 'Save game'));
  await write('kept.wssave', 'Save game');
  await expect(page.getByText('Saved kept.wssave')).toBeVisible();
  expect((await readdir(folder)).sort()).toEqual(['kept.wssave', 'meadow.map.json']);
});

test('a scenario whose start was cancelled leaves the chosen speed alone', async ({
  page,
  openServed,
  folder,
}) => {
  const outing = { name: 'Outing', map: 'meadow.map.json', players: [{ tribe: 'valefolk' }] };
  const mod = await writeMeadowMod(folder, { scenarios: { outing } });
  const hold = await slowHost(page);
  await openServed(mod);
  const play = playPage(page);
  const playFrom = async (workspace: string) => {
    await page
      .getByRole('navigation', { name: 'Workspaces' })
      .getByRole('button', { name: workspace })
      .click();
    await expect(play.button('Play')).toBeEnabled();
    await page.keyboard.press('F5');
  };

  await expect(play.button('Play')).toBeEnabled();
  await page.keyboard.press('ControlOrMeta+K');
  await page.getByPlaceholder('Type a command').fill('Open the sample map');
  await page.getByRole('option', { name: 'Open the sample map' }).click();
  await expect(page.locator('canvas').first()).toBeVisible();
  await playFrom('Map');
  await play.button('Top').click();
  await page.keyboard.press('Shift+F5');

  const release = hold('openPlaytest');
  await playFrom('Scenarios');
  await expect(page.getByRole('progressbar', { name: 'Starting the game' })).toBeVisible();
  await play.button('Cancel').click();
  release();

  await playFrom('Map');
  await expect(play.players.first()).toBeVisible();
  await expect(play.button('Top')).toHaveAttribute('aria-pressed', 'true');
});
