import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { triggerSchema } from '../../mod/schema/scenario';
import { triggerToScript } from '../../script/scenario/trigger-to-script';
import { contentWith, testMod, shippedMods } from '../../sim/testing/test-content';
import { seconds } from '../../sim/time';
import { createMatch } from '../match';
import { SCENARIO_SCRIPT } from '../match-types';
import { readSave, writeSave } from '../saves/save-file';
import { quickJs } from '../testing/test-match';
import { playTrial, said, type ScenarioData, trialFiles } from '../testing/test-scenario';

const script = (sequences: string, top = '') => `import { log, step, table } from 'waystead';
${top}
export default { sequences: {
  ${sequences}
} };`;

const STORY = script(`
  main: { steps: [
    step.say('hello'),
    step.do('roll', (game) => game.set('luck', { roll: Math.random(), boards: game.stock('boards') })),
    step.wait('rest', 10),
    step.waitUntil('well', (game) => game.buildings({ building: 'vale_well' }) > 0,
      (game) => game.placeBuilding({ building: 'vale_well', at: { home: 1 }, radius: 4 })),
    step.do('thanks', (game) => game.announce('Thanks')),
  ] },
  side: { steps: [step.wait('rest', 3), step.do('chime', (game) => { game.add('chimes', Math.random()); game.startSequence('side'); })] },`);
const HELLO: ScenarioData = { messages: { hello: { text: 'Hello' } } };

const positions = (match: Awaited<ReturnType<typeof playTrial>>) =>
  match.scenarioView()?.sequences.map(({ current }) => current);

test('giving or taking none of a ware is no error', async () => {
  const steps = `main: { steps: [step.do('none', (game) => { game.take({ wood: 0 }); game.give({ wood: 0 }); game.say('hello'); })] }`;
  const match = await playTrial(HELLO, { files: { 'trial.ts': script(steps) }, until: 2 });
  expect([said(match), match.scriptErrors]).toEqual([['Hello'], []]);
});

test('sequences run side by side, and a save, its replay and the straight run end on one hash', async () => {
  const files = { 'trial.ts': STORY };
  const options = { files, carried: { past: [1, 'a'] }, difficulty: 'hard', standIn: 'default' } as const;
  const straight = await playTrial(HELLO, { ...options, until: 40 });
  expect([said(straight), positions(straight), straight.scriptErrors]).toEqual([
    ['Hello'],
    ['well', 'rest'],
    [],
  ]);

  const half = await playTrial(HELLO, { ...options, until: 7.3 });
  const mods = [...shippedMods, testMod(trialFiles(HELLO, files))];
  const bytes = writeSave(
    'a.wssave',
    { mods, content: half.game.rules.content, setup: half.setup },
    half.moment(),
  );
  const { content, setup, moment } = readSave('a.wssave', bytes);
  for (const from of [moment, null]) {
    const match = await createMatch(content, setup, quickJs, { from, upcoming: [] });
    match.runUntil(seconds(40));
    expect(match.hash()).toBe(straight.hash());
  }
});

test('a position is found again by name in a changed script', async () => {
  const before = await playTrial(HELLO, { files: { 'trial.ts': STORY } });
  const resume = async (text: string) => {
    const content = contentWith(trialFiles(HELLO, { 'trial.ts': text }));
    const match = await createMatch(content, before.setup, quickJs, { from: before.moment(), upcoming: [] });
    match.runUntil(seconds(12));
    return match;
  };
  const changed = await resume(
    STORY.replace("step.say('hello'),", "step.say('hello'), step.say('hello', 'again'),").replace(
      '> 0',
      '>= 0',
    ),
  );
  expect(said(changed)).toEqual(['Hello', 'Thanks']);
  const renamed = await resume(STORY.replace("wait('rest', 10)", "wait('nap', 10)"));
  expect(renamed.scriptErrors).toMatchObject([
    { file: 'test/trial.ts', line: 5, message: expect.stringContaining('"rest", which is gone') },
  ]);
});

test('a playtest starts at any step, with what the earlier ones do and none of their talk', async () => {
  const files = { 'trial.ts': STORY };
  const match = await playTrial(HELLO, { files, step: 'main/thanks', until: 1 });
  expect([said(match), match.report()[0].buildings]).toEqual([['Thanks'], 2]);
  expect(match.scenarioView()?.variables).toMatchObject({ luck: { boards: 50 } });
  await expect(playTrial(HELLO, { files, step: 'main/thank' })).rejects.toThrow(
    'Did you mean "main/thanks"?',
  );
});

describe('a failing script stops alone, and names its file and line', () => {
  const goesOn: ScenarioData = {
    triggers: {
      later: { when: { type: 'time', seconds: 3 }, then: [{ type: 'announce', text: 'Still here' }] },
    },
    lose: [],
  };
  const failing = async (body: string, top = 'import { run } from "./lib";') => {
    const main = `main: { steps: [step.do('a', run)] }, other: { steps: [step.wait('a', 2), step.do('b', (game) => game.announce('No'))] },`;
    const match = await playTrial(goesOn, {
      files: { 'trial.ts': script(main, top), 'lib.ts': `\nexport function run(game: any) { ${body} }` },
    });
    expect(said(match)).toEqual(['Still here']);
    return match.scriptErrors;
  };

  test.each([
    ['throws', 'throw new Error("boom")', 'boom'],
    ['loops for ever', 'for (;;);', 'ran too long'],
    ['recurses', 'run(game)', 'stack overflow'],
    [
      'fills its memory at once',
      'const all = []; for (;;) all.push(new Array(100000).fill(1))',
      'out of memory',
    ],
    ['fills its memory bit by bit', 'let all = null; for (;;) all = { all }', 'out of memory'],
    [
      'needs a warehouse that is lost',
      'game.destroy({ at: { home: 1 } }); game.moveCamera(game.findBuildings()[0].at)',
      'undefined',
    ],
    ['names what does not exist', 'game.give({ bords: 1 })', 'there is no ware or worker "bords"'],
    ['passes a bad argument', 'game.reveal({ at: [1, 1], radious: 3 })', 'radious'],
    ['passes NaN', 'game.add("score", 0 / 0)', 'add was given NaN'],
    ['keeps NaN', 'game.set("plan", { score: 0 / 0 })', 'plan.score is NaN'],
    ['keeps a function', 'game.set("plan", [run])', 'plan.0 is a function'],
    [
      'keeps a cycle',
      'const plan: any = {}; plan.self = plan; game.set("plan", plan)',
      'plan.self is a cycle',
    ],
  ])('%s', async (_, body, cause) => {
    expect(await failing(body)).toEqual([
      { file: 'test/lib.ts', line: 2, message: expect.stringContaining(cause) },
    ]);
  });

  test.each([
    ['const run = 5;', 4, 'sequences.main.steps.0.act: expected a function'],
    ['const run = async () => {};', 2, 'cannot be async'],
    ['const run = Math.random();', 2, 'only be called in a trigger or a step'],
    ['import run from "node:fs"; run();', 2, 'there is no script "node:fs"'],
  ])('%s', async (top, line, cause) => {
    expect(await failing('', top)).toEqual([
      { file: 'test/trial.ts', line, message: expect.stringContaining(cause) },
    ]);
  });
});

test('a script that the watchdog stopped stays stopped in a replay', async () => {
  const { game, setup } = await playTrial(HELLO, { files: { 'trial.ts': STORY }, until: 0 });
  const stop = {
    kind: 'disable',
    time: seconds(2),
    player: SCENARIO_SCRIPT,
    at: { path: 'trial.ts', line: 7 },
  } as const;
  const match = await createMatch(game.rules.content, setup, quickJs, { from: null, upcoming: [stop] });
  match.runUntil(seconds(20));
  expect(match.scriptErrors).toMatchObject([{ file: 'test/trial.ts', line: 7 }]);
  expect(match.scenarioView()?.variables).not.toHaveProperty('chimes');
});

test('a script reaches no clock, files, network or host objects, and tables follow the difficulty', async () => {
  const names = [
    'Date',
    'performance',
    'fetch',
    'process',
    'require',
    'WebAssembly',
    'setTimeout',
    'std',
    'os',
    '__host',
  ];
  const body = `log(${JSON.stringify(names)}.filter((name) => name in game.say.constructor('return this')()), table('waves').SIZE)`;
  const files = {
    'trial.ts': script(`main: { steps: [step.do('a', (game) => ${body})] }`),
    'waves.csv': 'name,value,hard,description\nSIZE,2,9,Of a wave.',
  };
  const { logs } = await playTrial({}, { files, difficulty: 'hard' });
  expect(logs).toMatchObject([{ text: '[] 9', place: { file: 'test/trial.ts', line: 4 } }]);
});

describe('a trigger turned into a script', () => {
  test('reads as if written by hand', () => {
    const trigger = triggerSchema.parse({
      description: 'Help, once.',
      when: { type: 'finished', building: 'vale_well' },
      if: [
        { type: 'stock', good: 'boards', atMost: 2 },
        {
          type: 'any',
          conditions: [
            { type: 'chance', percent: 50 },
            { type: 'isDefeated', player: 2, not: true },
          ],
        },
      ],
      then: [
        { type: 'give', goods: { boards: 4 } },
        { type: 'reveal', at: 'event', radius: 3 },
        { type: 'announce', text: `It's "$&"` },
      ],
    });
    expect(triggerToScript('first-aid', trigger)).toBe(`import type { ScenarioScript } from 'waystead';

export default {
  triggers: {
    // Help, once.
    'first-aid': {
      when: { type: 'finished', building: 'vale_well' },
      if: (game) =>
        game.stock('boards') <= 2 &&
        (game.chance(50) || !game.isDefeated(2)),
      then(game) {
        game.give({ boards: 4 });
        game.reveal({ at: 'event', radius: 3 });
        game.announce('It\\'s "$&"');
      },
    },
  },
} satisfies ScenarioScript;
`);
    expect(triggerToScript('a', trigger, 'export default makeIt();')).toBeNull();
  });

  test('plays the same game', async () => {
    const name = fc.constantFrom('a', 'b', 'c');
    const bound = fc.option(fc.integer({ min: 0, max: 3 }), { nil: undefined });
    const some = <Value extends object>(...values: Value[]) => fc.constantFrom(...values);
    const also = (kinds: fc.Arbitrary<object>, more: Record<string, fc.Arbitrary<unknown>>) =>
      fc.tuple(kinds, fc.record(more)).map(([kind, fields]) => ({ ...kind, ...fields }));
    const simple = fc.oneof(
      also(
        some<object>(
          { type: 'variable', variable: 'v' },
          { type: 'timesFired', trigger: 'a' },
          { type: 'buildings', player: 2, in: 'camp', state: 'begun' },
          { type: 'roads' },
        ),
        { atLeast: bound, atMost: bound, not: fc.boolean() },
      ),
      also(
        some<object>(
          { type: 'chance', percent: 60 },
          { type: 'objectiveIs', objective: 'goal', state: 'open' },
          { type: 'enemiesDefeated', player: 2 },
        ),
        { not: fc.boolean() },
      ),
    );
    const group = fc.record({
      type: fc.constantFrom('any', 'all'),
      conditions: fc.array(simple, { maxLength: 3 }),
      not: fc.boolean(),
    });
    const action = fc.oneof(
      fc.record({
        type: fc.constant('announce'),
        text: fc.string({ unit: fc.constantFrom("'", '"', '\\', '\n', '{v}', '$1', 'é', '\u2028') }),
      }),
      fc.record({ type: fc.constant('switchTrigger'), trigger: name, on: fc.boolean() }),
      some<object>(
        { type: 'add', variable: 'v' },
        { type: 'set', variable: 'v', value: -1.5 },
        { type: 'signal', signal: 's' },
        { type: 'startTimer', signal: 's', seconds: 2 },
        { type: 'give', player: 2, goods: { fish: 2 } },
        { type: 'setObjective', objective: 'goal', state: 'done' },
        { type: 'forbid', buildings: ['vale_well'] },
        {
          type: 'placeBuilding',
          player: 2,
          building: 'high_house',
          at: 'camp',
          connect: true,
          finished: false,
        },
        { type: 'setObjects', at: [9, 9], radius: 1, object: 'oak_sapling' },
        {
          type: 'placeRoad',
          path: [
            [12, 15],
            [16, 15],
          ],
        },
      ),
    );
    const trigger = fc.record({
      when: some<object>(
        { type: 'every', seconds: 1 },
        { type: 'every', seconds: 3 },
        { type: 'conditionsMet' },
        { type: 'signal', signal: 's' },
      ),
      if: fc.array(fc.oneof(simple, group), { maxLength: 2 }),
      then: fc.array(action, { minLength: 2, maxLength: 5 }),
      repeat: fc.boolean(),
    });
    const data: ScenarioData = {
      players: [{ tribe: 'valefolk' }, { tribe: 'highhold' }],
      regions: { camp: { at: [38, 18] } },
      objectives: { goal: { text: 'Goal', optional: true } },
    };
    const playsTheSame = fc.asyncProperty(
      fc.record({ a: trigger, b: trigger, c: trigger }),
      async (given) => {
        const [a, b, c] = Object.values(given).map((one) => triggerSchema.parse(one));
        const text = triggerToScript('c', c, triggerToScript('a', a) ?? '') ?? '';
        const asData = await playTrial({ ...data, triggers: { a, b, c } }, { until: 12 });
        const asScript = await playTrial(
          { ...data, triggers: { b } },
          { until: 12, files: { 'trial.ts': text } },
        );
        expect(asScript.scriptErrors).toEqual([]);
        expect(asScript.hash()).toBe(asData.hash());
      },
    );
    await fc.assert(playsTheSame, { seed: 1, numRuns: 10 });
  });
});
