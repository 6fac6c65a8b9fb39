import { expect, test } from 'vitest';
import { Footing } from '../../map/build-space';
import { hasExplored } from '../../sim/land/vision';
import { faultsOf } from '../../sim/testing/invariants';
import { minutes, seconds } from '../../sim/time';
import { playTrial, said, type ScenarioData } from '../testing/test-scenario';
import { Watcher } from '../view/watcher';

const announce = (text: string) => ({ type: 'announce', text }) as const;
const RIVALS: ScenarioData['players'] = [{ tribe: 'valefolk' }, { tribe: 'highhold', passive: true }];

test('players get their stock, start kind, buildings and roads', async () => {
  const match = await playTrial(
    {
      router: 'messenger',
      players: [
        { tribe: 'valefolk', stock: { boards: 3, stone: 0 } },
        { tribe: 'highhold', start: 'nomad', tribeStock: false, stock: { boards: 7 } },
      ],
      buildings: [
        { building: 'vale_well', at: [26, 14] },
        { building: 'vale_watchtower', at: [22, 14], soldiers: 4, rank: 'vale_guard', connect: true },
        { building: 'vale_sawmill', at: [12, 18], finished: false },
        { building: 'vale_cottage', at: [8, 14], difficulties: ['easy'] },
      ],
      roads: [
        {
          path: [
            [12, 15],
            [14, 17],
            [12, 19],
          ],
        },
      ],
      triggers: {
        gift: { when: { type: 'start' }, then: [{ type: 'give', player: 2, goods: { boards: 2, fish: 1 } }] },
      },
    },
    { until: 0 },
  );
  expect(match.game.state.router).toBe('messenger');
  expect(match.report()).toMatchObject([
    { buildings: 3, constructionSites: 1, roads: 3, soldiers: 54, stock: { boards: 3, wood: 24 } },
    { land: 0 },
  ]);
  expect(match.report()[0].stock).not.toHaveProperty('stone');
  match.command(1, { type: 'settle', node: match.game.lattice.nodeAt(42, 14) });
  match.runUntil(minutes(2));
  expect(match.report()[1].stock).toMatchObject({ boards: 9, fish: 1 });
  expect(match.report()[1].soldiers).toBe(0);
  expect(faultsOf(match.game)).toEqual([]);
});

test.each<[ScenarioData, RegExp]>([
  [
    { buildings: [{ building: 'vale_well', at: [30, 5] }] },
    /trial.json:3: trial.buildings.0: that is not inside your borders/,
  ],
  [{ buildings: [{ building: 'high_house', at: [9, 14] }] }, /"valefolk" has no building "high_house"/],
  [{ regions: { far: { at: [99, 1] } } }, /regions.far: \[99, 1\] is off the map/],
  [
    { triggers: { t: { when: { type: 'start' }, then: [{ type: 'say', message: 'constructor' }] } } },
    /no message "constructor"/,
  ],
  [{ win: [{ type: 'soldiers', player: 2 }] }, /win.0.player: there is no player "2"/],
])('a scenario that cannot start says where and why: %#', async (data, message) => {
  await expect(playTrial(data)).rejects.toThrow(message);
});

test('allowed buildings bind a human until more are allowed', async () => {
  const match = await playTrial({
    players: [{ tribe: 'valefolk', allowed: ['vale_well'] }],
    triggers: {
      more: {
        when: { type: 'finished', building: 'vale_well', in: [12, 18], radius: 1 },
        then: [
          { type: 'allow', buildings: ['vale_cottage'] },
          { type: 'forbid', buildings: ['vale_well'] },
          { type: 'moveCamera', at: 'event' },
        ],
      },
    },
  });
  const node = (x: number, y: number) => match.game.lattice.nodeAt(x, y);
  const build = (building: string, x: number, y: number) =>
    match.command(0, { type: 'build', building, node: node(x, y) });
  expect([build('vale_cottage', 8, 14), build('vale_well', 12, 18)]).toEqual([
    'the scenario does not allow it',
    null,
  ]);
  expect(
    match.command(0, {
      type: 'buildRoad',
      path: [node(12, 19), node(13, 18), node(13, 17), node(13, 16), node(12, 15)],
    }),
  ).toBeNull();
  match.runUntil(minutes(2));
  expect([build('vale_well', 8, 14), build('vale_cottage', 8, 14)]).toEqual([
    'the scenario does not allow it',
    null,
  ]);
  expect(match.scenarioView()?.cues).toMatchObject([{ kind: 'camera', node: node(12, 18) }]);
});

test('clocks, timers, signals and conditions fire when they should', async () => {
  const match = await playTrial(
    {
      triggers: {
        tick: {
          when: { type: 'every', seconds: 4 },
          repeat: true,
          then: [{ type: 'add', variable: 'ticks' }],
        },
        noon: {
          when: { type: 'time', seconds: 3 },
          then: [{ type: 'startTimer', signal: 'bell', seconds: 2 }],
        },
        bell: {
          when: { type: 'signal', signal: 'bell' },
          then: [{ type: 'switchTrigger', trigger: 'asleep' }],
        },
        asleep: { when: { type: 'every', seconds: 1 }, on: false },
        two: {
          when: { type: 'conditionsMet' },
          repeat: true,
          if: [{ type: 'variable', variable: 'ticks', atLeast: 2 }],
          then: [announce('{ticks} ticks, {nothing}')],
        },
      },
    },
    { until: 13 },
  );
  expect(match.scenarioView()?.firings.map(({ time, trigger }) => `${trigger} ${time / seconds(1)}`)).toEqual(
    ['noon 3', 'tick 4', 'bell 5', 'asleep 6', 'tick 8', 'two 8', 'tick 12'],
  );
  expect(said(match)).toEqual(['2 ticks, {nothing}']);
});

test('triggers that fire themselves and each other cannot stop the clock, or grow the state', async () => {
  const then = ['a', 'b', 'a'].map((signal) => ({ type: 'signal', signal }) as const);
  const echo = (signal: string) => ({
    when: { type: 'signal', signal } as const,
    repeat: true,
    then: [...then, announce('again')],
  });
  const match = await playTrial(
    {
      triggers: { first: { when: { type: 'start' }, then }, a: echo('a'), b: echo('b') },
      sequences: {
        loop: {
          steps: [
            {
              name: 'back',
              type: 'do',
              actions: [
                { type: 'add', variable: 'laps' },
                { type: 'startSequence', sequence: 'loop' },
              ],
            },
          ],
        },
      },
    },
    { until: 600 },
  );
  expect(match.game.state.scenario).toMatchObject({
    triggers: { a: { fired: 600 } },
    variables: { laps: 601 },
    happenings: { length: 2 },
    cues: { length: 200 },
  });
});

test('objectives show their progress, and win or lose the scenario', async () => {
  const data: ScenarioData = {
    players: RIVALS,
    messages: { hurrah: { text: 'Hurrah, {gold}' } },
    winMessage: 'hurrah',
    variables: { gold: 1, other: 2 },
    carries: ['gold'],
    objectives: {
      fish: {
        text: 'Fish',
        done: [{ type: 'stock', good: 'fish', atLeast: 10 }],
        failed: [{ type: 'difficultyIs', difficulty: 'hard' }],
      },
      extra: { text: 'Extra', optional: true },
    },
    triggers: {
      catch: { when: { type: 'time', seconds: 6 }, then: [{ type: 'give', goods: { fish: 2 } }] },
      reward: { when: { type: 'objective', objective: 'fish' }, then: [{ type: 'add', variable: 'gold' }] },
    },
  };
  const match = await playTrial(data, { carried: { gold: 5 } });
  expect(match.scenarioView()?.objectives[0]).toMatchObject({
    state: 'open',
    progress: [{ value: 8, goal: 10 }],
  });
  expect(match.isOver).toBe(false);
  match.runUntil(seconds(20));
  expect(match.scenarioView()?.outcome).toMatchObject({
    result: 'won',
    time: seconds(7),
    message: { text: 'Hurrah, 6' },
  });
  expect(match.scenarioView()?.outcome?.carried).toEqual({ gold: 6 });
  expect(match.winner).toBe(1);

  const lost = await playTrial(data, { difficulty: 'hard' });
  expect([lost.scenarioView()?.outcome?.result, lost.winner]).toEqual(['lost', 2]);
});

test('changes to the land reach the view through the fog, and leave the books in order', async () => {
  const match = await playTrial(
    {
      regions: { far: { at: [40, 20], radius: 2 } },
      buildings: [{ building: 'vale_woodcutter_hut', at: [16, 18], connect: true }],
      triggers: {
        flood: {
          when: { type: 'time', seconds: 10 },
          then: [
            { type: 'setTerrain', at: [16, 18], radius: 2, terrain: 'water' },
            { type: 'setTerrain', at: 'far', terrain: 'mountain' },
            { type: 'setResource', at: 'far', resource: 'gold', amount: 200 },
            { type: 'setObjects', at: 'far', radius: 0, object: 'ruin' },
            { type: 'setObjects', at: [12, 14], radius: 2, object: 'rocks_6' },
            { type: 'reveal', at: 'far' },
            { type: 'take', goods: { boards: 10_000 } },
          ],
        },
      },
    },
    { until: 60 },
  );
  const { game } = match;
  const far = game.lattice.nodeAt(40, 20);
  const index = (entries: { id: string }[], id: string) => entries.findIndex((entry) => entry.id === id);
  const watcher = Object.assign(new Watcher(game, match.setup.map), { viewer: 0 });
  const { terrains, objects } = watcher.frame().layers;
  expect(terrains.join()).toContain(`${far * 2},${index(game.rules.content.terrains, 'mountain')}`);
  expect(objects.join()).toContain(`${far},${index(game.rules.content.objects, 'ruin')}`);
  expect([hasExplored(game, 0, far), game.ground.footings[far], game.state.amounts[far]]).toEqual([
    true,
    Footing.mine,
    20,
  ]);
  expect(match.report()[0]).toMatchObject({ buildings: 1, flags: 1, roads: 0 });
  expect(match.report()[0].stock).not.toHaveProperty('boards');
  expect(faultsOf(game)).toEqual([]);
});

test('a scenario sends soldiers, hears of the war, and is won by it', async () => {
  const hear = (type: 'attacked' | 'captured' | 'lost' | 'defeated', player: number) => ({
    when: { type, player },
    repeat: type === 'defeated',
    then: [announce(type)],
  });
  const match = await playTrial(
    {
      players: [{ tribe: 'valefolk' }, { tribe: 'highhold', passive: true, tribeStock: false }],
      buildings: [{ building: 'vale_fortress', at: [25, 14], soldiers: 1 }],
      triggers: {
        charge: {
          when: { type: 'start' },
          then: [
            { type: 'addSoldiers', at: [25, 14], soldiers: 30 },
            { type: 'attack', at: { home: 2 }, soldiers: 99 },
            { type: 'attack', at: { home: 2 }, soldiers: 1 },
          ],
        },
        a: hear('attacked', 2),
        b: hear('captured', 1),
        c: hear('lost', 2),
        d: hear('defeated', 2),
        e: hear('lost', 1),
      },
    },
    { until: 120 },
  );
  expect(said(match)).toEqual(['attacked', 'captured', 'lost', 'defeated']);
  expect(match.logs).toMatchObject([{ text: expect.stringContaining('charge: attack was refused') }]);
  expect(match.scenarioView()?.outcome?.result).toBe('won');
  expect(faultsOf(match.game)).toEqual([]);
});

test('an AI is steered, and never builds what is not allowed', async () => {
  const match = await playTrial(
    {
      players: [
        {
          tribe: 'valefolk',
          ai: 'default',
          allowed: ['vale_mint', 'vale_guardhouse'],
          switchOff: ['Expand'],
        },
      ],
      triggers: {
        order: { when: { type: 'start' }, then: [{ type: 'steer', building: 'vale_mint', at: [15, 18] }] },
      },
      win: [{ type: 'buildings', building: 'vale_mint', in: [15, 18], radius: 3 }],
    },
    { until: 300 },
  );
  expect([match.winner, match.report()[0].buildings, match.report()[0].constructionSites]).toEqual([1, 2, 0]);
});
