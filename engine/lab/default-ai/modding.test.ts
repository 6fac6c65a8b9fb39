import { expect, test } from 'vitest';
import { contentWith, shippedContent } from '../../sim/testing/test-content';
import { Landscape } from '../testing/test-match';
import { WatchedAi } from '../testing/watched-ai';

const playWith = async (files: Record<string, string>) =>
  (await WatchedAi.on(new Landscape(contentWith(files)).richStart([24, 22]))).play(2);

test('an added behaviour replaces its namesake, and a file that holds none is named', async () => {
  const idle = "export default { name: 'BuildOnDemand', start: () => null, run: () => Infinity };";
  const replaced = await playWith({ 'ai/idle.behaviour.ts': idle });
  expect([replaced.match.scriptErrors, replaced.report.buildings]).toEqual([[], 1]);

  await expect(playWith({ 'ai/none.behaviour.ts': 'export const none = 1;' })).rejects.toThrow(
    /none.behaviour.ts.*must be a behaviour/,
  );
});

test('an AI plays on with a fraction in any cell of its own', async () => {
  const tables = Object.entries(shippedContent.tables).flatMap(([path, table]) => {
    const rows = Object.entries(table).filter(([, { cells }]) => cells.value + 1 <= cells.max);
    const lines = rows.map(([name, { cells }]) => `${name},${cells.value + 0.25}`);
    const isOwn = path.startsWith('ai/') && path !== 'ai/site-worth' && rows.length > 0;
    return isOwn ? [[`${path}.csv`, ['name,value', ...lines].join('\n')]] : [];
  });
  const ai = await playWith(Object.fromEntries(tables));
  expect(ai.match.scriptErrors).toEqual([]);
  expect(ai.report.buildings).toBeGreaterThan(3);
  const share = shippedContent.tables['ai/wage-war'].SOLDIER_SHARE.cells.value;
  expect(ai.match.game.state.players[0].soldierShare).toBe(share);
});

test('a fraction in a count of the game’s rules is refused', async () => {
  await expect(playWith({ 'rules/scouting.csv': 'name,value\nSCOUT_VISION,5.5' })).rejects.toThrow(
    'test/rules/scouting.csv:2: SCOUT_VISION is 5.5, but must be a whole number',
  );
});

test('a misspelt stance is named', async () => {
  await expect(playWith({ 'ai/stance.csv': 'name,atack\nALWAYS,1' })).rejects.toThrow(/stance.csv: .*atack/);
});
