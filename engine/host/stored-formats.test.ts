// Every format of docs/formats.md, on its sample. `npm run samples` makes those anew.
import { cp, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { createMatch } from '../lab/match';
import { quickJs } from '../lab/testing/test-match';
import { InputError } from '../map/input-error';
import { shippedContent } from '../sim/testing/test-content';
import { ResultFolder } from './lab/result-folder';
import { gameToReplay, mergeFolders } from './lab/run-studies';
import { readMapFile } from './map-files';
import { fetchCatalogue, fetchListed } from './packages/catalogue';
import { setEnabled } from './packages/change-library';
import { install } from './packages/install';
import { listInstalled, readInstalled } from './packages/installed';
import { packageOf } from './packages/testing/shelf';
import { writeCatalogue } from './packages/write-catalogue';
import { readPackage } from './packages/wsmod';
import { readFolder } from './read-folder';
import { EarlierVersions, readVersionFile } from './recovery/earlier-versions';
import { journalPath, readJournal } from './recovery/journal-file';
import { Journals } from './recovery/journals';
import { listLeftovers } from './recovery/leftovers';
import { readSaveFile } from './save-files';
import { Profiles } from './scenarios/profile';
import { SettingsStore } from './settings-store';
import { loadShippedContent } from './shipped-mods';
import { JOURNAL_IDS, makeSamples, VERSION_FILE } from './testing/samples';
import { temporaryFolder } from './testing/test-host';

const SAMPLES = join(import.meta.dirname, '../../tests/samples');

interface Format {
  /** The file that holds the version, and its entry if it is a zip. */
  file: string;
  entry?: string;
  /** Reads all of the sample in this folder. */
  open: (folder: string) => Promise<unknown>;
  holds: unknown;
  /** Whatever would write to it. These may fail. */
  changes?: (folder: string) => (() => Promise<unknown>)[];
}

const textOf = (bytes: Uint8Array) => new TextDecoder().decode(bytes);
const HONEY = { manifest: { id: 'honey' }, mod: { files: { 'ai/bees.csv': expect.any(Uint8Array) } } };

const FORMATS: Record<string, Format> = {
  map: {
    file: 'sample.map.json',
    open: (folder) => readMapFile(join(folder, 'sample.map.json'), shippedContent),
    holds: { map: { width: 64, info: { name: 'Sample', teams: [[[0], [1]]] } }, warnings: [] },
  },
  mod: {
    file: 'mod.json',
    open: async (folder) => (await loadShippedContent([folder])).tables['ai/bees'],
    holds: { HIVES: { cells: { value: 3 } } },
  },
  package: {
    file: 'honey.wsmod',
    entry: 'mod.json',
    open: (folder) => readPackage(join(folder, 'honey.wsmod')),
    holds: HONEY,
  },
  catalogue: {
    file: 'index.json',
    open: (folder) => fetchCatalogue(folder).then((catalogue) => fetchListed(catalogue, catalogue.mods[0])),
    holds: HONEY,
    changes: (folder) => [() => writeCatalogue(folder)],
  },
  library: {
    file: 'installed/library.json',
    open: async (home) => readInstalled(home, (await listInstalled(home))[0]),
    holds: HONEY,
    changes: (home) => [
      () => install(home, { packages: [packageOf('wax')] }),
      () => setEnabled(home, 'honey', false),
    ],
  },
  save: {
    file: 'sample.wssave',
    entry: 'save.json',
    async open(folder) {
      const { content, setup, moment } = await readSaveFile(join(folder, 'sample.wssave'));
      const match = await createMatch(content, setup, quickJs, { from: moment, upcoming: [] });
      match.runUntil(moment.time + 600);
      return { time: match.time, inputs: match.inputs.length, errors: match.scriptErrors };
    },
    holds: { time: 1800, inputs: 1, errors: [] },
  },
  tournament: {
    file: 'tournament.json',
    open: async (folder) => ({
      ...(await mergeFolders([folder])).results,
      replay: await gameToReplay(await ResultFolder.open(folder), 1),
    }),
    holds: { missing: [], replay: { end: 1200 } },
  },
  profile: {
    file: 'campaigns/profile-sample.json',
    open: (home) => new Profiles(home).read('sample'),
    holds: { wins: { first: { difficulty: 'hard', carried: { gold: 3 } } } },
    changes: (home) => [
      () => new Profiles(home).change('sample', () => ({ difficulty: 'easy' })),
      () => new Profiles(home).reset('sample'),
    ],
  },
  settings: {
    file: 'settings.json',
    async open(home) {
      const fault = await new SettingsStore(home).whyUnused();
      if (fault) throw new InputError('', fault);
      return new SettingsStore(home).read();
    },
    holds: { theme: 'dark', recentMaps: [{ name: 'A' }], recentMods: [{ name: 'Honey' }] },
    changes: (home) => [() => new SettingsStore(home).change(() => ({ theme: 'light' }))],
  },
  journal: {
    file: `recovery/${JOURNAL_IDS[0]}.wsjournal`,
    async open(home) {
      const [{ map }, { files }] = await Promise.all(
        JOURNAL_IDS.map((id) => readJournal(journalPath(home, id))),
      );
      return [map.heights[5], textOf(files[0].bytes), (await listLeftovers(home)).length];
    },
    holds: [12, 'Beehives', 2],
    changes: (home) => [() => listLeftovers(home), () => new Journals(home).drop(JOURNAL_IDS[0])],
  },
  version: {
    file: VERSION_FILE,
    open: async (home) => [textOf(await readVersionFile(join(home, VERSION_FILE)))],
    holds: ['Bees'],
    changes: (home) => [() => new EarlierVersions(home).keep(join(SAMPLES, 'mod/mod.json'))],
  },
};

function raised(bytes: Uint8Array): Buffer {
  const text = Buffer.from(bytes).toString('latin1');
  return Buffer.from(text.replace(/("format": ?)\d+/, '$1999'), 'latin1');
}

test.runIf(import.meta.env.MODE === 'samples')('the samples are made anew', async () => {
  await makeSamples(SAMPLES, await temporaryFolder());
  expect(await readdir(SAMPLES)).not.toEqual([]);
});

test('every sample is tested here, and listed in the manual', async () => {
  const names = Object.keys(FORMATS).sort();
  expect((await readdir(SAMPLES)).filter((name) => !name.startsWith('.'))).toEqual(names);
  const manual = await readFile(join(SAMPLES, '../../docs/formats.md'), 'utf8');
  for (const name of names) expect(manual).toContain(`tests/samples/${name})`);
});

describe.each(Object.entries(FORMATS))('a %s', (name, { file, entry, open, holds, changes }) => {
  async function copyOfSample() {
    const folder = await temporaryFolder();
    await cp(join(SAMPLES, name), folder, { recursive: true });
    return folder;
  }

  test('of today opens whole', async () => {
    expect(await open(await copyOfSample())).toMatchObject(holds);
  });

  test('of a newer Waystead is refused by name, and left untouched', async () => {
    const folder = await copyOfSample();
    const bytes = await readFile(join(folder, file));
    const entries = entry && unzipSync(bytes);
    await writeFile(
      join(folder, file),
      entries ? zipSync({ ...entries, [entry]: raised(entries[entry]) }) : raised(bytes),
    );
    const before = await readFolder(folder);

    const refusal = await open(folder).catch((error: unknown) => error);
    expect(refusal).toBeInstanceOf(InputError);
    expect(refusal.message).toContain(file.split('/').at(-1));
    expect(refusal.message).toMatch(/format 999.*(newer|update) Waystead/);
    for (const change of changes?.(folder) ?? []) await change().catch(() => {});
    const after = await readFolder(folder);
    expect(Object.keys(before).filter((path) => Buffer.compare(before[path], after[path]))).toEqual([]);
  });
});
