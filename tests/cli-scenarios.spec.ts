import { once } from 'node:events';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import type { PlaytestReport } from '../engine/host/playtest/api';
import { clientOn } from '../engine/host/testing/socket-client';
import { expect, test } from './support/fixtures';

/** A mod whose scenario runs `body`, on line 2 of a file that its script imports, after five seconds. */
async function writeScenarioMod(folder: string, body: string) {
  const root = join(folder, 'probe');
  const dependencies = { base: '*', valefolk: '*' };
  const probe = {
    name: 'Probe',
    map: 'maps/frostgate.map.json',
    script: 'probe.ts',
    players: [{ tribe: 'valefolk' }],
    win: [{ type: 'seconds', atLeast: 20 }],
  };
  const files = {
    'mod.json': JSON.stringify({ format: 1, id: 'probe', name: 'Probe', version: '1.0.0', dependencies }),
    'data/probe.json': JSON.stringify({ scenarios: { probe } }),
    'probe.ts': `import { step } from 'waystead';
      import { run } from './work';
      export default { sequences: { main: { steps: [step.wait('rest', 5), step.do('work', run)] } } };`,
    'work.ts': `export function run(game) {\n  ${body}\n}`,
  };
  await mkdir(join(root, 'data'), { recursive: true });
  for (const [path, text] of Object.entries(files)) await writeFile(join(root, path), text);
  return root;
}

test('play tells a mission’s story in a language, and its save replays', async ({ waystead }) => {
  const mission = ['play', 'campaign', '--step', 'lesson/causeway'];
  const [german, plain] = await Promise.all([
    waystead(...mission, '--language', 'DE', '--save', 'ford.wssave'),
    waystead(...mission, '--json'),
  ]);
  expect(german.stdout).toMatch(
    /Der Fuhrmann: Bretter unten[^]*"road_ford" is won[^]*Säge 40 Bretter vor Minute 50/,
  );
  const { hash, ...result } = JSON.parse(plain.stdout);
  expect(result).toMatchObject({ scenario: 'road_ford', outcome: 'won', winner: 1, scriptErrors: [] });
  expect(JSON.parse((await waystead('replay', 'ford.wssave', '--json')).stdout)).toMatchObject({
    hash,
    matches: true,
  });
  expect(await waystead('play', 'campaign', '--scenario', 'nope')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('choose from road_ford'),
  });
});

test('a hang inside a built-in is traced to the imported file, and the scenario goes on', async ({
  waystead,
  folder,
}) => {
  const mod = await writeScenarioMod(folder, 'Array.prototype.includes.call({ length: 2 ** 50 }, 1);');
  const { status, stdout } = await waystead('play', mod, '--json');
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    outcome: 'won',
    scriptErrors: [{ file: join(mod, 'work.ts'), line: 2, message: expect.stringContaining('hung') }],
  });
});

test('the host lists a script’s steps, and reports the scenario as it is played', async ({
  serve,
  waystead,
  folder,
}) => {
  const mod = await writeScenarioMod(folder, 'game.announce("<b>Hi</b>");');
  expect((await waystead('translate', mod, 'fr')).stdout).toContain('1 rows added');
  const translation = join(mod, 'lang/fr.csv');
  await writeFile(translation, (await readFile(translation, 'utf8')).replace('Probe,', 'Probe,Sonde'));

  const url = await serve(mod);
  const socket = new WebSocket(`${url.replace('http', 'ws')}engine`, { origin: new URL(url).origin });
  await once(socket, 'open');
  const reports: PlaytestReport[] = [];
  const host = clientOn(socket, {
    playtestFrame() {},
    playtestReport: (report) => void reports.push(report),
  });
  expect((await host.listPlayables('fr')).scenarios).toMatchObject([{ id: 'probe', name: 'Sonde' }]);
  expect(await host.scenarioSequences('probe')).toMatchObject([{ id: 'main', steps: ['rest', 'work'] }]);
  await host.openPlaytest({ setup: await host.scenarioSetup('probe', { step: 'main/work' }) });
  await host.setSpeed('top');
  await expect
    .poll(() => reports.at(-1)?.scenario)
    .toMatchObject({ cues: [{ time: 1, text: '<b>Hi</b>' }], outcome: { result: 'won' } });
});
