import { join } from 'node:path';
import type { GameResult } from '../engine/cli/game-result';
import { expect, hasRealMaps, REAL_MAPS, SAMPLE_MAP, test } from './support/fixtures';
import { writeAgentMod } from './support/test-agent';

test('play reports a game with checkpoints, and its seed fixes the hash', async ({ waystead }) => {
  const args = ['play', SAMPLE_MAP, '--minutes', '21', '--players', '2', '--json'];
  const [repeated, single] = await Promise.all([
    waystead(...args, '--repeat', '2'),
    waystead(...args, '--seed', '2'),
  ]);
  const [first, second]: GameResult[] = JSON.parse(repeated.stdout).games;

  expect(repeated.status).toBe(0);
  expect(first).toMatchObject({
    seed: 1,
    gameSeconds: 1260,
    winner: null,
    scriptErrors: [],
    players: [{ slot: 1 }, { slot: 2 }],
  });
  expect(first.checkpoints.map(({ gameSeconds }) => gameSeconds)).toEqual([600, 1200]);
  expect(first.cpuSeconds).toBeGreaterThan(0);
  const meanBuildings = first.buildingSeconds / first.gameSeconds;
  expect(meanBuildings).toBeGreaterThan(2);
  expect(meanBuildings).toBeLessThan(first.players[0].buildings + first.players[1].buildings);
  expect(second.hash).not.toBe(first.hash);
  expect(JSON.parse(single.stdout).hash).toBe(second.hash);
});

test('play --advise adds advice and trends, and plays the same game', async ({ waystead }) => {
  // Without boards little is built, so other wares go unused.
  const game = [
    'play',
    SAMPLE_MAP,
    '--minutes',
    '30',
    '--player',
    'forbid=vale_sawmill,tribe=valefolk',
    '--json',
  ];
  const runs = await Promise.all([waystead(...game, '--advise'), waystead(...game)]);
  const [{ advice, trends, hash, players }, plain] = runs.map(({ stdout }) => JSON.parse(stdout));
  expect(hash).toBe(plain.hash);
  expect(plain).not.toHaveProperty('trends');
  expect(advice).toContainEqual(
    expect.objectContaining({ slot: 1, kind: 'surplus', position: [expect.any(Number), expect.any(Number)] }),
  );
  expect(trends.gameSeconds).toHaveLength(31);
  expect(trends.players[0].wares.stone.made.at(-1)).toBe(players[0].produced.stone);
});

test('play prints a table, and explains seats that cannot be had', async ({ waystead }) => {
  const { stdout } = await waystead('play', SAMPLE_MAP, '--minutes', '0.5', '--player', 'level=easy');
  expect(stdout).toMatch(/^Seed 1: 0\.5 game minutes.*\nPlayer +Tribe +Buildings.*\n +1 .*\nHash \w+\n$/);
  expect(await waystead('play', SAMPLE_MAP, '--players', '16')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not for 16 players'),
  });
  expect(await waystead('play', SAMPLE_MAP, '--player', 'tribe=nobody')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/no tribe "nobody"; choose from \w+/),
  });
});

for (const [fault, body, message] of [
  ['a thrown error', 'throw new Error("no luck");', /no luck/],
  ['endless recursion', 'JSON.parse("[".repeat(1e6));', /stack/i],
  ['a loop of promises', 'for (;;) new Promise(() => {});', /promises/],
] as const) {
  test(`${fault} in a script is reported with its line, and the game goes on`, async ({
    waystead,
    folder,
  }) => {
    const args = [
      '--mod',
      await writeAgentMod(folder, body),
      '--player',
      'ai=probe',
      '--minutes',
      '1',
      '--json',
    ];
    const { status, stdout } = await waystead('play', SAMPLE_MAP, ...args);
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      gameSeconds: 60,
      scriptErrors: [
        { file: expect.stringMatching(/probe\.ts$/), line: 4, message: expect.stringMatching(message) },
      ],
    });
  });
}

for (const map of ['widelands/Crater.wmf', 'settlers2/Feuertaufe.swd', 'settlers2/World8.swd']) {
  test(`on ${map}, every AI has 15 buildings and twice its land after 30 minutes`, async ({ waystead }) => {
    test.skip(!hasRealMaps, 'The real maps are not here');
    const play = async (minutes: string): Promise<GameResult> =>
      JSON.parse((await waystead('play', join(REAL_MAPS, map), '--minutes', minutes, '--json')).stdout);
    const [start, end] = await Promise.all([play('0.01'), play('30')]);
    expect(end.scriptErrors).toEqual([]);
    for (const [index, { slot, buildings, land }] of end.players.entries()) {
      expect.soft(buildings, `buildings of player ${slot}`).toBeGreaterThanOrEqual(15);
      expect.soft(land, `land of player ${slot}`).toBeGreaterThanOrEqual(2 * start.players[index].land);
    }
  });
}
