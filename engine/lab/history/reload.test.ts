import { expect, test } from 'vitest';
import { loadContent } from '../../mod/load-content';
import { shippedContent } from '../../sim/testing/test-content';
import { minutes, seconds } from '../../sim/time';
import { scenarioSetup } from '../scenario/setup';
import { Landscape, matchOn } from '../testing/test-match';
import { modsWith, timelineFrom, timelineOn } from '../testing/test-timeline';
import { restartReasons } from './restart-reasons';

const land = new Landscape(undefined, [40, 40]).richStart([20, 20]);

const probe = (think: string, memoryVersion = 1, top = '') => ({
  'data/ai.json': { ais: { probe: { name: 'Probe', script: 'probe.ts' } } },
  'probe.ts': `import { log } from 'waystead';\n${top}
    export default {
      memoryVersion: ${memoryVersion}, start: () => ({ turns: 0 }),
      think(game, memory) { memory.turns++; ${think}; return 10; },
    };`,
});

test('a script is replaced with its memory, unless memoryVersion changes, and one that had failed runs again', async () => {
  const timeline = await timelineOn(land, [{ ai: 'probe' }], probe('log("a" + memory.turns)'));
  const playWith = async (files: Parameters<typeof modsWith>[0]) => {
    await timeline.reload(modsWith(files));
    await timeline.seek(timeline.match.time + seconds(20));
    return timeline.match.logs.map(({ text }) => text);
  };
  expect(await playWith(probe('log("a" + memory.turns)'))).toEqual(['a1', 'a2']);
  expect(timeline.match.inputs).toEqual([]);
  expect(await playWith(probe('log("b" + memory.turns)'))).toEqual(['b3', 'b4']);
  expect(await playWith(probe('log("c" + memory.turns)', 2))).toEqual(['c1', 'c2']);
  expect(await playWith(probe('throw new Error("no")', 2))).toEqual([]);
  expect(timeline.markers().map(({ kind }) => kind)).toEqual(['reload', 'reload', 'reload', 'error']);
  expect(await playWith(probe('log("d" + memory.turns)', 2))).toEqual(['d1', 'd2']);
});

test('a broken edit names its place, and leaves the game as it was', async () => {
  const timeline = await timelineOn(land, [{ ai: 'probe' }], probe(''));
  await timeline.seek(seconds(30));
  await timeline.seek(seconds(15));
  const { match } = timeline;
  const hash = match.hash();
  for (const [files, file, line] of [
    [probe('', 1, 'const = 1;'), 'probe.ts', 2],
    [probe('', 1, 'throw new Error("at load");'), 'probe.ts', 2],
    [probe('', 1, 'import "./missing";'), 'probe.ts', 2],
    [{ ...probe(''), 'rules/economy.csv': 'name,value\nBUILD_SECONDS,lots\n' }, 'rules/economy.csv', 2],
    [
      { ...probe(''), 'data/x.json': '{\n"buildings":{"vale_well":{"cost":{"nothing":1}}}}' },
      'data/x.json',
      2,
    ],
    [{ ...probe(''), 'mod.json': '{' }, 'mod.json', 1],
  ] as const)
    expect(await timeline.reload(modsWith(files))).toMatchObject({
      outcome: 'broken',
      error: { file: `test/${file}`, line },
    });
  expect([timeline.match, timeline.runs.length, match.hash()]).toEqual([match, 1, hash]);
});

test('a new name, or a comment, leaves the course of the game as it was', async () => {
  const [timeline, plain] = await Promise.all([timelineOn(land), matchOn(land)]);
  await timeline.seek(minutes(3));
  const files = { 'data/x.json': { wares: { wood: { name: 'Timber' } } }, 'notes.ts': '// A note.' };
  expect(await timeline.reload(modsWith(files))).toEqual({
    outcome: 'applied',
    files: 'data/x.json and 1 more',
  });
  await timeline.seek(minutes(6));
  plain.runUntil(minutes(6));
  expect(timeline.match.hash()).toBe(plain.hash());
  expect(timeline.match.game.rules.goods.map(({ name }) => name)).toContain('Timber');
});

test('numbers that the state has copied follow a reload', async () => {
  const timeline = await timelineOn(land);
  await timeline.seek(minutes(8));
  const read = () => {
    const { state, rules } = timeline.match.game;
    const mill = state.buildings.items.find(
      (it) => it?.unbuilt === 0 && rules.buildings[it.type].entry.id === 'vale_sawmill',
    );
    const { roads, targetStocks } = state.players[0];
    return [
      mill?.inputs[0].capacity,
      state.roads.items[roads[0]]?.ticks0,
      targetStocks[rules.goodIndex.get('wood')!],
    ];
  };
  const [, ticks] = read();
  await timeline.reload(
    modsWith({
      'rules/transport.csv': 'name,value\nSTEP_SECONDS,2\n',
      'data/x.json': {
        wares: { wood: { targetStock: 77 } },
        buildings: { vale_sawmill: { holds: { wood: 9 } } },
      },
    }),
  );
  expect(read()).toEqual([9, ticks! * 2, 77]);
});

test('the default AI starts a behaviour that a reload brings', async () => {
  const timeline = await timelineOn(land);
  await timeline.seek(seconds(30));
  const greet = `export default { name: 'Greet', start: () => null, run: () => 60 };`;
  await timeline.reload(modsWith({ 'ai/greet.behaviour.ts': greet }));
  await timeline.seek(minutes(3));
  expect(timeline.match.inspect(0)?.behaviours.map(({ name }) => name)).toContain('Greet');
});

test('what a running game cannot take is named, with its place', () => {
  const mill = { inputs: { stone: 1 }, time: 24, outputs: { boards: 1 } };
  const fresh = loadContent(
    modsWith({
      'rules/transport.csv': 'name,value\nFLAG_CAPACITY,2\n',
      'data/x.json': {
        wares: { salt: { name: 'Salt', color: '#ffffff', model: 'stone' } },
        buildings: {
          vale_well: { size: 'medium', crew: [], cost: { stone: 9 } },
          vale_sawmill: { recipes: [mill] },
        },
        tribes: { valefolk: { stock: { boards: 1 } } },
      },
    }),
  );
  const reasons = restartReasons(shippedContent, fresh, { seats: [] });
  expect(reasons.map(({ text }) => text)).toEqual([
    '"salt" is new in wares',
    '"recipes" of "vale_sawmill" has changed',
    '"size" of "vale_well" has changed',
    '"crew" of "vale_well" has changed',
    '"stock" of "valefolk" has changed',
    'FLAG_CAPACITY has gone down',
  ]);
  expect(new Set(reasons.map(({ place }) => place.file))).toEqual(
    new Set(['test/data/x.json', 'test/rules/transport.csv']),
  );
  expect(restartReasons(fresh, shippedContent, { seats: [] })[0].text).toBe('"salt" is gone from wares');
});

test('a scenario’s script reloads, marks its triggers, and rewinds exactly', async () => {
  const tale = (value: number, top = '', tribe = 'valefolk') =>
    modsWith({
      'data/tale.json': {
        scenarios: {
          tale: {
            name: 'Tale',
            map: 'maps/twin-rivers.map.json',
            script: 'tale.ts',
            players: [{ tribe }],
            win: [],
          },
        },
      },
      'tale.ts': `${top}
        export default { triggers: {
          beat: { when: { type: 'every', seconds: 50 }, repeat: true, then: (game) => game.set('n', ${value}) },
        } };`,
    });
  const content = loadContent(tale(1));
  const source = { mods: tale(1), content, contentInputs: [], history: { from: null, upcoming: [] } };
  const timeline = await timelineFrom(scenarioSetup(content, 'tale', land.map), source);
  const valueAt = (minute: number) =>
    timeline.seek(minutes(minute)).then(() => timeline.match.game.state.scenario?.variables.n);
  expect(await valueAt(1)).toBe(1);
  expect(await timeline.reload(tale(2, 'throw new Error("no");'))).toMatchObject({ outcome: 'broken' });
  expect(await timeline.reload(tale(2, '', 'highhold'))).toMatchObject({ outcome: 'restart' });
  expect(await timeline.reload(tale(2))).toMatchObject({ outcome: 'applied' });
  expect(await valueAt(1.9)).toBe(2);
  const hash = timeline.match.hash();
  expect([await valueAt(0.9), await valueAt(1.9), timeline.match.hash()]).toEqual([1, 2, hash]);
  expect(timeline.markers().map(({ kind }) => kind)).toEqual(['trigger', 'reload']);
});
