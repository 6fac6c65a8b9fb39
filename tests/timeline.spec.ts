import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from './support/fixtures';
import { playPage, writeMeadow } from './support/play-page';

/** No outpost gains this much, so the AI builds none. */
const NO_EXPANSION = 'name,value\nLEAST_GAIN,1000\n';

test('a game is rewound, branched with another weight, reloaded as it runs, and taken over', async ({
  openServed,
  waystead,
  folder,
  home,
}) => {
  const page = await openServed(await writeMeadow(folder, [[12, 12]]));
  const play = playPage(page);
  const land = () => play.fewest('Land');
  const slider = page.getByRole('slider', { name: 'Timeline' });
  const tab = (name: string) =>
    page.getByRole('navigation', { name: 'Playtest panels' }).getByRole('button', { name }).click();

  async function saveWeight(value: string) {
    await play.code.click();
    await play.write(`name,value\nLEAST_GAIN,${value}\n`);
    await page.keyboard.press('ControlOrMeta+S');
  }

  await play.button('Play').click();
  await expect.poll(land).toBeGreaterThan(0);
  const firstLand = await land();

  await test.step('jump ahead, and scrub back', async () => {
    await play.button('Run until…').click();
    await page.getByLabel('Game time', { exact: true }).and(page.getByRole('textbox')).fill('10');
    await play.button('Run').click();
    await expect(play.clock).toHaveText('0:10:00');
    await expect.poll(land).toBeGreaterThan(firstLand);
    const box = (await slider.boundingBox())!;
    await page.mouse.move(box.x + box.width / 2, box.y + 5);
    await page.mouse.down();
    await expect(play.clock).toHaveText('0:05:00');
    await page.mouse.move(box.x - 5, box.y + 5, { steps: 3 });
    await page.mouse.up();
    await expect(play.clock).toHaveText('0:00:00');
    await expect.poll(land).toBe(firstLand);
  });

  await test.step('a weight that is changed in the past begins a second run', async () => {
    await play.button('Side by side').click();
    await play.override('base/ai/expand.csv');
    await play.write(NO_EXPANSION);
    await play.button('Save and apply your edits').click();
    // One reload for the empty override, and one for the edit.
    await expect(play.button('0:00:00 · Reloaded ai/expand.csv')).toHaveAttribute(
      'title',
      /Reloaded.*\n.*Reloaded/,
    );
    await tab('Runs');
    await play.button('Play to 0:10:00').click();
    await expect(play.clock).toHaveText('0:10:00');
    await expect(play.region('Runs')).toContainText('Left Run 1 at 0:00:00 · Reloaded ai/expand.csv');
    await expect(play.region('Compare')).toContainText(String(firstLand));
    await tab('Players');
    await expect.poll(land).toBe(firstLand);
    await play.choose('Run', 'Run 1');
    await expect.poll(land).toBeGreaterThan(firstLand);
    await expect(page.getByText('The game has older files here.')).toBeVisible();
    await play.choose('Run', 'Run 2');
    await expect.poll(land).toBe(firstLand);
  });

  await test.step('a broken edit leaves the game running, and its mending changes the behaviour', async () => {
    await play.button('64×').click();
    await saveWeight('few');
    await expect(page.getByRole('alert').filter({ hasText: 'Not reloaded' })).toContainText(
      'ai/expand.csv:2',
    );
    expect(await land()).toBe(firstLand);
    await saveWeight('10');
    await expect.poll(land, { timeout: 30_000 }).toBeGreaterThan(firstLand);
  });

  await test.step('a seat is taken over and handed back, and the replay holds all of it', async () => {
    await play.button('Take over Player 1').click();
    await expect(play.players.first()).toContainText('Human');
    await play.button('Hand to the AI').click();
    await expect(play.players.first()).not.toContainText('Human');
    await page.keyboard.press('Home');
    await expect(play.clock).toHaveText('0:00:00');
    await page.keyboard.press('ControlOrMeta+K');
    await page.getByPlaceholder('Type a command').fill('Save replay');
    await expect(page.getByRole('option', { selected: true })).toContainText('Save replay');
    await page.keyboard.press('Enter');
    await page.getByLabel('File name').fill('run.wssave');
    await play.button('Save').click();
    await expect(page.getByText('Saved run.wssave')).toBeVisible();
    const { stdout } = await waystead('replay', join(home, 'saves/run.wssave'), '--json');
    expect(JSON.parse(stdout)).toMatchObject({ matches: true, inputs: 5 });
  });

  await test.step('an outside change that needs a restart says which, and offers it', async () => {
    const data = join(home, 'mods/my-changes/data');
    await mkdir(data);
    await writeFile(
      join(data, 'well.json'),
      JSON.stringify({ buildings: { vale_well: { size: 'medium' } } }),
    );
    await expect(page.getByRole('alert').filter({ hasText: 'restart' })).toContainText(
      '"size" of "vale_well" has changed',
    );
    await play.button('Restart').click();
    await expect(page.getByLabel('Run', { exact: true })).toBeHidden();
  });
});
