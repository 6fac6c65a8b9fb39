import { expect, test } from 'vitest';
import { shippedContent } from '../../sim/testing/test-content';
import { Landscape } from '../testing/test-match';
import { changeStudy } from './change-study';
import { EARLIER } from './earlier-ai';
import { resultsOf } from './results';
import type { Study } from './sources';
import { fairnessStudy } from './studies';
import { inventRecords, playStudy, requestFor, shippedMods, twoRichStarts } from './testing/studies';

const resultsOfPlaying = async (study: Study) => resultsOf(study.plan, await playStudy(study));

const changeOf = (files: Parameters<typeof requestFor>[1], minutes = 5) =>
  changeStudy(requestFor({ minutes }, files), { name: 'the last package', mods: shippedMods });

test('a map with one starved start is unfair, and that start is named with its blockers', async () => {
  const { map } = new Landscape(shippedContent, [64, 32]).richStart([16, 16]).start([52, 16]);
  map.terrains.forEach((_, triangle) => {
    const [x, y] = [(triangle >> 1) % 64, triangle >> 7];
    if (x > 36 && Math.hypot(x - 52, y - 16) > 5)
      map.terrains[triangle] = shippedContent.terrains.findIndex(({ id }) => id === 'mountain');
  });
  const { verdict, stalls } = await resultsOfPlaying(
    fairnessStudy(requestFor({ games: 12, minutes: 12 }, undefined, map)),
  );
  expect(verdict).toMatchObject({ answer: 'unfair', slots: [2] });
  expect(verdict?.sentence).toMatch(
    /^Unfair: start 2 .* 12 AI games of 12 minutes under Waystead’s rules\.$/,
  );
  expect(stalls[0]).toMatchObject({ slot: 2, blockers: expect.arrayContaining([expect.anything()]) });
});

test('the games cannot tell on a map that needs ships', () => {
  const land = twoRichStarts();
  for (let y = 0; y < 32; y++) land.terrain('water', [32, y], 2);
  const apartOf = () => fairnessStudy(requestFor({}, undefined, land.map)).plan;
  expect(apartOf().maps[0].apart).toBe('wholly');
  land.map.info.ferryLength = 20;
  const plan = apartOf();
  expect(
    resultsOf(
      plan,
      inventRecords(plan, () => [9, 1]),
    ).verdict?.sentence,
  ).toMatch(/^The games cannot tell: only ships/);
});

test('each kind of change gets the games that can show it', () => {
  const planOf = (files: Parameters<typeof changeOf>[0]) => changeOf(files).plan;
  expect(
    planOf({ 'ai/characters/raider/wage-war.csv': 'name,value\nSMALLEST_ARMY,9' }).lineUps[0],
  ).toMatchObject([{ ai: 'raider' }, { ai: EARLIER }]);
  expect(planOf({ 'ai/expand.csv': 'name,easy\nSPACING,9' }).lineUps[0][0].level).toBe('easy');
  const tribe = planOf({ 'data/a.json': { buildings: { vale_cottage: { housing: 50 } } } });
  expect(tribe.question).toMatchObject({ measure: 'tribe' });
  expect(tribe.lineUps.map(([changed]) => changed.tribe)).toEqual(['valefolk', 'valefolk']);
  expect(() => planOf({ 'data/a.json': { buildings: { vale_cottage: { name: 'Hut' } } } })).toThrow(
    'no AI, rule or tribe',
  );
});

test('an added behaviour is a change of the AI, and a scenario’s table is none of the rules', () => {
  const story = { 'missions/siege.csv': 'name,value,description\nWAVES,3,How many' };
  const behaviour = "export default { name: 'Idle', start: () => ({}), run: () => 60 };";
  expect(changeOf({ ...story, 'ai/idle.behaviour.ts': behaviour }).plan.question).toMatchObject({
    measure: 'duel',
  });
  expect(() => changeOf(story)).toThrow('these games play no scenario');
  expect(changeOf({ 'war/wolf.csv': 'name,strike\nENGAGED,0.7' }).plan.question).toMatchObject({
    measure: 'growth',
  });
});

test('a table beside the default AI belongs to the AI whose scripts read it', () => {
  const filesWith = (hoard: number) => ({
    'data/ai.json': { ais: { mine: { name: 'Mine', script: 'ai/mine.ts' } } },
    'ai/mine.ts': "import './hoard'; export { default } from './agent';",
    'ai/hoard.ts': "import { table } from 'waystead'; table('ai/hoard');",
    'ai/hoard.csv': `name,value,description\nHOARD,${hoard},How much`,
  });
  const { plan } = changeStudy(requestFor({}, filesWith(2)), {
    name: 'before',
    mods: requestFor({}, filesWith(1)).mods,
  });
  expect(plan.lineUps[0]).toMatchObject([{ ai: 'mine' }, { ai: EARLIER }]);
});

test('an AI against its own copy is no different, and against a copy with its old tables it is', async () => {
  const same = await resultsOfPlaying(
    changeOf({ 'ai/agent.ts': `// No news.\n${shippedContent.scripts['ai/agent.ts'].text}` }, 1),
  );
  expect(same.verdict?.answer).toBe('same');
  const idle = await resultsOfPlaying(changeOf({ 'ai/expand.csv': 'name,value\nMAX_SITES,0' }, 3));
  expect(idle.verdict?.sentence).toMatch(
    /^It hurt: against the last package, Steward ends with .* less land .* rules with test\.$/,
  );
});

test('a change of the rules is judged by the same games under both versions', async () => {
  const { verdict } = await resultsOfPlaying(
    changeOf({ 'rules/economy.csv': 'name,value\nBUILD_SECONDS,1' }, 2),
  );
  expect(verdict?.sentence).toMatch(/^It helped: .* more buildings/);
});
