import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Explanation } from '../engine/cli/explain';
import { expect, test } from './support/fixtures';
import { playPage, writeMeadow } from './support/play-page';

const START = [14, 14];
const DEN = [7, 9];

test('a game from the command line tells why it built, and leads to the moment and the cell', async ({
  openServed,
  waystead,
  folder,
}) => {
  const map = await writeMeadow(folder, [START], { wolf_den: DEN });
  const { stdout } = await waystead(
    'play',
    map,
    '--minutes',
    '3',
    '--explain',
    '--json',
    '--save',
    'a.wssave',
  );
  const { position, options, wantedBy, summary, gameSeconds } = (
    JSON.parse(stdout).decisions as Explanation[]
  ).find((decision) => decision.summary.startsWith('builds a guardhouse'))!;

  const page = await openServed();
  const play = playPage(page);
  const tab = (name: string) =>
    page.getByRole('navigation', { name: 'Playtest panels' }).getByRole('button', { name }).click();
  await expect(play.button('Play the sample')).toBeVisible();
  await play.dropSave(await readFile(join(folder, 'a.wssave')));
  await expect(play.clock).toHaveText('0:03:00');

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

  await tab('Decisions');
  await page.getByRole('searchbox').fill(summary);
  const rows = page.getByRole('list', { name: 'Decisions' }).getByRole('listitem');
  await expect(rows.filter({ hasNotText: 'Builds a guardhouse' })).toHaveCount(0);
  await rows.last().click();
  await expect(play.clock).toHaveText(`0:00:${String(Math.floor(gameSeconds)).padStart(2, '0')}`);
  await play.button('ai/expand.LAND_WEIGHT').click();
  await expect(page.getByRole('grid', { name: 'ai/expand.csv' })).toContainText('LAND_WEIGHT');
});
