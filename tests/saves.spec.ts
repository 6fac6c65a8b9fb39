import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readSaveFile } from '../engine/host/save-files';
import { minutes } from '../engine/sim/time';
import { expect, test } from './support/fixtures';
import { playPage, writeMeadow } from './support/play-page';
import { ENDLESS_LOOP, writeAgentMod } from './support/test-agent';

const STARTS = [
  [8, 8],
  [24, 24],
];

test('a game watched under Electron at several speeds ends like a straight run', async ({
  openDesktop,
  waystead,
  folder,
}) => {
  const map = await writeMeadow(folder, STARTS);
  await waystead('play', map, '--minutes', '1', '--save', 'early.wssave');
  const desktop = await openDesktop(join(folder, 'early.wssave'));
  const { page } = desktop;
  const play = playPage(page);
  await expect(play.players).toHaveCount(2);
  await expect(page).toHaveTitle('Meadow (saved game) – Waystead');
  for (const [speed, clock] of [
    ['2×', /1:0[1-9]|1:[1-5]/],
    ['64×', /[5-9]:\d\d|\d\d:\d\d/],
  ] as const) {
    await play.button(speed).click();
    await expect(play.clock).toHaveText(clock);
  }
  const late = join(folder, 'late.wssave');
  await desktop.pickInDialogs(late);
  await desktop.clickMenu('game.save');
  await expect(page.getByText('Saved late.wssave')).toBeVisible();
  await desktop.clickMenu('play.stop');

  const { time } = (await readSaveFile(late)).moment;
  const [replayed, straight] = await Promise.all([
    waystead('replay', late, '--json'),
    waystead('play', map, '--minutes', String(time / minutes(1)), '--json'),
  ]);
  expect(JSON.parse(replayed.stdout)).toMatchObject({
    matches: true,
    hash: JSON.parse(straight.stdout).hash,
  });
});

test('after a script hangs, the desktop app goes on from its last snapshot', async ({
  openDesktop,
  waystead,
  folder,
}) => {
  const mod = await writeAgentMod(folder, `if (game.time > 28) ${ENDLESS_LOOP}`);
  const seats = ['--mod', mod, '--player', 'ai=probe', '--player', ''];
  await waystead(
    'play',
    await writeMeadow(folder, STARTS),
    ...seats,
    '--minutes',
    '0.1',
    '--save',
    'a.wssave',
  );
  const desktop = await openDesktop(join(folder, 'a.wssave'));
  const { page } = desktop;
  const play = playPage(page);
  await expect(play.players).toHaveCount(2);
  // Slow enough for a snapshot to come before the hang.
  await play.button('2×').click();
  await expect(page.getByText('it hung and was stopped').first()).toBeVisible({ timeout: 80_000 });
  await expect(play.clock).toHaveText(/0:(3[2-9]|[45]\d)|1:\d\d/);

  await desktop.pickInDialogs(join(folder, 'b.wssave'));
  await desktop.clickMenu('game.save');
  await expect(page.getByText('Saved b.wssave')).toBeVisible();
  expect(JSON.parse((await waystead('replay', 'b.wssave', '--json')).stdout)).toMatchObject({
    matches: true,
    inputs: 1,
  });
});

test('a dropped save is shown with its own mods, and is saved and opened in the page', async ({
  openServed,
  waystead,
  folder,
}) => {
  const mod = await writeAgentMod(folder, '');
  await writeFile(
    join(mod, 'data/tribe.json'),
    JSON.stringify({ tribes: { valefolk: { name: 'Oldfolk' } } }),
  );
  const manifest = JSON.parse(await readFile(join(mod, 'mod.json'), 'utf8'));
  await writeFile(join(mod, 'mod.json'), JSON.stringify({ ...manifest, dependencies: { valefolk: '*' } }));
  await waystead(
    'play',
    await writeMeadow(folder, STARTS),
    '--mod',
    mod,
    '--minutes',
    '2',
    '--save',
    'a.wssave',
  );
  await rm(mod, { recursive: true });

  const page = await openServed();
  const play = playPage(page);
  await expect(play.button('Play the sample')).toBeVisible();
  const bytes = [...(await readFile(join(folder, 'a.wssave')))];
  const run = async (title: string) => {
    await page.keyboard.press('ControlOrMeta+K');
    await page.getByPlaceholder('Type a command').fill(title);
    await expect(page.getByRole('option', { selected: true })).toContainText(title);
    await page.keyboard.press('Enter');
  };
  await play.dropSave(bytes);
  await expect(play.players.first()).toContainText('Oldfolk');
  await expect(play.clock).toHaveText(/2:00/);

  await play.dropSave(bytes.slice(0, 1000));
  await expect(page.getByText(/a\.wssave: .*cut off/)).toBeVisible();
  await run('Save game');
  await expect(page.getByLabel('File name')).toHaveValue('meadow, minute 2.wssave');
  await play.button('Save').click();
  await expect(page.getByText('Saved meadow, minute 2.wssave')).toBeVisible();

  await page.keyboard.press('Shift+F5');
  await run('Open saved game');
  await play.button('meadow, minute 2.wssave').dblclick();
  await expect(play.players.first()).toContainText('Oldfolk');
});
