import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/fixtures';
import { mapPage } from './support/map-page';

test('generate writes the same fair map for the same seed, and analyze agrees', async ({
  waystead,
  folder,
}) => {
  const flags = ['--size', '80x64', '--players', '2', '--seed', '9', '--symmetry', 'mirror', '--json'];
  const facts = JSON.parse((await waystead('generate', 'a.map.json', ...flags)).stdout);
  await waystead('generate', 'b.map.json', ...flags);
  expect(facts).toMatchObject({ width: 80, height: 64, players: 2 });
  expect(facts).toEqual(JSON.parse((await waystead('info', 'a.map.json', '--json')).stdout));
  expect(readFileSync(join(folder, 'b.map.json'))).toEqual(readFileSync(join(folder, 'a.map.json')));

  const analysis = JSON.parse(
    (await waystead('analyze', 'a.map.json', '--profile', 'settlers2', '--json')).stdout,
  );
  expect(analysis).toMatchObject({ balanced: true, starts: [{ slot: 1 }, { slot: 2 }], problems: [] });
  expect(analysis.verdict).toContain('Settlers II');

  const crowded = await waystead('generate', 'c.map.json', '--size', '32x32', '--players', '8');
  expect(crowded).toMatchObject({ status: 1, stderr: expect.stringContaining('no room for 8 players') });
  expect((await waystead('generate', 'c.map.json', '--size', '64')).status).toBe(2);
});

test('a generated map is analyzed as it is edited, and a fix can be undone', async ({ openServed }) => {
  const page = await openServed();
  const editor = mapPage(page);
  await page.getByRole('button', { name: /^Generate a map/ }).click();
  const dialog = page.getByRole('dialog');
  for (const side of ['Width', 'Height']) await dialog.getByLabel(side).fill('40');
  await expect(dialog.getByRole('alert')).toContainText('no room for 4 players');
  await expect(editor.button('Create')).toBeDisabled();
  await dialog.getByLabel('Seed').fill('3');
  await dialog.getByLabel('Players').fill('2');
  for (const side of ['Width', 'Height']) await dialog.getByLabel(side).fill('64');
  await expect(dialog.getByRole('status')).toContainText('Balanced for Waystead');
  await editor.button('Create').click();
  await expect(page).toHaveTitle(/^•/);

  await editor.button('Analyze').click();
  const problems = page.getByRole('region', { name: 'Problems' });
  await expect(page.getByRole('region', { name: 'Analysis' })).toContainText('Balanced for Waystead');
  await expect(problems).toContainText('None for Waystead');

  await editor.button('Show site worth').click();
  await editor.goToStart(1);
  await editor.hover([0, 0]);
  await expect(page.getByLabel('Under the pointer')).toContainText('Worth here');
  await editor.button('Show walking distance').click();
  await editor.hover([0, 0]);
  await expect(page.getByLabel('Under the pointer')).toContainText('From player 1');

  await editor.choose('Terrain');
  await editor
    .button(/^Lagoon/)
    .or(page.getByRole('option', { name: /^Lagoon/ }))
    .first()
    .click();
  await editor.drag([0, 0], [10, 0]);
  await expect(problems).toContainText("No headquarters fits at player 1's start");
  await problems.getByRole('button', { name: 'Level the ground' }).first().click();
  await expect(problems).not.toContainText('No headquarters fits');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(problems).toContainText('No headquarters fits');

  await editor.drag([0, 60]);
  await page.keyboard.press('Alt+G');
  await editor.button('Create').click();
  await page
    .getByRole('dialog', { name: 'Save your changes?' })
    .getByRole('button', { name: 'Cancel' })
    .click();
  await expect(page.getByRole('dialog', { name: 'Generate a map' }).getByLabel('Seed')).toHaveValue('3');
});
