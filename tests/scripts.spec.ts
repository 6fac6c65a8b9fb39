import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/fixtures';
import { playPage, writeMeadow } from './support/play-page';

test('the next Play uses an unsaved table, and a revert undoes that', async ({
  openServed,
  folder,
  home,
}) => {
  const page = await openServed(await writeMeadow(folder, [[16, 16]]));
  const play = playPage(page);
  const ownTable = join(home, 'mods/my-changes/rules/economy.csv');
  await expect(page).toHaveTitle(/Meadow/);
  await play.openScript('rules/economy.csv');

  await play.write('name,value\nBUILD_SECONDS,slow');
  await page.keyboard.press('F5');
  await expect(page.getByText('A mistake in rules/economy.csv, line 2')).toBeVisible();
  await play.button('Go to the line').click();
  await expect(play.region('Problems')).toContainText('"slow" is not a number');
  await expect(page.getByText('Line 2, column 1')).toBeVisible();

  await play.write('name,value\nBUILD_SECONDS,600');
  await play.button('64×').click();
  await page.keyboard.press('F5');
  await expect(play.clock).toHaveText(/^0:(0[4-9]|[1-5])/);
  await page.keyboard.press('F6');
  await expect(play.region('Problems')).toBeHidden();
  await expect.poll(() => play.fewest('Workers')).toBeGreaterThan(0);
  expect(await play.fewest('Buildings')).toBe(1);
  expect(existsSync(ownTable)).toBe(true);

  await play.button('Revert to shipped…').click();
  await play.button('Revert').click();
  await expect(play.code).toContainText('RETRY_SECONDS');
  expect(existsSync(ownTable)).toBe(false);
  await play.button('Restart to use your edits').click();
  await expect.poll(() => play.fewest('Buildings')).toBeGreaterThan(1);
});

test('a broken script is named by file and line, and the editor survives it', async ({
  openServed,
  folder,
}) => {
  const page = await openServed(await writeMeadow(folder, [[16, 16]]));
  const play = playPage(page);
  await expect(page).toHaveTitle(/Meadow/);
  await play.openScript('ai/agent.ts');
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.insertText(
    "import { log as say, tribe as ours } from 'waystead';\nsay('Hello');\nours.nope.length;\n",
  );
  // That this is the only problem also shows that the shipped scripts' imports resolve.
  await expect(play.region('Problems').getByRole('button')).toHaveText([
    /ai\/agent.ts:3 Property 'nope' does not exist/,
  ]);

  await page.keyboard.press('F5');
  const output = play.region('Script console');
  await expect(output.getByRole('log')).toContainText(/Hello\s+ai\/agent.ts:2/);
  await output.getByRole('button', { name: /ai\/agent.ts:3 .*undefined/ }).click();
  await expect(page.getByText('Line 3, column 1')).toBeVisible();

  await page.keyboard.insertText('for (;;);');
  await page.keyboard.press('F5');
  await expect(output.getByRole('button', { name: /ai\/agent.ts:\d .*endless loop/ })).toBeVisible();
  await page.keyboard.press('Shift+F5');
  await expect(play.code).toContainText('for (;;);');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(play.code).not.toContainText('for (;;);');
  await expect(page).toHaveTitle(/^•/);
});
