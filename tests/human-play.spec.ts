import { expect, test } from './support/fixtures';
import { playPage, writeMeadow } from './support/play-page';

const HOME = [12, 14];

test('a human builds, lays a road, is told why not, and inspects the result', async ({
  openServed,
  folder,
}) => {
  const page = await openServed(await writeMeadow(folder, [[26, 26], HOME]));
  const play = playPage(page);
  const click = (x: number, y: number) => play.clickNode(HOME, [x, y]);
  await expect(page).toHaveTitle(/Meadow/);
  await play.button('Playtest').click();
  await play.button('Setup').click();
  await page.getByRole('checkbox', { name: 'Player 1' }).uncheck();
  await play.choose('Player 2’s tribe', 'Valefolk');
  await play.choose('Player 2 is played by', 'Human');
  await page.getByRole('dialog').getByRole('button', { name: 'Play', exact: true }).click();
  await expect(play.players).toHaveText([/Player 2.*Human/]);
  await expect(play.button('1×')).toHaveAttribute('aria-pressed', 'true');
  // The second start is red, also when the first seat is empty.
  await expect(play.players.locator('span').first()).toHaveCSS('background-color', 'rgb(221, 60, 30)');
  await page.keyboard.press('F6');

  await click(16, 14);
  await play.button(/^Quarry/).click();
  await expect(play.button('Shortest')).toBeVisible();
  await click(20, 9);
  await expect(page.getByRole('alert')).toHaveText('That is not inside your borders.');
  await click(12, 15);
  await expect(play.button('Build')).toBeVisible();

  await page.keyboard.press('6');
  await play.button('Advisor 1').click();
  await expect(play.region('Advice')).toContainText('It finds no rock within reach.');
  await play.button('Players').click();
  await page.keyboard.press('F6');
  await play.button(/^Alerts/).click();
  await play.button(/^Quarry finished/).click();
  await play.button('Pause work').click();
  await expect(play.region('Quarry')).toContainText('Paused.');

  await page.keyboard.press('Delete');
  await page.getByRole('dialog').getByRole('button', { name: 'Demolish' }).click();
  await expect(play.players.getByTitle('Buildings')).toHaveText('1');

  // Enter comes before the click has begun its road.
  await page.keyboard.press('B');
  await play.button(/^Well/).click();
  await click(8, 16);
  await page.keyboard.press('Enter');
  await expect(play.button('Build')).toBeVisible();

  await play.button('Mute').click();
  await page.keyboard.press('E');
  await play.button('Move Wood first').click();
  await expect(page.getByRole('list', { name: 'Transport order' })).toHaveText(/^1\s*Wood/);

  await page.reload();
  await expect(page).toHaveTitle(/Meadow/);
  await play.button('Playtest').click();
  await expect(play.button('Mute')).toHaveAttribute('aria-pressed', 'true');
});
