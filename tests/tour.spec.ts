import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from './support/fixtures';
import { playPage } from './support/play-page';
import { SCREEN, screens } from './support/screens';

test.use(SCREEN);

test('the tour leads from the sample to a changed weight and a playtest', async ({ openServed, home }) => {
  const page = await openServed();
  const play = playPage(page);
  const { run, check, isThorough } = screens(page);
  test.slow(isThorough);
  const card = page.getByRole('complementary', { name: 'Tour' });
  const reach = async (title: string) => {
    await expect(card.getByRole('heading')).toHaveText(title);
    if (isThorough) await check(`tour-${title}`);
  };

  await play.button('Take the tour').click();
  await reach('Open the sample');
  await play.button('Edit it').click();
  await reach('See what the AI sees');
  await card.getByRole('button', { name: 'Edit the tables' }).click();
  await play.button('Playtest').click();
  await expect(card).toContainText('Step 1 of 6');
  await play.button('Map').click();
  await page.locator('[data-cell="TAG:TREE materials"]').click();
  await reach('Change a weight');
  await page.keyboard.type('3\n');
  await reach('Play it');
  await page.keyboard.press('F5');
  await reach('Speed it up');
  await page.keyboard.press('5');
  await reach('Ask why');
  await play.button('Decisions').click();
  await reach('That is the loop');
  await expect(page.getByRole('list', { name: 'Decisions' })).toContainText(/settle/i);
  await card.getByRole('button', { name: 'Finish' }).click();
  await play.button('Map').click();
  await expect(play.button('Show site worth')).toHaveAttribute('aria-pressed', 'false');

  const table = (await readdir(home, { recursive: true })).find((path) => path.endsWith('site-yields.csv'));
  expect(await readFile(join(home, table!), 'utf8')).toBe('name,materials\nTAG:TREE,3\n');

  await page.reload();
  await play.button('Play the sample').waitFor();
  await expect(play.button('Take the tour')).toBeHidden();
  await run('Take the tour');
  await play.button('Skip the tour').click();
  await expect(card).toBeHidden();
});
