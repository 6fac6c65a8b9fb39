import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { modOf } from '../mod/testing/mod-of';
import { SAMPLE_MAP } from './install-paths';
import type { LabSettings } from './lab/api';
import { writePackage } from './packages/wsmod';
import { openHost, temporaryFolder } from './testing/test-host';

const OUTSIDE = 'outside the folders';

/** A host on `opened`, which holds the link `door` to `private/inner`. */
async function hostBesideSecrets() {
  const root = await temporaryFolder({
    'private/mod.json': JSON.stringify({ format: 1, id: 'secret', name: 'Secret', version: '1.0.0' }),
    'private/inner/note.txt': 'private',
    'opened-too/note.txt': 'private',
  });
  const at = (path: string) => join(root, path);
  await copyFile(SAMPLE_MAP, at('private/a.map.json'));
  await writeFile(at('private/a.wsmod'), writePackage(modOf('secret', {})).bytes);
  const { host, api } = await openHost(root);
  await symlink(at('private/inner'), at('opened/door'), 'junction');
  const listing = () => readdir(at('private'), { recursive: true });
  return { root, at, host, api, listing, map: (await api.openMap(SAMPLE_MAP)).map };
}

test('every call that takes a path refuses one outside what was opened, however it is reached', async () => {
  const { at, api, map, listing } = await hostBesideSecrets();
  await symlink(at('private'), at('opened/link'), 'junction');
  const before = await listing();
  const lab = (path: string) =>
    ({ own: { 'mod.json': modOf('own', {}).files['mod.json'] }, maps: [{ path }] }) as unknown as LabSettings;
  const calls: Record<string, (folder: string) => Promise<unknown>> = {
    listFolder: (folder) => api.listFolder(folder),
    openMap: (folder) => api.openMap(`${folder}/a.map.json`),
    isMapChanged: (folder) => api.isMapChanged(`${folder}/a.map.json`, null),
    saveMap: (folder) => api.saveMap(`${folder}/b.map.json`, map),
    exportMap: (folder) => api.exportMap(`${folder}/b.png`, '.png', map),
    openMod: (folder) => api.openMod(folder),
    createMod: (folder) => api.createMod(`${folder}/inner`, 'new', 'ai'),
    resumePlaytest: (folder) => api.resumePlaytest(`${folder}/a.wssave`),
    savePlaytest: (folder) => api.savePlaytest(`${folder}/b.wssave`),
    readVersion: (folder) => api.readVersion(`${folder}/a.map.json`, '1'),
    startJournal: (mod) => api.startJournal(randomUUID(), { kind: 'mod', name: 'Secret', mod, files: [] }),
    packMod: (folder) => api.packMod(`${folder}/b.wsmod`),
    indexPackages: (folder) => api.indexPackages(folder),
    installMods: (folder) => api.installMods([{ path: `${folder}/a.wsmod` }]),
    planTournament: (folder) => api.planTournament({ kind: 'fairness' }, lab(`${folder}/a.map.json`)),
    tuneCells: (folder) => api.tuneCells([], undefined as never, lab(`${folder}/a.map.json`)),
  };
  const ways = [
    at('private'),
    at('opened-too'),
    at('opened/link'),
    `${at('opened')}/../private`,
    '../private',
    at('home/.cache'),
  ];
  for (const [name, call] of Object.entries(calls))
    for (const way of ways) await expect(call(way), `${name} ${way}`).rejects.toThrow(OUTSIDE);

  // The system reads this as `private`, and `resolve` as `opened`.
  for (const name of ['packMod', 'indexPackages', 'installMods', 'planTournament'])
    await expect(calls[name](`${at('opened/door')}/..`), name).rejects.toThrow(OUTSIDE);
  await expect(api.openMap('a\0.swd')).rejects.toThrow(OUTSIDE);
  expect(await listing()).toEqual(before);
});

test('an added ending leads neither out of the folder nor onto another file', async () => {
  const { root, at, host, api, map } = await hostBesideSecrets();
  host.access.allow(at('opened-too'));
  for (const folder of [at('opened'), at('opened-too'), at('home')]) {
    await expect(api.saveMap(folder, map)).rejects.toThrow(OUTSIDE);
    await expect(api.savePlaytest(folder)).rejects.toThrow(OUTSIDE);
    await expect(api.packMod(folder)).rejects.toThrow(OUTSIDE);
  }
  await symlink(at('private/a.wsmod'), at('opened/linked.wsmod'));
  await expect(api.packMod(at('opened/linked'))).rejects.toThrow(OUTSIDE);
  await writeFile(at('opened/taken.wsmod'), '');
  await expect(api.packMod(at('opened/taken'))).rejects.toThrow('exists already');

  host.access.allow(at('picked'));
  await expect(api.exportMap(at('picked'), '/../private/b.png', map)).rejects.toThrow(OUTSIDE);
  expect((await api.saveMap(at('picked'), map)).path).toBe(join(root, 'picked.map.json'));
});

test('a catalogue is neither read nor written through a link', async () => {
  const { at, api } = await hostBesideSecrets();
  for (const [name, target] of [
    ['b.wsmod', 'a.wsmod'],
    ['mod-secret.html', 'inner/note.txt'],
    ['index.json', 'inner/note.txt'],
  ]) {
    const shelf = at(`opened/shelf of ${name}`);
    await mkdir(shelf);
    await copyFile(at('private/a.wsmod'), join(shelf, 'a.wsmod'));
    await symlink(at(`private/${target}`), join(shelf, name));
    await expect(api.indexPackages(shelf), name).rejects.toThrow('leads out');
  }
  expect(await readFile(at('private/inner/note.txt'), 'utf8')).toBe('private');
});

test('an id, or a path inside a mod, names nothing elsewhere', async () => {
  const { at, host, api, listing } = await hostBesideSecrets();
  const { root } = host.editedMod;
  for (const folder of [root, at('home/lab')]) {
    await mkdir(folder, { recursive: true });
    await symlink(at('private'), join(folder, 'link'), 'junction');
  }
  const before = await listing();
  const bytes = new Uint8Array(1);
  for (const path of ['../../../private/a.wsmod', at('private/a.wsmod'), 'link/a.wsmod']) {
    const calls = [
      () => api.writeModFiles(root, [{ path, bytes, replaces: null }]),
      () => api.moveModFile(root, path, 'mine.wsmod'),
      () => api.removeModFile(root, path),
      () => api.keepInTrash(path, bytes),
    ];
    for (const call of calls) await expect(call(), path).rejects.toThrow('not a file of the mod');
  }
  await expect(api.removeModFile(at('private'), 'a.wsmod')).rejects.toThrow('not the open mod');

  for (const id of ['../../private', at('private'), '..', '', 'link']) {
    await expect(api.readTournament(id), id).rejects.toThrow('not a tournament of the Lab');
    await expect(api.deleteTournament(id), id).rejects.toThrow('not a tournament of the Lab');
    for (const call of ['readLeftover', 'declineLeftover', 'dropJournal'] as const)
      await expect(async () => api[call](id), `${call} ${id}`).rejects.toThrow('journal');
    await expect(api.uninstallMod(id), id).rejects.toThrow('no mod with this id');
  }
  await expect(async () => api.resetCampaign('/../../../private/b')).rejects.toThrow();
  await expect(api.catalogueThumbnail('../private/a.png')).rejects.toThrow('no thumbnail');
  expect(await listing()).toEqual(before);
});

test('a map of a mod is never looked for on the disk, nor an address anywhere but on the web', async () => {
  const { at, api } = await hostBesideSecrets();
  await expect(api.readScenarioMap(at('private/a.map.json'))).rejects.toThrow('no loaded mod');
  await expect(api.drawThumbnail(at('private/a.map.json'))).rejects.toThrow('no loaded mod');
  for (const address of [at('private'), `file://${at('private')}`, 'data:,{}']) {
    await expect(api.browseCatalogue(address)).rejects.toThrow('not a web address');
    await expect(api.installMods([{ url: address }])).rejects.toThrow('not a web address');
    await expect(api.installMods([{ id: 'secret' }], address)).rejects.toThrow('not a web address');
  }
  expect(existsSync(at('home/installed'))).toBe(false);
});
