import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { playPage, writeMeadow, writeMeadowMod } from './support/play-page';

const NAME = '<b>Isle</b>';
const PRAISE = 'Well done <img src=x>';

function scenariosPage(page: Page) {
  const play = playPage(page);
  const dialog = page.getByRole('dialog');
  const map = page.locator('canvas[aria-label="Scenario map"]');
  const visit = (list: string, name: string) =>
    page.getByRole('navigation', { name: list }).getByRole('button', { name }).first().click();
  return {
    ...play,
    dialog,
    map,
    visit,
    talk: page.getByRole('alertdialog'),
    tab: (name: string) => visit('Parts of the scenario', name),

    pick: async (label: string, option: string) => {
      await play.button(label).click();
      await page.getByRole('option', { name: option }).first().click();
    },

    answer: async (text: string) => {
      await dialog.getByRole('textbox').fill(text);
      await dialog.getByRole('textbox').press('Enter');
    },

    /** In pixels from the middle of the map. Without `to` it is a click. */
    drag: async (from: number[], to = from) => {
      const box = (await map.boundingBox())!;
      const move = ([x, y]: number[]) =>
        page.mouse.move(box.x + box.width / 2 + x, box.y + box.height / 2 + y);
      await move(from);
      await page.mouse.down();
      await move(to);
      await page.mouse.up();
    },
  };
}

test('a scenario with a trigger is built and won', async ({ openServed, folder, home }) => {
  const page = await openServed(await writeMeadow(folder, [[16, 16]]));
  const { button, talk, map, region, visit, tab, pick, answer, drag } = scenariosPage(page);
  const placed = page.getByRole('navigation', { name: 'On the map' }).getByRole('button');
  const file = async () => {
    await button('Save').click();
    await expect(page.getByText('not saved yet')).toBeHidden();
    return readFile(join(home, 'mods/my-changes/data/scenarios.json'), 'utf8');
  };

  await expect(page.getByRole('button', { name: 'Analyze' })).toBeVisible();
  await visit('Workspaces', 'Scenarios');
  await button('Make a scenario…').click();
  await answer(NAME);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(NAME);

  await test.step('place things on the map', async () => {
    await tab('Map');
    await map.and(page.locator('[data-frames]:not([data-drawing])')).waitFor();
    await button('Building').click();
    await pick('Building to place', 'Sawmill');
    await drag([0, 0]);
    await expect(page.getByRole('alert')).toContainText('no room');
    await drag([130, 0]);
    await expect(placed).toHaveText([/Sawmill/]);
    const before = await placed.innerText();
    await button('Select').click();
    await drag([130, 0], [160, 60]);
    await expect(placed).not.toHaveText(before, { useInnerText: true });
    await button('Road').click();
    await drag([0, 0]);
    await drag([160, 60]);
    await button('Region').click();
    await drag([-140, 60], [-80, 60]);
    await expect(placed).toHaveText([/region/, /Sawmill/, /Road 1/]);
    await page.keyboard.press('Delete');
    await expect(placed).toHaveCount(2);
    await page.keyboard.press('ControlOrMeta+z');
    await expect(placed).toHaveCount(3);
  });

  await test.step('write the plot', async () => {
    await tab('Objectives');
    await button('New objective').click();
    await answer(NAME);
    await expect(page.getByRole('list', { name: 'Problems here' })).toContainText('Nothing completes');
    await tab('Triggers');
    await button('New trigger').click();
    await answer('Praise');
    await pick('When: kind', 'The conditions below come true');
    await pick('Add to If', 'A player has produced');
    await pick('If 1: good', 'Boards');
    await pick('Add to Then', 'Say a message');
    await pick('Then 1: message', 'New message');
    await answer(PRAISE);
    await pick('Add to Then', 'Make an objective');
    await pick('Then 2: state', 'done');
    await pick('Add to Then', 'Announce');
    await expect(page.getByLabel('Then 3: text')).toBeFocused();
    await button('Remove: Then 3').click();
  });

  await test.step('a form edit changes one line, and keeps comments', async () => {
    await page.getByLabel('If 1: at least').fill('2');
    const commented = (await file())
      .replace('"triggers"', '// The plot.\n"triggers"')
      .replace('"praise"', '"cheer"');
    await writeFile(join(home, 'mods/my-changes/data/scenarios.json'), commented);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('cheer');
    await page.getByLabel('If 1: at least').fill('1');
    expect(await file()).toBe(commented.replace('"atLeast": 2', '"atLeast": 1'));
  });

  await test.step('translate it, and turn the trigger into a script', async () => {
    await button('Turn into a script').click();
    await expect(page.locator('.monaco-editor .view-lines')).toContainText('game.produced');
    await visit('Workspaces', 'Scenarios');
    await button('Translations').click();
    await button('Add a language…').click();
    await answer('de');
    await page.getByRole('textbox', { name: /messages/ }).pressSequentially('Gut, ja');
    await expect(page.getByText('1 of 3 texts translated')).toBeVisible();
    await visit('Scenarios and campaigns', NAME);
  });

  await button('Playtest the scenario').click();
  await expect(region('Objectives')).toContainText(NAME);
  await button('Top').click();
  await expect(talk).toContainText(PRAISE);
  await button('Continue').click();
  await expect(talk).toContainText(`Victory ${NAME}`, { useInnerText: true });
});

test('a campaign is played from the welcome screen, with no editor in sight', async ({
  openServed,
  folder,
  home,
}) => {
  const mission = (name: string, type: string) => ({
    name,
    map: 'meadow.map.json',
    players: [{ tribe: 'valefolk' }],
    triggers: { end: { when: { type: 'start' }, then: [{ type }] } },
  });
  const data = {
    scenarios: { up: { ...mission('Up', 'win'), script: 'up.ts' }, down: mission('Down', 'lose') },
    campaigns: { short: { name: NAME, missions: [{ scenario: 'up' }, { scenario: 'down' }] } },
  };
  const mod = await writeMeadowMod(folder, data);
  await writeFile(join(mod, 'up.ts'), '// Needs a vale_quarry.\nexport default {};\n');
  const page = await openServed(mod);
  const { button, dialog, talk, region, clock, visit, tab, pick } = scenariosPage(page);
  const missions = dialog.getByRole('group', { name: 'Missions' }).getByRole('button');
  const open = (name: string) => region('Campaigns and scenarios').getByRole('button', { name }).click();
  const play = () => dialog.getByRole('button', { name: 'Play', exact: true }).click();

  await test.step('with no map open, F5 plays the mod’s scenario', async () => {
    await expect(button('Play')).toBeEnabled();
    await page.keyboard.press('F5');
    await expect(talk).toContainText('Victory');
    await page.keyboard.press('Shift+F5');
  });

  await test.step('a new tribe says what the script still names of the old one', async () => {
    await visit('Workspaces', 'Scenarios');
    await tab('Players');
    await pick('Tribe', 'Highhold');
    await expect(page.getByText('vale_quarry is still named in up.ts.')).toBeVisible();
    await page.keyboard.press('ControlOrMeta+Z');
  });

  await test.step('a win unlocks the next mission', async () => {
    await button('Welcome screen').click();
    await open(NAME);
    await expect(missions.last()).toBeDisabled();
    await button('Hard').click();
    await expect(button('Hard')).toHaveAttribute('aria-pressed', 'true');
    await play();
    await button('Next mission').click();
    await expect(talk).toContainText('Defeat');
    await expect(button('Try again')).toBeVisible();
    await expect(talk).toBeFocused();
    await expect(page.getByRole('group', { name: 'Orders' })).toBeHidden();
    await talk.getByRole('button', { name: 'Leave' }).click();
    await expect(missions).toHaveText([/Won on hard/, /Ready to play/]);
    expect(await readFile(join(home, 'campaigns/profile-short.json'), 'utf8')).toContain('"up"');
    await button('Close').click();
  });

  await test.step('the shipped one begins with its dialogue', async () => {
    await open('The Long Road');
    await play();
    await expect(talk).toContainText('Everyone is ashore');
    await expect(talk.locator('img')).toHaveJSProperty('naturalWidth', 160);
    await expect(region('Objectives')).toContainText('woodcutter');
    await expect(page.getByRole('navigation', { name: 'Workspaces' })).toBeHidden();
    await expect(page.getByRole('button', { name: /Run until|Agent|Why|Console/ })).toHaveCount(0);
    await page.keyboard.press('ControlOrMeta+1');
    const waiting = await clock.innerText();
    for (const name of ['Next', 'Next', 'Continue']) await button(name).click();
    await expect(clock).not.toHaveText(waiting);
  });
});
