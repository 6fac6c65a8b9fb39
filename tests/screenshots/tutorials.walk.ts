// Follows each tutorial in the app, step by step, and takes the manual's pictures on the way.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/fixtures';
import { mapPage } from '../support/map-page';
import { readTutorial } from '../support/tutorials';
import { reader } from './reader';

const WHILE_PLAYING = { timeout: 180_000 };

test.use({
  quality: process.env.WAYSTEAD_QUALITY ?? 'high',
  permissions: ['clipboard-read', 'clipboard-write'],
});

test('the sample', async ({ openServed }) => {
  const page = await openServed();
  const user = reader(page);
  await user.button('Play the sample').click();
  await user.runUntil(40);
  await user.players.first().click();
  await user.picture('playtest');
});

test('your first map', async ({ openServed }) => {
  const page = await openServed();
  const user = reader(page);
  const editor = mapPage(page);
  await user.newMod('Map', 'Two lakes');
  await editor.pick('Symmetry', 'Half turn');
  await editor.goToStart(1);
  await editor.choose('Terrain');
  await user.button(/^Lagoon/).click();
  await editor.drag([200, -60], [250, -70], [230, -110]);
  await editor.choose('Raise');
  await editor.drag([-190, -70], [-160, -90], [-190, -70]);
  await editor.choose('Objects');
  await editor.drag([-60, -150], [60, -160]);

  await user.button('Analyze').click();
  await expect(user.region('Analysis')).toContainText(/alanced for Waystead/);
  await editor.choose('Terrain');
  await user.picture('map-editor');
  await editor.drag([0, 0], [10, 0]);
  await expect(user.button('Level the ground').first()).toBeVisible();
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(user.region('Problems')).not.toContainText('No headquarters fits');

  await page.keyboard.press('ControlOrMeta+S');
  await page.keyboard.press('F5');
  await user.button('64×').click();
  await expect.poll(() => user.fewest('Buildings'), WHILE_PLAYING).toBeGreaterThan(3);
  await page.keyboard.press('Shift+F5');
  await user.menu('File', 'Export for Widelands');
  await expect(user.dialog).toContainText('Widelands');
});

test('your first tribe', async ({ openServed }) => {
  const page = await openServed();
  const user = reader(page);
  const entry = (name: string) =>
    page.getByRole('navigation', { name: 'Entries' }).getByRole('button', { name }).first();
  await user.newMod('Tribe', 'Bee folk');
  await user.button('Add a ware…').click();
  await user.answer('Candle');
  await user.button('Add a building…').click();
  await user.answer('Chandlery');
  await user.pick(/^Add to .*Inputs/, 'Honey');
  await entry('Meadery').click();
  await user.pick('Add to Cost', 'Candle');

  await user.openFile('data/models.json');
  await user.newFile('Data', 'chandlery', readTutorial('tribe').files['bee-folk/data/chandlery.json']);
  await user.goTo('Tribes');
  await entry('Chandlery').click();
  await user.picture('tribe-editor');

  await user.button('Production graph').click();
  await user.region('Production graph').getByRole('button', { name: 'Candle' }).click();
  await user.button('Calculate').click();
  await user.picture('production-graph');

  await page.keyboard.press('F5');
  await user.button('64×').click();
  await expect(user.region('Stock of Player 1')).toContainText(/Candle\s*[1-9]/, WHILE_PLAYING);
});

test('your first AI', async ({ openServed }) => {
  const page = await openServed();
  const user = reader(page);
  const { files } = readTutorial('ai');
  await page.emulateMedia({ colorScheme: 'dark' });
  await user.newMod('AI', 'Miser');
  await expect(user.code).toContainText('miser-stockpile');
  await user.goTo('Scenarios');
  await user.button('Playtest the scenario').waitFor();
  await page.keyboard.press('F5');
  await user.runUntil(12);
  await user.button('Agent').click();
  await expect(page.getByRole('button', { name: /^Stockpile/ }).first()).toBeVisible();
  await page.keyboard.press('ControlOrMeta+E');
  await user.openFile('ai/miser-stockpile.csv');
  await page.locator('[data-cell="MOST_MAKERS value"]').click();
  await page.keyboard.type('5\n');
  await page.keyboard.press('ControlOrMeta+S');
  await user.picture('weights');

  await user.newFile('Table', 'miser-hoard', files['miser/ai/miser-hoard.csv']);
  await page.keyboard.press('ControlOrMeta+S');
  await user.newFile('Script', 'miser-hoard', files['miser/ai/miser-hoard.ts']);
  await page.keyboard.press('ControlOrMeta+S');
  await user.openFile('ai/miser-agent.ts');
  await user.paste(files['miser/ai/miser-agent.ts']);
  await page.keyboard.press('ControlOrMeta+S');
  await user.goTo('Playtest');
  await user.runUntil(15);
  await user.button('Decisions').click();
  await page.getByRole('searchbox').fill('hoard');
  await expect(page.getByText('wants a second warehouse').first()).toBeVisible();

  // The same question as "Did my change help?", with fewer and shorter games.
  await user.goTo('Lab');
  await user.button('Choose the baseline and games…').click();
  await page.getByLabel('Games', { exact: true }).fill('16');
  await page.getByLabel('Minutes each').fill('15');
  await user.button('Play the games').click();
  await expect(user.region('Answer').getByRole('status')).toContainText('against', WHILE_PLAYING);
  await user.picture('lab');
});

test('your first scenario', async ({ openServed }) => {
  const page = await openServed();
  const user = reader(page);
  const tab = (name: string) =>
    page.getByRole('navigation', { name: 'Parts of the scenario' }).getByRole('button', { name }).click();
  await user.newMod('Scenario', 'Ferry');
  await tab('Objectives');
  await user.button('New objective').click();
  await user.answer('Build a quarry');
  await user.pick(/^Add .*Done/, 'A player has N of a building');
  await user.pick(/^Done.*: building$/, 'vale_quarry');
  await page.getByLabel('Optional').check();

  await tab('Triggers');
  await user.button('New trigger').click();
  await user.answer('Caravan');
  await user.pick('When: kind', 'The clock reaches a time');
  await page.getByLabel('When: seconds').fill('60');
  await user.pick(/^Add .*Then/, /^Announce/);
  await page.getByLabel(/^Then.*: text$/).fill('A caravan waits on the far bank.');
  await user.picture('scenario-editor');

  await tab('Overview');
  await user.button('Open the script').click();
  await user.paste(readTutorial('scenario').files['ferry/scenarios/ferry.ts']);
  await user.goTo('Scenarios');
  await page.keyboard.press('F5');
  await expect(page.getByRole('alertdialog')).toContainText('The flood took my ferry');
  await user.picture('scenario-play');
  await page.getByRole('alertdialog').getByRole('button').click();

  await user.goTo('Scenarios');
  await user.button('From a step…').click();
  await user.dialog.getByRole('button', { name: 'flood' }).click();
  await expect(page.getByText('The river is up again').filter({ visible: true }).first()).toBeVisible();
});

test('your first release', async ({ openServed, home }) => {
  const page = await openServed();
  const user = reader(page);
  await user.newMod('Scenario', 'Ferry');
  await page.getByRole('navigation', { name: 'Parts of the scenario' }).waitFor();
  await user.goTo('Publish');
  await page.getByLabel('Authors').fill('You');
  await page.getByLabel('Licence', { exact: true }).fill('CC-BY-4.0');
  await user.choose('Draw the thumbnail from a map', 'maps/twin-rivers.map.json');
  await page
    .getByRole('textbox', { name: 'Readme' })
    .fill('# Ferry\n\nThe flood took the ferry. Saw the boards for a new one.\n');
  await user.button('Run the pre-flight').click();
  await expect(user.region('Pre-flight')).toContainText('The pre-flight passed', WHILE_PLAYING);

  await user.picture('publish');

  await user.button('Write the package…').click();
  await user.dialog.getByRole('button', { name: 'Save', exact: true }).click();
  await user.button('Write catalogue').click();
  await expect(page.getByText('Wrote the catalogue')).toBeVisible();
  expect(existsSync(join(home, 'packages/ferry-0.1.0.wsmod'))).toBe(true);
});
