import { readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from './support/fixtures';
import { playPage, writeMeadow } from './support/play-page';

const WHILE_PLAYING = { timeout: 180_000 };
/** In place of the default AI, which takes longer to load than these games to play. It builds one outpost, if it may. */
const AGENT = `import { table, tribe } from 'waystead';
export default {
  start: () => ({}),
  think(game) {
    const post = Object.values(tribe.buildings).find((type) => type.buildable && type.territory > 0);
    const near = { node: game.towardCentre(game.survey().home, 4), weight: 1 };
    const site = game.findSite({ building: post.id, terms: [], near, roadStepCost: 0, maxRoadSteps: 12, wasteCost: 0 });
    if (table('ai/expand').MAX_SITES === 0) return 3600;
    game.command({ type: 'build', building: post.id, node: site.node });
    game.command({ type: 'buildRoad', path: site.road });
    return 3600;
  },
};`;

test('the Lab plays a tournament, judges a change, tunes a table, and opens a game', async ({
  openServed,
  folder,
}) => {
  test.slow();
  const mod = join(folder, 'slow');
  await Promise.all(['ai', 'maps'].map((name) => mkdir(join(mod, name), { recursive: true })));
  const manifest = { format: 1, id: 'slow', name: 'Slow', version: '1.0.0', dependencies: { base: '*' } };
  await writeFile(join(mod, 'mod.json'), JSON.stringify(manifest));
  await writeFile(join(mod, 'ai/expand.csv'), '# Mine\nname,value\nMAX_SITES,0\n');
  await writeFile(join(mod, 'ai/agent.ts'), AGENT);
  await writeMeadow(join(mod, 'maps'), [
    [7, 16],
    [25, 16],
  ]);
  const page = await openServed(mod);
  const { button, region, clock } = playPage(page);
  const lab = page.getByRole('complementary', { name: 'Lab' });
  const play = async (games: number, minutes: number, name: string) => {
    await page
      .getByRole('checkbox', { name: /Meadow/ })
      .last()
      .check();
    await page.getByLabel('Games', { exact: true }).last().fill(String(games));
    await page.getByLabel('Minutes each').fill(String(minutes));
    await button(name).click();
  };
  await page.getByRole('navigation', { name: 'Workspaces' }).getByRole('button', { name: 'Lab' }).click();

  await lab.getByRole('button', { name: 'New tournament…' }).click();
  await play(6, 2, 'Play the games');
  await expect(page.getByText('6 AI games of 2 minutes under Waystead’s rules with Slow')).toBeVisible(
    WHILE_PLAYING,
  );
  await expect(region('Results').getByRole('row', { name: /Highhold \d of 4/ })).toBeVisible();
  const download = page.waitForEvent('download');
  await button('CSV').click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('6,Meadow,6,120');

  await button('Choose the baseline and games…').click();
  await play(16, 2, 'Play the games');
  await expect(region('Answer').getByRole('status')).toContainText(
    /^It hurt: against the game without the mod/,
    WHILE_PLAYING,
  );

  await lab.getByRole('button', { name: 'Tune tables' }).click();
  await page.getByRole('checkbox', { name: /MAX_SITES/ }).check();
  await play(80, 2, 'Search');
  await button('Apply to Slow').click(WHILE_PLAYING);
  await expect
    .poll(() => readFileSync(join(mod, 'ai/expand.csv'), 'utf8'))
    .toMatch(/^# Mine\nname,value\nMAX_SITES,[1-9]/);

  await lab.getByRole('button', { name: /^Meadow/ }).click();
  await button('Watch game 2').click();
  await expect(clock).toContainText('2:00');
});
