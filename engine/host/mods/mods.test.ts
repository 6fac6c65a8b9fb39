import { readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SAMPLE_MAP, SHIPPED_MODS_FOLDER } from '../install-paths';
import { openHost, temporaryFolder } from '../testing/test-host';
import { watchMod } from './watch-mod';

const MANIFEST = JSON.stringify({
  format: 1,
  id: 'mine',
  name: 'Mine',
  version: '1.0.0',
  dependencies: { base: '*' },
});
const table = (value: unknown) => `name,value,description\nWOOD,${String(value)},Wood.\n`;
const bytesOf = (text: string) => new TextEncoder().encode(text);
const NOTHING = { versions: [], stamp: '' };

async function openMine(files: Record<string, string> = {}) {
  const folder = await temporaryFolder({ 'mod/mod.json': MANIFEST, 'mod/ai/own.csv': table(1), ...files });
  const root = join(folder, 'mod');
  const textOf = (path: string) => readFile(join(root, path), 'utf8');
  return { folder, root, textOf, ...(await openHost(folder, 'mod')) };
}

test('"My changes" is made by its first file, and a snapshot holds only what is new', async () => {
  const folder = await temporaryFolder();
  const { api } = await openHost(folder);
  const first = await api.readMods(NOTHING);
  expect(first.own.root).toBe(join(folder, 'home/mods/my-changes'));
  expect(await readdir(folder)).toEqual(['opened']);

  const known = { versions: Object.keys(first.bytes), stamp: first.stamp };
  expect(await api.readMods(known)).toMatchObject({ bytes: {}, content: null });
  const bytes = bytesOf('name,value\nBUILD_SECONDS,7\n');
  const [version] = await api.writeModFiles(first.own.root, [
    { path: 'rules/economy.csv', bytes, replaces: null },
  ]);
  const second = await api.readMods(known);
  expect(second.bytes).toEqual({ [version]: bytes });
  expect(second.content?.tables['rules/economy'].BUILD_SECONDS.cells.value).toBe(7);
});

test('a broken mod is named, and leaves the last good content in place', async () => {
  const { api, host, root } = await openMine();
  const { stamp } = await api.readMods(NOTHING);
  await writeFile(join(root, 'ai/own.csv'), table('lots'));

  const broken = await api.readMods(NOTHING);
  expect(broken).toMatchObject({ stamp, problem: { file: `${root}/ai/own.csv`, line: 2 } });
  expect(broken.content?.tables['ai/own'].WOOD.cells.value).toBe(1);
  await expect(host.editedMod.load()).rejects.toThrow('"lots" is not a number');

  await rm(join(root, 'mod.json'));
  const { own, problem } = await api.readMods(NOTHING);
  expect([Object.keys(own.versions), problem?.message]).toEqual([
    ['ai/own.csv'],
    expect.stringContaining('mod.json'),
  ]);
});

test('a save writes nothing if another program has changed or made one of its files', async () => {
  const { api, root, textOf } = await openMine();
  const { versions } = (await api.readMods(NOTHING)).own;
  await writeFile(join(root, 'ai/own.csv'), table(2));
  const notes = { path: 'notes.md', bytes: bytesOf('mine'), replaces: null };

  for (const replaces of [versions['ai/own.csv'], null]) {
    const writes = [notes, { path: 'ai/own.csv', bytes: bytesOf(table(3)), replaces }];
    await expect(api.writeModFiles(root, writes)).rejects.toThrow('changed by another program');
  }
  expect(await textOf('ai/own.csv')).toBe(table(2));
  await expect(textOf('notes.md')).rejects.toThrow('ENOENT');
});

test('a map that another program has changed is replaced only when the user says so', async () => {
  const { api, root, textOf } = await openMine();
  const { map } = await api.openMap(SAMPLE_MAP);
  const { path, version } = await api.saveMap(join(root, 'maps/a.map.json'), map);
  await api.saveMap(path, map, { version });
  expect(await api.isMapChanged(path, version)).toBe(false);

  await writeFile(path, 'theirs');
  expect(await api.isMapChanged(path, version)).toBe(true);
  await expect(api.saveMap(path, map, { version })).rejects.toThrow('changed by another program');
  expect(await textOf('maps/a.map.json')).toBe('theirs');
  await api.saveMap(path, map);
  expect(await api.isMapChanged(path, version)).toBe(false);
});

test('moving replaces nothing, and what is removed lies in the trash', async () => {
  const { api, folder, root, textOf } = await openMine({ 'mod/notes.md': 'notes' });
  await expect(api.moveModFile(root, 'notes.md', 'ai/own.csv')).rejects.toThrow('exists already');
  await expect(api.moveModFile(root, 'ai', 'ai/inner')).rejects.toThrow('into itself');
  await expect(api.removeModFile(root, 'mod.json')).rejects.toThrow('has to stay');
  await api.moveModFile(root, 'notes.md', 'ai/docs/Notes.md');
  expect(await textOf('ai/docs/Notes.md')).toBe('notes');

  const kept = await api.removeModFile(root, 'ai');
  expect(await readdir(root)).toEqual(['mod.json']);
  expect(kept.startsWith(join(folder, 'home/trash'))).toBe(true);
  expect(await readFile(join(kept, 'docs/Notes.md'), 'utf8')).toBe('notes');
});

test('nothing is written outside the open mod, or under a name that some system refuses', async () => {
  const { api, folder, root } = await openMine({ 'other/kept.md': '' });
  await symlink(join(folder, 'other'), join(root, 'link'));
  const write = (at: string, path: string) =>
    api.writeModFiles(at, [{ path, bytes: bytesOf(''), replaces: null }]);
  for (const path of ['../other/a.md', 'link/a.md', '.git/config', '', 'a//b', 'CON.ts', 'a?.ts', 'end.'])
    await expect(write(root, path), path).rejects.toMatchObject({ name: 'InputError' });
  await expect(write(join(folder, 'other'), 'a.md')).rejects.toThrow('not the open mod');
  expect(await readdir(join(folder, 'other'))).toEqual(['kept.md']);

  const shipped = join(SHIPPED_MODS_FOLDER, 'base');
  await api.openMod(shipped);
  expect(await api.readMods(NOTHING)).toMatchObject({ readOnly: true, problem: null });
  await expect(api.removeModFile(shipped, 'no-such-file')).rejects.toThrow('never changed');
});

test('a new mod opens, is watched, and can be opened again from anywhere', async () => {
  const { api, host, folder } = await openMine();
  const root = await api.createMod(join(folder, 'home/mods'), 'River folk', 'ai');
  expect(await api.createMod(join(folder, 'home/mods'), 'Käthe’s (Ebb & Flow)', 'ai')).toMatch(
    /käthes-ebb-flow$/,
  );
  onTestFinished(watchMod(host.editedMod));
  await api.openMod(root);
  expect((await api.readMods(NOTHING)).own).toMatchObject({ id: 'river-folk', name: 'River folk' });
  expect((await api.launch()).mapsFolder).toBe(join(root, 'maps'));

  const seen: string[] = [];
  host.editedMod.onChange(
    () => void host.editedMod.loadWhatWorks().then(({ own }) => seen.push(...Object.keys(own.files))),
  );
  await writeFile(join(root, 'notes.md'), '');
  await vi.waitFor(() => expect(seen).toContain('notes.md'), { timeout: 10_000 });

  await expect(api.openMod(folder)).rejects.toThrow('outside the folders');
  await api.openMod(join(folder, 'mod'));
  const later = await openHost(folder, 'elsewhere');
  expect((await later.api.recentMods()).map(({ name }) => name)).toEqual(['Mine', 'River folk']);
  await later.api.openMod(join(folder, 'mod'));
  expect(later.host.editedMod.root).toBe(join(folder, 'mod'));
});
