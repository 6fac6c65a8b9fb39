import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Explanation } from '../engine/cli/explain';
import { expect, test } from './support/fixtures';
import { playPage, writeMeadow } from './support/play-page';

const START = [14, 14];
const DEN = [7, 9];
/** No outpost gains this much, so the AI builds none. */
const NO_EXPANSION = 'name,value\nLEAST_GAIN,1000\n';

// One page serves all of it, since the 3D view and the code editor take longer to start than to use.
test('a game tells why, and is rewound, branched with another weight, reloaded and taken over', async ({
  openServed,
  waystead,
  folder,
  home,
}) => {
  test.slow();
  const map = await writeMeadow(folder, [START], { wolf_den: DEN });
  const [page, played] = await Promise.all([
    openServed(map),
    waystead('play', map, '--minutes', '3', '--explain', '--json', '--save', 'a.wssave'),
  ]);
  const { position, options, wantedBy, summary, gameSeconds } = (
    JSON.parse(played.stdout).decisions as Explanation[]
  ).find((decision) => decision.summary.startsWith('builds a guardhouse'))!;
  const play = playPage(page);
  const land = () => play.fewest('Land');
  const slider = page.getByRole('slider', { name: 'Timeline' });
  const paused = page.getByText('paused', { exact: true });
  const tab = (name: string) =>
    page.getByRole('navigation', { name: 'Playtest panels' }).getByRole('button', { name }).click();

  async function saveWeight(value: string) {
    await play.code.click();
    await play.write(`name,value\nLEAST_GAIN,${value}\n`);
    await page.keyboard.press('ControlOrMeta+S');
  }

  await expect(play.button('Play')).toBeEnabled();
  await play.dropSave(await readFile(join(folder, 'a.wssave')));
  await expect(play.clock).toHaveText('0:03:00');

  await test.step('a game from the command line tells why it built', async () => {
    await play.clickNode(START, position!);
    await play.button('Why is it here?').click();
    await expect(play.region('Wanted by')).toContainText(
      `${wantedBy!.behaviour} asked for it, for ${wantedBy!.aim}`,
    );
    const scores = await play.region('Sites').locator('tfoot td').allInnerTexts();
    expect(scores.length).toBeGreaterThan(1);
    for (const [at, score] of scores.entries())
      expect(Math.abs(Number(score.replace('−', '-')) - options[at].score)).toBeLessThanOrEqual(0.5);
    await expect(play.region('Script')).toContainText(/placing\.ts:\d+/);
  });

  await test.step('its agent, roads, trends and creatures are inspected', async () => {
    await tab('Agent');
    await expect(play.region('Behaviours')).toContainText(/BuildOnDemand\s+builders \d/);
    await play.button('Build circles').click();
    await expect(page.getByRole('list', { name: /^Legend: Build circles/ })).toContainText('City centre');
    await tab('Logistics');
    await play.button('Load and queues').click();
    await expect(page.getByRole('list', { name: /^Legend: Road load/ })).toBeVisible();
    await play.button('Hide the overlay').click();

    await tab('Trends');
    const chart = page.getByRole('slider', { name: 'Land' });
    await expect(chart).toHaveAttribute('aria-valuemax', '3');
    await chart.press('Home');
    await expect(play.clock).toHaveText('0:00:00');
    await play.clickNode(START, DEN);
    await expect(play.region('Decision matrix')).toContainText('Engaged');

    await tab('Trends');
    await chart.press('End');
    await expect(play.clock).toHaveText('0:03:00');
  });

  await test.step('a decision leads to its moment and its cell', async () => {
    await tab('Decisions');
    await page.getByRole('searchbox').fill(summary);
    const rows = page.getByRole('list', { name: 'Decisions' }).getByRole('listitem');
    await expect(rows.filter({ hasNotText: 'Builds a guardhouse' })).toHaveCount(0);
    await rows.last().click();
    await expect(play.clock).toHaveText(`0:00:${String(Math.floor(gameSeconds)).padStart(2, '0')}`);
    await play.button('ai/expand.LAND_WEIGHT').click();
    await expect(page.getByRole('grid', { name: 'ai/expand.csv' })).toContainText('LAND_WEIGHT');
  });

  await tab('Players');
  await page.keyboard.press('F5');
  await expect(paused).toBeHidden();
  await expect.poll(land).toBeGreaterThan(0);
  const firstLand = await land();

  await test.step('jump ahead, and scrub back', async () => {
    await page.keyboard.press('U');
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
    // Space pauses, and does not press the button that was clicked last.
    await play.button('64×').click();
    await page.keyboard.press('6');
    await page.keyboard.press('Space');
    await expect(paused).toBeVisible();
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
