import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { ModFiles } from '../engine/mod/content';
import { writePackage } from '../engine/host/packages/wsmod';
import { modOf } from '../engine/mod/testing/mod-of';
import { expect, test } from './support/fixtures';
import { runWaystead } from './support/waystead';
import { hostFolder } from './support/web-host';

const ware = (id: string) => ({ 'data/ware.json': { wares: { [id]: { name: id, color: '#e0b040' } } } });
const SHIPPED = { base: '*', valefolk: '*' };
const OUTING = {
  'data/outing.json': {
    scenarios: {
      outing: {
        name: 'Outing',
        map: 'maps/twin-rivers.map.json',
        players: [
          { tribe: 'valefolk', stock: { honey: 3 } },
          { tribe: 'valefolk', ai: 'default' },
        ],
      },
    },
  },
};

async function writeMod(folder: string, { root, files }: ModFiles) {
  for (const [path, bytes] of Object.entries(files)) {
    await mkdir(dirname(join(folder, root, path)), { recursive: true });
    await writeFile(join(folder, root, path), bytes);
  }
}

test('with three mods enabled and one used, the package plays the same in a profile that holds only that one', async ({
  folder,
  waystead,
}) => {
  await mkdir(join(folder, 'shelf'));
  const others = [
    modOf('bees', ware('honey'), { base: '*' }),
    modOf('apples', ware('apple'), { base: '*' }),
    modOf('haste', { 'rules/economy.csv': 'name,value\nBUILD_SECONDS,4\n' }, { base: '*' }),
  ];
  for (const mod of others) await writeFile(join(folder, `shelf/${mod.root}.wsmod`), writePackage(mod).bytes);
  await waystead('install', ...others.map(({ root }) => `shelf/${root}.wsmod`));

  await writeMod(folder, modOf('outing', OUTING, SHIPPED));
  const refused = await waystead('pack', 'outing', '--out', 'shelf/outing.wsmod');
  expect(refused.stderr).toContain('Add "bees": "^1.0.0"');
  expect([refused.status, existsSync(join(folder, 'shelf/outing.wsmod'))]).toEqual([1, false]);

  await writeMod(folder, modOf('outing', OUTING, { ...SHIPPED, bees: '^1.0.0' }));
  const packed = JSON.parse(
    (
      await waystead(
        'pack',
        'outing',
        '--out',
        'shelf/outing.wsmod',
        '--preflight',
        '--minutes',
        '2',
        '--json',
      )
    ).stdout,
  );
  expect(packed).toMatchObject({
    id: 'outing',
    version: '1.0.0',
    games: [{ reloadedHash: packed.games[0].hash }],
  });
  const { mods } = JSON.parse((await waystead('index', 'shelf', '--json')).stdout);
  expect(mods.at(-1)).toMatchObject({ id: 'outing', sha256: packed.sha256 });

  const clean = (...args: string[]) =>
    runWaystead({ folder: join(folder, 'shelf'), home: join(folder, 'clean') }, args);
  const web = await hostFolder(join(folder, 'shelf'));
  const lacking = await clean('install', `${web.url}outing.wsmod`);
  const installed = await clean('install', 'outing', '--index', web.url, '--json');
  web.close();
  expect(lacking).toMatchObject({ status: 1, stderr: expect.stringContaining('needs "bees" ^1.0.0') });
  expect(JSON.parse(installed.stdout).mods).toMatchObject([
    { id: 'bees' },
    { id: 'outing', version: '1.0.0' },
  ]);

  const play = ['--minutes', '2', '--json'];
  const games = await Promise.all([
    waystead('play', 'outing', ...play),
    waystead('play', 'shelf/outing.wsmod', ...play),
    clean('play', 'outing', ...play),
  ]);
  expect(games.map(({ stdout }) => JSON.parse(stdout).hash)).toEqual(Array(3).fill(packed.games[0].hash));

  expect(await clean('remove', 'bees')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"outing"'),
  });
  await clean('remove', 'outing');
  expect(JSON.parse((await clean('list', '--json')).stdout).mods).toMatchObject([{ id: 'bees' }]);
});

test('the pre-flight finds a script whose state a save would lose', async ({ folder, waystead }) => {
  const script = `import type { ScenarioScript } from 'waystead';
const counter = (calls: number) => () => ++calls;
const next = counter(0);
const script: ScenarioScript = {
  triggers: { gift: { when: { type: 'every', seconds: 5 }, repeat: true, then: (game) => game.give({ wood: next() }) } },
};
export default script;`;
  const outing = {
    name: 'Outing',
    map: 'maps/twin-rivers.map.json',
    players: [{ tribe: 'valefolk' }],
    script: 'gift.ts',
  };
  await writeMod(
    folder,
    modOf('outing', { 'data/a.json': { scenarios: { outing } }, 'gift.ts': script }, SHIPPED),
  );
  const { status, stderr } = await waystead('pack', 'outing', '--minutes', '1');
  expect(stderr).toContain('“Outing” plays on differently after it is saved and loaded');
  expect([status, existsSync(join(folder, 'outing-1.0.0.wsmod'))]).toEqual([1, false]);
});
