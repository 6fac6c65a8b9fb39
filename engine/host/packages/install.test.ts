import { chmod, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadContent } from '../../mod/load-content';
import { readManifest } from '../../mod/mod-order';
import { modOf } from '../../mod/testing/mod-of';
import { addDependencies, readMod, readShippedMods } from '../shipped-mods';
import { temporaryFolder } from '../testing/test-host';
import { fetchCatalogue } from './catalogue';
import { removeMod, setEnabled } from './change-library';
import { modsBeside } from './enabled-mods';
import { install } from './install';
import { installedFile, installedFolder, libraryFile, listInstalled } from './installed';
import { catalogueOf, packageOf, wareFile } from './testing/shelf';

const bees = packageOf('bees', {}, wareFile('honey'));
const mead = packageOf('mead', { bees: '^1' }, { 'data/a.json': { wares: { mead: { like: 'honey' } } } });
const listed = async (home: string) =>
  (await listInstalled(home)).map(({ id, version }) => `${id} ${version}`);

test('installs from a catalogue with dependencies, updates, and removes', async () => {
  const home = await temporaryFolder();
  const { url, requests } = await catalogueOf(
    bees,
    mead,
    packageOf('bees 1.1.0', {}, wareFile('honey')),
    packageOf('other'),
  );
  const catalogue = await fetchCatalogue(`${url}/index.html`);
  await install(home, { wishes: [{ id: 'bees', range: '1.0.0' }, { id: 'mead' }], catalogue });
  expect(requests).toEqual(['/index.json', '/bees-1.0.0.wsmod', '/mead-1.0.0.wsmod']);
  const mods = await addDependencies(await readMod('mead', home), home);
  expect(mods.map((mod) => readManifest(mod).id)).toEqual(expect.arrayContaining(['base', 'bees', 'mead']));

  await setEnabled(home, 'bees', false);
  const { added, mods: records } = await install(home, { wishes: [{ id: 'bees' }], catalogue });
  expect(added).toMatchObject([{ id: 'bees', version: '1.1.0', replaces: '1.0.0' }]);
  expect(records[0]).toMatchObject({ enabled: false, catalogue: `${url}/index.json` });
  await expect(removeMod(home, 'bees', false)).rejects.toThrow('needed by "mead"');
  await removeMod(home, 'bees', true);
  expect(await readdir(installedFolder(home))).toEqual(['library.json']);
});

test('nothing is installed if a dependency is missing, too old, circular, altered or broken', async () => {
  const home = await temporaryFolder();
  const old = packageOf('bees 0.1.0');
  await install(home, { packages: [old] });
  const refuses = async (request: Parameters<typeof install>[1], cause: string) => {
    await expect(install(home, request)).rejects.toThrow(cause);
    expect(await listed(home)).toEqual(['bees 0.1.0']);
    expect(await readdir(installedFolder(home))).toHaveLength(2);
  };
  await refuses({ packages: [packageOf('a', { gone: '^1' })] }, 'needs "gone" ^1, which is not installed');
  await refuses({ packages: [mead] }, 'too old');
  await refuses({ packages: [packageOf('a', { b: '*' }), packageOf('b', { a: '*' })] }, 'a → b → a');
  await refuses({ packages: [mead, packageOf('bees')] }, 'honey');
  await refuses({ packages: [packageOf('base')] }, 'part of Waystead');

  const { url, folder } = await catalogueOf(bees, mead);
  const catalogue = await fetchCatalogue(url);
  await writeFile(join(folder, 'mead-1.0.0.wsmod'), old.bytes);
  await refuses({ wishes: [{ id: 'mead' }], catalogue }, 'checksum');
  catalogue.mods[1].sha256 = old.sha256;
  await refuses({ wishes: [{ id: 'mead' }], catalogue }, 'is not that of "mead" 1.0.0');
});

test('an install that stops at any write leaves the old library, and the next one clears up', async () => {
  const home = await temporaryFolder();
  await install(home, { packages: [packageOf('bees 0.1.0')] });
  const fileOf = ({ manifest, sha256 }: typeof bees) => installedFile(home, { ...manifest, sha256 });
  const stops = async (cause: string) => {
    await expect(install(home, { packages: [bees, mead] })).rejects.toThrow(cause);
    expect(await listed(home)).toEqual(['bees 0.1.0']);
    expect(readManifest(await readMod('bees', home)).version).toBe('0.1.0');
  };
  for (const file of [bees, mead].map(fileOf)) {
    await mkdir(file);
    await stops('it is a folder');
    await rm(file, { recursive: true });
  }
  await chmod(libraryFile(home), 0o444);
  await stops('it is read-only');
  await chmod(libraryFile(home), 0o644);

  // What a killed process leaves.
  const stray = packageOf('stray');
  await writeFile(fileOf(stray), stray.bytes);
  await writeFile(join(installedFolder(home), `.waystead-${crypto.randomUUID()}.tmp`), '{ "form');
  expect(await listed(home)).toEqual(['bees 0.1.0']);
  await Promise.all([
    install(home, { packages: [bees, mead] }),
    install(home, { packages: [packageOf('other')] }),
  ]);
  expect(await listed(home)).toEqual(['bees 1.0.0', 'mead 1.0.0', 'other 1.0.0']);
  expect(await readdir(installedFolder(home))).toHaveLength(4);
});

test.each([
  ['apiary', 'bees'],
  ['wasps', 'wasps'],
])('two mods with the same ware are both named, and the rest loads (%s)', async (id, leftOutId) => {
  const home = await temporaryFolder();
  const shipped = await readShippedMods();
  const { warnings } = await install(home, { packages: [bees, packageOf(id, {}, wareFile('honey'))] });
  for (const word of ['"bees"', `"${id}"`, 'honey']) expect(warnings.join()).toContain(word);
  const { mods, leftOut } = await modsBeside(home, shipped);
  expect(leftOut).toMatchObject([{ id: leftOutId }]);
  expect(loadContent([...shipped, ...mods]).mods).toHaveLength(shipped.length + 1);
});

test('the open mod gets its dependencies and wins a clash, and a damaged library stops nothing', async () => {
  const home = await temporaryFolder();
  const shipped = await readShippedMods();
  const { mods: records } = await install(home, { packages: [bees, packageOf('wax', {}, wareFile('wax'))] });
  await setEnabled(home, 'bees', false);
  const beside = await modsBeside(home, shipped, modOf('mine', wareFile('wax'), { bees: '*' }));
  expect(beside.mods.map((mod) => readManifest(mod).id)).toEqual(['bees']);
  expect(beside.leftOut[0].message).toMatch(/wares.wax is defined by both "wax" and "mine"/);

  const moved = await temporaryFolder({
    'installed/library.json': await readFile(libraryFile(home), 'utf8'),
  });
  await writeFile(installedFile(moved, records[1]), 'x');
  expect((await modsBeside(moved, shipped)).leftOut[0].message).toContain('install "wax" again');

  await writeFile(libraryFile(home), '{ "format": 2 }');
  expect((await modsBeside(home, shipped)).leftOut[0].message).toContain('needs a newer Waystead');
  await expect(install(home, { packages: [bees] })).rejects.toThrow('library format 2');
  expect(await readFile(libraryFile(home), 'utf8')).toBe('{ "format": 2 }');
});
