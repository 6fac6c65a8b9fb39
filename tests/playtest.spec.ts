import { expect, test } from './support/fixtures';
import { playPage, writeMeadow } from './support/play-page';

test('the sample plays at one click, the AI builds, and a pause draws nothing', async ({ openServed }) => {
  const page = await openServed();
  const play = playPage(page);
  await play.button('Play the sample').click();
  // The game is still loading.
  await play.button('Top').click();
  await expect(page.getByText(/^running at \d[\d,]+×/)).toBeVisible();
  await expect(play.players).toHaveCount(2);
  await expect.poll(() => play.fewest('Buildings'), { timeout: 60_000 }).toBeGreaterThanOrEqual(10);

  await page.keyboard.press('F6');
  await expect(play.button('Resume')).toBeVisible();
  const state = async () => [await play.canvas.getAttribute('data-frames'), await play.clock.innerText()];
  // Frames that were under way may still arrive; after those, nothing does.
  await expect(async () => {
    await expect(play.canvas).not.toHaveAttribute('data-drawing');
    const before = await state();
    await page.waitForTimeout(1500);
    expect(await state()).toEqual(before);
  }).toPass({ timeout: 30_000 });

  await play.canvas.hover();
  await expect(page.getByRole('tooltip')).toContainText('Headquarters');
  await play.players.last().click();
  await expect(play.region('Stock of Player 2')).toContainText(/Stone \d+/);
  await play.button(/^Stone \d+$/).click();
  await expect(page.getByRole('figure', { name: 'Stone a minute' })).toContainText(/Made \d.*Used \d/s);

  await page.keyboard.press('Shift+F5');
  await expect(page.locator('canvas[aria-label="Map"]')).toBeVisible();
  await expect(page).toHaveTitle('Twin Rivers – Waystead');
});

test('a map without starts says so, and plays once one is placed, unsaved', async ({
  openServed,
  folder,
}) => {
  const page = await openServed(await writeMeadow(folder, []));
  const play = playPage(page);
  await play.button('Play').last().click();
  await expect(page.getByText('The map has no start positions')).toBeVisible();
  await play.button('Edit the map').click();
  await page.keyboard.press('P');
  await page.locator('canvas[aria-label="Map"]').click();
  await expect(page).toHaveTitle('• Meadow – Waystead');
  await page.keyboard.press('F5');
  await expect(play.players).toHaveCount(1);
});

test('the setup chooses seats, levels and the seed', async ({ openServed, folder }) => {
  const page = await openServed(
    await writeMeadow(folder, [
      [8, 8],
      [24, 24],
    ]),
  );
  const play = playPage(page);
  await expect(page).toHaveTitle(/Meadow/);
  await play.button('Playtest').click();
  await play.button('Setup').click();
  await page.getByRole('checkbox', { name: 'Player 1' }).uncheck();
  await page.getByLabel('Player 2’s level').click();
  await page.getByRole('option', { name: 'Easy' }).click();
  await page.getByRole('spinbutton', { name: 'Seed' }).fill('77');
  await page.keyboard.press('Enter');
  await expect(play.players).toHaveText([/Player 2.*Easy/]);
  await expect(page.getByText('Seed 77')).toBeVisible();
});
