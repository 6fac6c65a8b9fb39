import { existsSync, readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { writeMapFile } from '../engine/host/map-files';
import { loadShippedContent } from '../engine/host/shipped-mods';
import { createMap } from '../engine/map/map-data';
import { expect, test } from './support/fixtures';
import { writeMeadow } from './support/play-page';
import { ENDLESS_LOOP, writeAgentMod } from './support/test-agent';
import { spawnWaystead, stop } from './support/waystead';

const STARTS = [
  [7, 16],
  [25, 16],
];

test('any jobs, shards and a killed run all give the same results', async ({ waystead, folder, home }) => {
  const args = ['tournament', await writeMeadow(folder, STARTS), '--games', '8', '--minutes', '2', '--json'];
  const log = join(folder, 'killed/games.jsonl');
  const child = spawnWaystead({ folder, home }, [...args, '--jobs', '1', '--out', 'killed']);
  await expect.poll(() => existsSync(log) && readFileSync(log, 'utf8'), { intervals: [20] }).toContain('\n');
  await stop(child);
  const finished = readFileSync(log, 'utf8');
  const resumed = JSON.parse((await waystead(...args, '--jobs', '2', '--out', 'killed')).stdout);
  expect(readFileSync(log, 'utf8').startsWith(finished)).toBe(true);
  expect(resumed).toMatchObject({ missing: [], duplicated: [], bySlot: [{ games: 8 }, { games: 8 }] });

  await Promise.all(
    ['1', '2'].map((part) => waystead(...args, '--jobs', '1', '--shard', `${part}/2`, '--out', part)),
  );
  const [whole, half] = await Promise.all([
    waystead('report', '2', '1', '--out', 'all.html', '--json'),
    waystead('report', '1'),
  ]);
  expect(JSON.parse(whole.stdout)).toEqual(resumed);
  expect(readFileSync(join(folder, 'all.html'))).toEqual(readFileSync(join(folder, 'killed/report.html')));
  expect(half.stdout).toContain('4 games missing: 2, 4, 6, 8.');
});

test('a hung script and a failing game end nothing else, and a game outlives its mod', async ({
  waystead,
  folder,
}) => {
  const mod = await writeAgentMod(folder, `if (game.time > 30) ${ENDLESS_LOOP}`);
  const content = await loadShippedContent();
  const water = content.terrains.findIndex((terrain) => terrain.class === 'water');
  const sea = {
    ...createMap({ width: 16, height: 16, wrapX: false, wrapY: false }, water),
    starts: [68, 188],
  };
  await writeMapFile(join(folder, 'sea.map.json'), sea, content);
  const maps = ['sea.map.json', await writeMeadow(folder, STARTS)];
  const options = ['--mod', mod, '--player', 'ai=probe', '--player', '', '--minutes', '1', '--jobs', '1'];
  const played = await waystead('tournament', ...maps, ...options, '--games', '3', '--out', 'out', '--json');
  expect(played.status).toBe(1);
  const failed = { error: expect.stringContaining('no headquarters fits') };
  const hung = { gameSeconds: 60, scriptErrors: [{ file: 'probe/probe.ts' }] };
  expect(JSON.parse(played.stdout).games).toMatchObject([failed, hung, failed]);

  await rm(mod, { recursive: true });
  expect(JSON.parse((await waystead('rematch', 'out', '2', '--json')).stdout).matches).toBe(true);
});
