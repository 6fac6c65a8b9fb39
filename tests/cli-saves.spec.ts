import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readSaveFile, writeSaveFile } from '../engine/host/save-files';
import { decodeState, encodeState } from '../engine/lab/state-codec';
import { Due } from '../engine/sim/events';
import type { GameState } from '../engine/sim/state';
import { expect, SAMPLE_MAP, test } from './support/fixtures';
import { writeMeadow } from './support/play-page';
import { agentScript, ENDLESS_LOOP, writeAgentMod } from './support/test-agent';

const hashOf = ({ stdout }: { stdout: string }): string => JSON.parse(stdout).hash;

test('a save plays on in a new process like a straight run, after its mod is gone', async ({
  waystead,
  folder,
}) => {
  const mod = await writeAgentMod(folder, 'Math.random();');
  const game = ['play', SAMPLE_MAP, '--mod', mod, '--player', 'ai=probe', '--player', '', '--json'];
  const [straight, half] = await Promise.all([
    waystead(...game, '--minutes', '11', '--explain'),
    waystead(...game, '--minutes', '4.321', '--save', 'half.WSSAVE'),
  ]);
  await rm(mod, { recursive: true });
  const [resumed, replayed] = await Promise.all([
    waystead('play', 'half.WSSAVE', '--minutes', '11', '--json'),
    waystead('replay', 'half.WSSAVE', '--json'),
  ]);
  expect([resumed.status, replayed.status]).toEqual([0, 0]);
  expect(JSON.parse(resumed.stdout)).toMatchObject({
    hash: hashOf(straight),
    checkpoints: [{ gameSeconds: 600 }],
  });
  expect(hashOf(replayed)).toBe(hashOf(half));
});

test('flags that cannot apply to a save are usage errors', async ({ waystead }) => {
  for (const [args, cause] of [
    [['a.wssave', '--seed', '1'], "'--seed' cannot be used with a save"],
    [[SAMPLE_MAP, '--save', 'a.map.json'], 'ends in .wssave'],
    [[SAMPLE_MAP, '--save', 'a.wssave', '--repeat', '2'], 'cannot be used with'],
  ] as const)
    expect(await waystead('play', ...args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
});

test('a place that cannot be written to is refused before the game', async ({ waystead, folder }) => {
  await writeFile(join(folder, 'taken'), '');
  expect(await waystead('play', SAMPLE_MAP, '--minutes', '100000', '--save', 'taken/a.wssave')).toMatchObject(
    {
      status: 1,
      stderr: expect.stringMatching(/a\.wssave: .*not a directory/),
    },
  );
});

test('a save that is cut off or was tampered with gets one clear line', async ({ waystead, folder }) => {
  await waystead('play', await writeMeadow(folder, [[16, 16]]), '--minutes', '1', '--save', 'good.wssave');
  const good = join(folder, 'good.wssave');
  const saved = await readSaveFile(good);
  const spoil = (name: string, change: (state: GameState) => unknown) => {
    const state = decodeState(saved.moment.snapshot);
    change(state);
    return writeSaveFile(join(folder, name), saved, { ...saved.moment, snapshot: encodeState(state) });
  };
  await writeFile(join(folder, 'cut.wssave'), (await readFile(good)).subarray(0, 5000));
  await spoil('richer.wssave', (state) => state.players[0].handovers++);
  await spoil('broken.wssave', (state) => (state.players[0].buildings = [999]));
  // An event of the next tick that is followed by itself.
  await spoil('endless.wssave', ({ queue, time }) => {
    queue.pool.fill(0).set([time + 1, Due.transition, 0, -1]);
    queue.heads.fill(0);
    queue.free = 0;
  });

  await Promise.all(
    [
      ['play', 'cut.wssave', 'cut off'],
      ['replay', 'richer.wssave', 'the replay ends on the hash'],
      ['play', 'broken.wssave', 'does not fit its rules'],
      ['play', 'endless.wssave', 'stopped answering'],
    ].map(async ([command, file, cause]) =>
      expect(await waystead(command, file)).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(new RegExp(`waystead: ${file}: .*${cause}.*\n$`)),
      }),
    ),
  );
});

test('a script that hangs is disabled, the game goes on, and a replay does the same', async ({
  waystead,
  folder,
}) => {
  const mod = await writeAgentMod(folder, `if (game.time > 30) ${ENDLESS_LOOP}`);
  const seats = ['--mod', mod, '--player', 'ai=probe', '--player', ''];
  const played = await waystead(
    'play',
    SAMPLE_MAP,
    ...seats,
    '--minutes',
    '3',
    '--save',
    'a.wssave',
    '--json',
  );
  expect(played.status).toBe(1);
  const { gameSeconds, scriptErrors, players, hash } = JSON.parse(played.stdout);
  expect(gameSeconds).toBe(180);
  expect(scriptErrors).toEqual([
    { file: join(mod, 'probe.ts'), line: 4, message: expect.stringContaining('hung') },
  ]);
  expect(players[1].handovers).toBeGreaterThan(0);
  const { moment } = await readSaveFile(join(folder, 'a.wssave'));
  expect(moment.inputs).toEqual([
    { kind: 'disable', player: 0, time: 600, at: { path: 'probe.ts', line: 4 } },
  ]);
  expect(hashOf(await waystead('replay', 'a.wssave', '--json'))).toBe(hash);
});

test('a script that hangs while it loads is disabled in each game of a series', async ({
  waystead,
  folder,
}) => {
  const mod = await writeAgentMod(folder, '');
  await writeFile(join(mod, 'probe.ts'), agentScript('') + ENDLESS_LOOP);
  const options = ['--mod', mod, '--player', 'ai=probe', '--minutes', '1', '--repeat', '2', '--json'];
  const scriptErrors = [{ message: expect.stringContaining('hung') }];
  expect(JSON.parse((await waystead('play', SAMPLE_MAP, ...options)).stdout).games).toMatchObject([
    { seed: 1, gameSeconds: 60, scriptErrors },
    { seed: 2, gameSeconds: 60, scriptErrors },
  ]);
});
