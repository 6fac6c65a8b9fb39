import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { lintAll } from '../../lab/lint/lint-all';
import { createMatch } from '../../lab/match';
import type { MatchSetup } from '../../lab/match-types';
import { setUpScenario } from '../../lab/scenario/sources';
import { quickJs } from '../../lab/testing/test-match';
import { loadContent } from '../../mod/load-content';
import { readManifest } from '../../mod/mod-order';
import { withDependencies } from '../../mod/package/with-dependencies';
import { faultsOf } from '../../sim/testing/invariants';
import { shippedMods } from '../../sim/testing/test-content';
import { minutes, seconds } from '../../sim/time';
import { scenarioCalls } from './calls';

const [campaign] = shippedMods.filter((mod) => readManifest(mod).id === 'campaign');
const mods = withDependencies(campaign, shippedMods);
const content = loadContent(mods);

async function newPlayer() {
  const home = await mkdtemp(join(tmpdir(), 'waystead-'));
  onTestFinished(() => rm(home, { recursive: true }));
  return { home, calls: () => scenarioCalls(home, () => Promise.resolve({ mods, content })) };
}

async function playOut(setup: MatchSetup, ai: string | null) {
  const seats = setup.seats.with(0, { ...setup.seats[0], ai });
  const match = await createMatch(content, { ...setup, seats }, quickJs);
  while (!match.isOver && match.time < minutes(200)) match.runUntil(match.time + minutes(1));
  expect([match.scriptErrors, match.logs, faultsOf(match.game)]).toEqual([[], [], []]);
  const view = match.scenarioView();
  if (!view?.outcome) throw new Error('the mission did not end');
  return { ...view, outcome: view.outcome };
}

test('the campaign lints clean, translation included', () => {
  expect(lintAll(mods).problems).toEqual([]);
});

test('only what is translated has languages', async () => {
  const { home } = await newPlayer();
  const scenarios = [...content.scenarios, { ...content.scenarios[0], id: 'alone' }];
  const calls = scenarioCalls(home, () => Promise.resolve({ mods, content: { ...content, scenarios } }));
  expect(await calls.listPlayables()).toMatchObject({
    scenarios: [{ id: 'alone', languages: [] }],
    campaigns: [{ languages: ['de'], missions: Array(3).fill({ languages: ['de'] }) }],
  });
});

test('each mission can be won, unlocks the next, and hands on its data', async () => {
  const { calls } = await newPlayer();
  const states = async () => (await calls().listPlayables()).campaigns[0].missions.map(({ state }) => state);
  await calls().setCampaignDifficulty('long_road', 'easy');
  await expect(calls().missionSetup('long_road', 'road_gate')).rejects.toThrow('is locked');
  let variables = {};
  for (const [at, mission] of ['road_ford', 'road_ironside', 'road_gate'].entries()) {
    expect(await states()).toEqual([...Array(at).fill('won'), 'open', ...Array(2 - at).fill('locked')]);
    const view = await playOut(await calls().missionSetup('long_road', mission), 'default');
    expect(view.outcome.result).toBe('won');
    await calls().recordWin('long_road', mission, 'easy', view.outcome);
    variables = view.variables;
  }
  expect(await states()).toEqual(['won', 'won', 'won']);
  const { steel, soldiers } = variables as Record<string, number>;
  expect(steel).toBeGreaterThanOrEqual(6);
  expect(soldiers).toBe(56 + Math.floor(steel / 2));
});

test.each([
  ['road_ford', 20, 'Der Regen ist da'],
  ['road_ironside', 35, 'Eingeschneit'],
])('%s is lost by doing nothing', async (mission, minute, title) => {
  const { outcome } = await playOut(
    setUpScenario(mods, content, mission, { difficulty: 'hard', language: 'de' }),
    null,
  );
  expect(outcome).toMatchObject({ result: 'lost', message: { title }, carried: {} });
  expect(Math.round(outcome.time / minutes(1))).toBe(minute);
});

test.each([
  ['road_ford', 'lesson/work', 3],
  ['road_ironside', 'steel/smelt', 9],
])('%s starts at %s with the town that a player would have', async (mission, step, buildings) => {
  const match = await createMatch(content, setUpScenario(mods, content, mission, { step }), quickJs);
  match.runUntil(seconds(2));
  expect([match.scriptErrors, match.logs, match.report()[0].buildings]).toEqual([[], [], buildings]);
});

test.each([
  ['{ "format": 1, "wins": 3 }', 'wins'],
  ['{ "format": 1, "wins": ', 'not valid JSON'],
])('a profile that cannot be read is named, and never lost: %s', async (text, cause) => {
  const { home, calls } = await newPlayer();
  const file = join(home, 'campaigns/profile-long_road.json');
  await mkdir(join(home, 'campaigns'));
  await writeFile(file, text);
  expect((await calls().listPlayables('de')).campaigns).toMatchObject([
    { name: 'Der lange Weg', problem: expect.stringContaining(cause) },
  ]);
  await expect(calls().setCampaignDifficulty('long_road', 'hard')).rejects.toThrow(cause);
  await calls().resetCampaign('long_road');
  expect(await readFile(`${file}.old`, 'utf8')).toBe(text);
  expect((await calls().listPlayables()).campaigns[0].problem).toBeNull();
});
