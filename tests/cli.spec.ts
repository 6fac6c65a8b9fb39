import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, hasRealMaps, REAL_MAPS, SAMPLE_MAP, test } from './support/fixtures';
import { firstLine, spawnWaystead, stop } from './support/waystead';

test('every command has help', async ({ waystead }) => {
  const { stdout } = await waystead('--help');
  for (const command of ['serve', 'info', 'convert', 'play']) {
    expect(stdout).toContain(`\n  ${command} `);
    expect(await waystead(command, '--help')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`Usage: waystead ${command}`),
    });
  }
});

test('wrong usage exits with 2', async ({ waystead }) => {
  for (const line of [
    'info',
    'info a.swd --colour',
    'inof a.swd',
    'serve --port 70000',
    'play a.swd --minutes 0',
    'play a.swd --seed 1.5',
    'play a.swd --player level=brutal',
    'play a.swd --player colour=red',
    'play a.swd --players 2 --player level=easy',
  ]) {
    expect(await waystead(...line.split(' ')), line).toMatchObject({ status: 2, stdout: '' });
  }
  expect((await waystead('inof', 'a.swd')).stderr).toContain("unknown command 'inof'");
});

test('bad input exits with 1, names the file and the cause, and writes nothing', async ({
  waystead,
  folder,
}) => {
  await writeFile(join(folder, 'cut.map.json'), (await readFile(SAMPLE_MAP)).subarray(0, 2000));
  await writeFile(join(folder, 'letter.swd'), 'Dear all, '.repeat(500));
  await writeFile(join(folder, 'notes.txt'), 'notes');
  const cases: [string[], RegExp][] = [
    [['info', 'gone.wmf'], /gone\.wmf: no such file/],
    [['gone.wmf'], /gone\.wmf: no such file/],
    [['serve', 'gone'], /gone: no such file/],
    [['info', 'cut.map.json', '--json'], /cut\.map\.json.*: \w+/],
    [['convert', 'letter.swd', 'out.map.json'], /letter\.swd.*: \w+/],
    [['info', 'notes.txt'], /notes\.txt: not a known kind of map/],
    [['convert', SAMPLE_MAP, 'out.txt'], /out\.txt: .*\.map\.json/],
    [['convert', SAMPLE_MAP, 'notes.txt/out.map.json'], /out\.map\.json: \w+/],
    [['info', SAMPLE_MAP, '--mod', 'notes.txt'], /notes\.txt: not a mod/],
  ];
  for (const [args, message] of cases) {
    const { status, stdout, stderr } = await waystead(...args);
    expect({ status, stdout }, args.join(' ')).toEqual({ status: 1, stdout: '' });
    expect(stderr).toMatch(message);
    expect(stderr.trim().split('\n')).toHaveLength(1);
  }
  expect(await readdir(folder)).toHaveLength(3);
});

test('convert keeps a map’s facts, and info prints them', async ({ waystead }) => {
  const converted = await waystead('convert', SAMPLE_MAP, 'new/Copy.MAP.JSON', '--json');
  expect(JSON.parse(converted.stdout).losses).toEqual([]);
  const facts = JSON.parse((await waystead('info', SAMPLE_MAP, '--json')).stdout);
  expect(JSON.parse((await waystead('info', 'new/Copy.MAP.JSON', '--json')).stdout)).toEqual(facts);
  expect((await waystead('info', SAMPLE_MAP)).stdout).toContain(`${facts.width}×${facts.height}`);
});

test('info matches the recorded facts of real maps', async ({ waystead }) => {
  test.skip(!hasRealMaps, 'The real maps are not here');
  const expected: Record<string, object> = JSON.parse(
    await readFile(join(REAL_MAPS, 'expected.json'), 'utf8'),
  );
  for (const path of Object.keys(expected).filter((key) => /^(widelands|settlers2)\//.test(key))) {
    const { stdout } = await waystead('info', join(REAL_MAPS, path), '--json');
    expect.soft(JSON.parse(stdout), path).toEqual(expected[path]);
  }
});

for (const [lack, env, reason] of [
  ['a display', { DISPLAY: '', WAYLAND_DISPLAY: '' }, 'there is no display'],
  ['Electron', { DISPLAY: ':unused', ELECTRON_OVERRIDE_DIST_PATH: '/nowhere' }, 'binary is not installed'],
] as const) {
  test(`without ${lack}, waystead says so and serves the app`, async ({ folder, home }) => {
    test.skip(process.platform !== 'linux', 'Other systems always have a display');
    const child = spawnWaystead({ folder, home }, [], env);
    let said = '';
    child.stderr.on('data', (text) => (said += String(text)));
    try {
      expect((await fetch(await firstLine(child.stdout))).status).toBe(200);
      expect(said).toContain(reason);
    } finally {
      await stop(child);
    }
  });
}
