import { expect, test } from './support/fixtures';
import { playPage, writeMeadow } from './support/play-page';
import { SCREEN, screens } from './support/screens';

test.use(SCREEN);
test.slow();

const STARTS = [
  [8, 16],
  [24, 16],
];

test('axe finds nothing serious on the welcome screen, in Tribes and in Scripts', async ({
  openServed,
  waystead,
}) => {
  await waystead('new', 'mine', '--template', 'ai');
  const page = await openServed('mine');
  const play = playPage(page);
  const { run, check, checkDialogs, isThorough } = screens(page);
  await page.getByRole('navigation', { name: 'Workspaces' }).waitFor();
  await run('Welcome screen');
  await play.button('Play the sample').waitFor();
  await check('welcome');
  await checkDialogs(
    [
      'Keyboard shortcuts',
      'Mod library',
      'Open map',
      'Settings',
      'New map',
      'New mod',
      'Generate a map',
      'Go to file',
    ],
    3,
  );
  await page.getByRole('menuitem', { name: 'File' }).click();
  await check('menu');
  await page.keyboard.press('Escape');

  for (const name of isThorough ? ['Map', 'Playtest', 'Scripts'] : []) {
    await run(`${name} workspace`);
    await page.getByRole('main').getByRole('heading').filter({ visible: true }).first().waitFor();
    await check(`empty-${name}`);
  }

  await run('Tribes workspace');
  await page
    .getByRole('navigation', { name: 'Entries' })
    .getByRole('button', { name: 'Sawmill' })
    .first()
    .click();
  await check('tribes');
  await checkDialogs(['Clone tribe', 'Add a building'], 0);
  if (isThorough) {
    await run('Production graph');
    await play.region('Production graph').getByRole('button', { name: 'Sawmill' }).waitFor();
    await check('graph');
  }

  await run('Scripts workspace');
  await play.openScript('base/ai/agent.ts');
  await run('Problems of the mod');
  await check('scripts');
  await run('Problems of the mod');
  await checkDialogs(['New file'], 0);
  if (!isThorough) return;
  await run('Search in the mod');
  await page.keyboard.type('stockpile');
  await check('search');
  await waystead('pack', 'mine', '--out', 'mine.wsmod');
  await waystead('install', 'mine.wsmod');
  await run('Mod library');
  await page.getByRole('dialog').getByRole('heading', { name: 'Mine' }).first().waitFor();
  await check('library-installed');
  await play.button('Get mods').click();
  await check('library-get');
});

test('axe finds nothing serious in Scenarios, Publish and the manual', async ({ openServed }) => {
  const page = await openServed();
  const play = playPage(page);
  const { run, check, checkDialogs, checkTabs, isThorough } = screens(page);
  await play.button('Play the sample').waitFor();
  await run('Scenarios workspace');
  await page
    .getByRole('navigation', { name: 'Scenarios and campaigns' })
    .getByRole('button', { name: /^Alder Ford/ })
    .click();
  await checkTabs('Parts of the scenario', 'scenario', 3);
  await checkDialogs(['New scenario', 'Playtest from a step'], 0);
  if (isThorough) {
    for (const name of ['The Long Road', 'Translations']) {
      await page
        .getByRole('navigation', { name: 'Scenarios and campaigns' })
        .getByRole('button', { name })
        .click();
      await check(name);
    }
  }

  await run('Publish workspace');
  await play.region('Pre-flight').waitFor();
  await check('publish');
  await run('Manual');
  await page.getByRole('heading', { level: 1 }).last().waitFor();
  await check('manual');
});

test('axe finds nothing serious around a map, its game and its tournament', async ({
  openServed,
  folder,
}) => {
  const page = await openServed(await writeMeadow(folder, STARTS));
  const play = playPage(page);
  const { run, check, checkDialogs, checkTabs, isThorough } = screens(page);
  await expect(page).toHaveTitle(/Meadow/);
  await check('map');
  await checkDialogs(['Map properties', 'Resize the map', 'Players and seed', 'Export', 'Save map as'], 0);
  if (isThorough) {
    await run('Analyze starts');
    await page.keyboard.press('O');
    await page.getByRole('table').waitFor();
    await check('analysis');
    await run('Analyze starts');
  }
  await run('Edit the tables of site worth');
  await page.getByRole('grid').waitFor();
  await check('tables');

  await page.keyboard.press('F5');
  await expect(play.players).toHaveCount(2);
  await page.keyboard.press('F6');
  await page.keyboard.press('J');
  await expect(play.clock).toContainText('0:10:');
  await checkTabs('Playtest panels', 'playtest', 0);
  await checkDialogs(['Run until'], 0);
  if (isThorough) {
    await play.button('Decisions').click();
    await page.getByRole('searchbox').fill('builds');
    await page
      .getByRole('list', { name: 'Decisions' })
      .getByText(/^Builds/)
      .first()
      .click();
    await play.region('Sites').waitFor();
    await check('decision');
  }

  await run('Lab workspace');
  await page.getByRole('complementary', { name: 'Lab' }).waitFor();
  await check('lab');
  if (!isThorough) return;
  await run('New tournament');
  await page.getByLabel('Games', { exact: true }).last().fill('4');
  await page.getByLabel('Minutes each').fill('3');
  await check('lab-setup');
  await play.button('Play the games').click();
  await page.getByText(/^4 AI games/).waitFor();
  await check('lab-results');
  await play.button('Choose the map and games…').click();
  await page.getByLabel('Games', { exact: true }).last().fill('8');
  await page.getByLabel('Minutes each').fill('2');
  await play.button('Play the games').click();
  await play.region('Answer').getByRole('table').waitFor();
  await check('lab-answer');
  await run('Tune tables');
  await page.getByRole('combobox', { name: 'Table' }).or(play.button('Table')).waitFor();
  await check('lab-tuning');
});

test('axe finds nothing serious in a mission and in a human’s game', async ({ openServed, folder }) => {
  test.skip(!process.env.WAYSTEAD_SHOTS, 'Only in the thorough walk.');
  const page = await openServed(await writeMeadow(folder, [[16, 16]]));
  const play = playPage(page);
  const { run, check, checkDialogs } = screens(page);
  await expect(page).toHaveTitle(/Meadow/);
  await run('Players and seed');
  await play.choose('Player 1 is played by', 'Human');
  await page.getByRole('dialog').getByRole('button', { name: 'Play', exact: true }).click();
  await expect(play.players).toHaveCount(1);
  await page.keyboard.press('F6');
  await play.canvas.press('Enter');
  await play.canvas.press('Enter');
  await play.region('Headquarters').waitFor();
  await check('inspector');
  await page.keyboard.press('B');
  await check('build');
  await checkDialogs(['Economy settings', 'Earlier versions']);

  await run('Welcome screen');
  await play.button(/^The Long Road/).click();
  await page.getByRole('group', { name: 'Missions' }).waitFor();
  await check('lobby');
  await page.getByRole('dialog').getByRole('button', { name: 'Play', exact: true }).click();
  await page.getByRole('alertdialog').waitFor();
  await check('mission');
});
