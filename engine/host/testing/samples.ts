// Makes the folders under tests/samples, with the product's own writers. `npm run samples` calls it.
import { cp, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { writeNativeMap } from '../../formats/native/write-native';
import { Landscape, matchOn } from '../../lab/testing/test-match';
import { tournamentStudy } from '../../lab/tournament/studies';
import { playStudy, requestFor } from '../../lab/tournament/testing/studies';
import { barePalette } from '../../map/edit/carry-over';
import { loadContent } from '../../mod/load-content';
import { readManifest } from '../../mod/mod-order';
import { spliceBetween } from '../../mod/splice';
import { ResultFolder } from '../lab/result-folder';
import { install } from '../packages/install';
import { writeCatalogue } from '../packages/write-catalogue';
import type { Work } from '../recovery/api';
import { EarlierVersions } from '../recovery/earlier-versions';
import { Journals } from '../recovery/journals';
import { writeSaveFile } from '../save-files';
import { Profiles } from '../scenarios/profile';
import { SettingsStore } from '../settings-store';
import { readShippedMods } from '../shipped-mods';
import { writeFileSafely, writeFilesSafely } from '../write-file';
import { packageOf, wareFile } from '../packages/testing/shelf';

export const JOURNAL_IDS = ['00000000-0000-4000-8000-000000000001', '00000000-0000-4000-8000-000000000002'];

const bytesOf = (text: string) => new TextEncoder().encode(text);

export async function makeSamples(samples: string, scratch: string) {
  await rm(samples, { recursive: true, force: true });
  const at = (path: string) => join(samples, path);
  // A save and a tournament hold their mods, so the fewest that make a game.
  const mods = (await readShippedMods()).filter((mod) => ['base', 'valefolk'].includes(readManifest(mod).id));
  const content = loadContent(mods);
  const land = new Landscape(content, [64, 32]).richStart([16, 16]).richStart([48, 16]);
  land.map.info = { ...land.map.info, name: 'Sample', author: 'Waystead', teams: [[[0], [1]]] };
  await writeFileSafely(at('map/sample.map.json'), writeNativeMap(land.map, content));

  const honey = packageOf('honey', {}, { ...wareFile('honey'), 'ai/bees.csv': 'name,value\nHIVES,3\n' });
  await writeFilesSafely(Object.entries(honey.mod.files).map(([path, bytes]) => [at(`mod/${path}`), bytes]));
  for (const folder of ['package', 'catalogue'])
    await writeFileSafely(at(`${folder}/honey.wsmod`), honey.bytes);
  await writeCatalogue(at('catalogue'), 'Samples');
  for (const name of await readdir(at('catalogue')))
    if (name.endsWith('.html')) await rm(at(`catalogue/${name}`));
  await install(at('library'), { packages: [honey] });

  const match = await matchOn(land, [{}, { ai: null }]);
  match.runUntil(600);
  match.command(1, { type: 'setSoldierShare', percent: 10 });
  match.runUntil(1200);
  await writeSaveFile(at('save/sample.wssave'), { mods, content, setup: match.setup }, match.moment());

  const study = tournamentStudy(requestFor({ games: 1, minutes: 1, mods, content }, undefined, land.map));
  const tournament = await ResultFolder.create(at('tournament'), study);
  const log = await tournament.openLog();
  for (const record of await playStudy(study)) await log({ ...record, plan: tournament.id });

  await new Profiles(at('profile')).change('sample', () => ({
    wins: { first: { difficulty: 'hard', time: 1200, carried: { gold: 3 } } },
  }));
  await new SettingsStore(at('settings')).change(() => ({
    theme: 'dark',
    preferences: { grid: true },
    recentMaps: [{ path: '/maps/a.map.json', name: 'A', width: 64, height: 32, players: 2, openedAt: 1 }],
    recentMods: [{ root: '/mods/honey', name: 'Honey' }],
  }));

  const journals = new Journals(at('journal'));
  const common = { name: 'Sample', mod: '/mods/honey' };
  const works: Work[] = [
    { kind: 'map', ...common, file: null, version: null, palette: barePalette(content), map: land.map },
    { kind: 'mod', ...common, files: [{ path: 'notes.md', version: null, bytes: bytesOf('Bees') }] },
  ];
  for (const [index, id] of JOURNAL_IDS.entries())
    await journals.start(id, () => Promise.resolve(works[index]));
  const patch = { nodes: Int32Array.of(5), layers: { heights: Int16Array.of(12) }, fields: {} };
  await journals.extend(JOURNAL_IDS[0], { patch });
  await journals.extend(JOURNAL_IDS[1], {
    splices: [[0, spliceBetween(bytesOf('Bees'), bytesOf('Beehives'))]],
  });
  await journals.leave();

  await writeFileSafely(join(scratch, 'notes.md'), 'Bees');
  await new EarlierVersions(scratch).keep(join(scratch, 'notes.md'));
  const [folder] = await readdir(join(scratch, 'versions'));
  const [version] = await readdir(join(scratch, 'versions', folder));
  await cp(join(scratch, 'versions', folder, version), at(`version/${VERSION_FILE}`));
}

/** Kept long ago, so that it is due to be removed. */
export const VERSION_FILE = `versions/notes/1000000000000-${'0'.repeat(24)}.wsversion`;
