import { appendFile, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tournamentStudy } from '../../lab/tournament/studies';
import { inventRecords, requestFor } from '../../lab/tournament/testing/studies';
import { modOf } from '../../mod/testing/mod-of';
import { openHost, temporaryFolder } from '../testing/test-host';
import { ResultFolder } from './result-folder';

const study = tournamentStudy(requestFor({ games: 3 }));

test('a folder gives back its mods and maps, and drops a torn record before it goes on', async () => {
  const path = await temporaryFolder();
  const folder = await ResultFolder.create(path, study);
  const [first, second] = inventRecords(study.plan, () => [2, 1]).map((record) => ({
    ...record,
    plan: folder.id,
  }));
  await (
    await folder.openLog()
  )(first);
  await appendFile(join(path, 'games.jsonl'), JSON.stringify(second).slice(0, 99));
  expect(await folder.records()).toEqual([first]);

  const resumed = await ResultFolder.create(path, study);
  await (
    await resumed.openLog()
  )(second);
  expect(await resumed.records()).toEqual([first, second]);
  expect((await resumed.study()).sources.versions[0].map(({ root }) => root)).toEqual(
    study.sources.versions[0].map(({ root }) => root),
  );
});

test('a folder with other settings, other mods or other files is refused and left alone', async () => {
  const path = await temporaryFolder();
  await ResultFolder.create(path, study);
  const head = await readFile(join(path, 'tournament.json'), 'utf8');
  const longer = tournamentStudy(requestFor({ games: 3, minutes: 9 }));
  await expect(ResultFolder.create(path, longer)).rejects.toThrow('other settings (minutes)');
  await expect(ResultFolder.create(path, tournamentStudy(requestFor({ games: 3 }, {})))).rejects.toThrow(
    'other mods',
  );
  expect(await readFile(join(path, 'tournament.json'), 'utf8')).toBe(head);
  await expect(ResultFolder.create(await temporaryFolder({ 'report.html': 'mine' }), study)).rejects.toThrow(
    'would be overwritten',
  );
  await writeFile(join(path, 'tournament.json'), head.replace('"format": 1', '"format": 2'));
  await expect(ResultFolder.open(path)).rejects.toThrow('newer Waystead');
});

test('saving does not lose the baseline, and only versions that play differently are offered', async () => {
  const version = (spacing: number) =>
    modOf('mine', { 'ai/expand.csv': `name,value\nSPACING,${spacing}` }, { base: '*' }).files;
  const texts = Object.entries(version(4)).map(([path, bytes]) => [
    `opened/${path}`,
    new TextDecoder().decode(bytes),
  ]);
  const root = await temporaryFolder(Object.fromEntries(texts));
  const { api } = await openHost(root);
  const idsFor = async (spacing: number) => (await api.listBaselines(version(spacing))).map(({ id }) => id);
  expect(await idsFor(5)).toEqual(['saved', 'opened', 'without']);
  await writeFile(join(root, 'opened/ai/expand.csv'), version(5)['ai/expand.csv']);
  await api.keepBaseline(version(6));
  expect(await idsFor(5)).toEqual(['kept', 'opened', 'without']);
});
