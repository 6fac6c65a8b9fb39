// What has cost the users of other editors their work. File names are in map-library.test.ts, and kills in tests/.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { barePalette, CarryOver } from '../map/edit/carry-over';
import { createMap, type MapInfo } from '../map/map-data';
import { modOf } from '../mod/testing/mod-of';
import { shippedContent } from '../sim/testing/test-content';
import { SAMPLE_MAP } from './install-paths';
import { install } from './packages/install';
import { packageOf } from './packages/testing/shelf';
import { readFolder } from './read-folder';
import { openHost, temporaryFolder } from './testing/test-host';

const MANIFEST = new TextDecoder().decode(modOf('mine', {}, { base: '*' }).files['mod.json']);
const smallMap = () => createMap({ width: 16, height: 16, wrapX: false, wrapY: false }, 0);

test('saving a map leaves a script and an unknown file beside it byte for byte, and keeps the old map', async () => {
  const root = await temporaryFolder({
    'mod/mod.json': MANIFEST,
    'mod/maps/isle.ts': '\ufeff// By hand\r\nexport {};',
    'mod/maps/unknown.bin': '\0\u00ff',
  });
  const { api } = await openHost(root, 'mod');
  const { path } = await api.saveMap('maps/isle.map.json', smallMap());
  const before = await readFolder(join(root, 'mod'));

  const { map, version } = await api.openMap(path);
  map.heights[40]++;
  await api.saveMap(path, map, { version });
  const after = await readFolder(join(root, 'mod'));
  expect(after).toEqual({ ...before, 'maps/isle.map.json': expect.anything() });
  expect((await api.openMap(path)).map).toEqual(map);
  const [[earlier]] = await api.listVersions([path]);
  expect(await api.readVersion(path, earlier.id)).toEqual(before['maps/isle.map.json']);
});

test('every fact of a map outlives a save under a new name, whatever its title', async () => {
  const { api } = await openHost(await temporaryFolder());
  for (const name of ['a/b?', 'CON', 'end.']) {
    const info: Required<MapInfo> = {
      ...{ name, author: 'Zoë', description: 'Two\nlines', hint: '"Go" east' },
      ...{ tags: ['1v1', 'seafaring'], teams: [[[0], [1]], [[0, 1]]], ferryLength: 12 },
    };
    expect(Object.keys(info).sort()).toEqual(Object.keys(smallMap().info).sort());
    const map = { ...smallMap(), info, starts: [20, 200], harbours: [99] };
    const first = await api.openMap((await api.saveMap(await api.suggestMapPath(name), map)).path);
    const { path } = await api.saveMap(first.suggestedPath, first.map);
    expect(path).not.toBe(first.savePath);
    expect((await api.openMap(path)).map).toEqual(map);
  }
});

test('a shipped or installed map is never written, and its copy goes to the open mod', async () => {
  const root = await temporaryFolder({ 'mod/mod.json': MANIFEST });
  const shipped = await readFile(SAMPLE_MAP, 'utf8');
  await install(join(root, 'home'), {
    packages: [packageOf('isles', {}, { 'maps/isle.map.json': shipped })],
  });
  const installed = await readFolder(join(root, 'home/installed'));
  const { api } = await openHost(root, 'mod');
  const { others } = await api.readMods({ versions: [], stamp: '' });
  const isles = others.find(({ id }) => id === 'isles')!;

  const { map, suggestedPath } = await api.openUploadedMap('isle.map.json', Buffer.from(shipped));
  map.heights[40]++;
  await expect(api.saveMap(SAMPLE_MAP, map)).rejects.toThrow('is part of Waystead');
  await expect(api.saveMap(join(isles.root, 'maps/isle.map.json'), map)).rejects.toThrow('isle.map.json: ');
  expect((await api.saveMap(suggestedPath, map)).path).toBe(join(root, 'mod/maps/isle.map.json'));
  expect(await readFile(SAMPLE_MAP, 'utf8')).toBe(shipped);
  expect(await readFolder(join(root, 'home/installed'))).toEqual(installed);
});

test('an engine that has just been restarted saves a map rightly, and over nobody else’s', async () => {
  const root = await temporaryFolder();
  const palette = barePalette(shippedContent);
  palette.terrains.reverse();
  const { path, version } = await (await openHost(root)).api.saveMap('isle', smallMap(), { palette });

  const { api } = await openHost(root);
  const carried = smallMap();
  new CarryOver(palette, shippedContent).apply(carried);
  expect((await api.openMap(path)).map).toEqual(carried);
  await writeFile(path, 'theirs');
  await expect(api.saveMap(path, smallMap(), { version })).rejects.toThrow('changed by another program');
});
