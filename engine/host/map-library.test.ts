import { readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { createMap } from '../map/map-data';
import { openHost, temporaryFolder } from './testing/test-host';

function smallMap(name = 'Hill') {
  const map = createMap({ width: 16, height: 16, wrapX: false, wrapY: false }, 0);
  map.info.name = name;
  map.heights[40] = 14;
  map.starts = [100];
  return map;
}

test('a saved map reopens the same, and heads the recent maps until it is gone', async () => {
  const root = await temporaryFolder();
  const { api } = await openHost(root);
  await api.saveMap(await api.suggestMapPath('Older'), smallMap('Older'));
  const { path } = await api.saveMap(join(root, 'opened/hill'), smallMap());

  expect(path).toBe(join(root, 'opened/hill.map.json'));
  expect(await api.openMap(path)).toMatchObject({ map: smallMap(), savePath: path, notes: [] });
  expect(await readdir(dirname(path))).toEqual(['hill.map.json']);
  expect(await api.recentMaps()).toMatchObject([
    { path, name: 'Hill', width: 16, players: 1 },
    { name: 'Older' },
  ]);
  await rm(path);
  expect(await api.recentMaps()).toMatchObject([{ name: 'Older' }]);
});

test('where no earlier version can be kept, only the version that was edited is replaced', async () => {
  const root = await temporaryFolder();
  const { api } = await openHost(root);
  const { path, version } = await api.saveMap(join(root, 'opened/hill'), smallMap('Theirs'));
  await writeFile(join(root, 'home/versions'), 'in the way of the folder');

  await expect(api.saveMap(path, smallMap('Mine'))).rejects.toThrow(/hill\.map\.json: was not replaced/);
  expect((await api.openMap(path)).map.info.name).toBe('Theirs');
  await api.saveMap(path, smallMap('Mine'), { version });
  expect((await api.openMap(path)).map.info.name).toBe('Mine');
});

test('a shipped map opens without a save path, and cannot be written', async () => {
  const root = await temporaryFolder();
  const { api } = await openHost(root);
  const [sample, ...others] = await api.sampleMaps();
  expect(sample.name).toBe('Twin Rivers');
  expect(others.map(({ name }) => name)).toContain('Crown Lake');
  const { map, savePath, suggestedPath } = await api.openMap(sample.path);

  expect(savePath).toBeNull();
  expect(suggestedPath).toBe(join(root, 'home/maps', basename(sample.path)));
  await expect(api.saveMap(sample.path, map)).rejects.toThrow('is part of Waystead');
});

test('saving replaces neither a foreign map nor a file whose name the user did not give', async () => {
  const root = await temporaryFolder({ 'opened/old.swd': 'theirs', 'opened/hill.map.json': 'mine' });
  const { api } = await openHost(root);

  expect((await api.saveMap('old.swd', smallMap())).path).toBe(join(root, 'opened/old.swd.map.json'));
  await expect(api.saveMap('hill', smallMap())).rejects.toThrow('exists already');
  expect(await readFile(join(root, 'opened/old.swd'), 'utf8')).toBe('theirs');
  expect(await readFile(join(root, 'opened/hill.map.json'), 'utf8')).toBe('mine');
});

test('files outside the workspace are out of reach until the user picks them', async () => {
  const root = await temporaryFolder({ 'opened-too/note.txt': '' });
  const { api, host } = await openHost(root);
  await symlink(join(root, 'opened-too'), join(root, 'opened/link'), 'junction');
  const outside = join(root, 'opened-too/hill.map.json');

  for (const path of [outside, '../opened-too/hill.map.json', 'link/hill.map.json']) {
    await expect(api.saveMap(path, smallMap())).rejects.toThrow('is outside');
    await expect(api.openMap(path)).rejects.toThrow('is outside');
    await expect(api.listFolder(dirname(path))).rejects.toThrow('is outside');
  }
  host.access.allow(outside);
  await api.saveMap(outside, smallMap());
  const nextDay = await openHost(root);
  expect((await nextDay.api.openMap(outside)).savePath).toBe(outside);
});

test.each([
  ['a/b?', 'a_b_'],
  ['CON', 'CON_'],
  ['end.', 'end'],
  ['.hidden', 'hidden'],
  [' ', 'Untitled'],
  ['Taken', 'Taken 2'],
])('the title "%s" gives the file name "%s"', async (title, stem) => {
  const root = await temporaryFolder({ 'home/maps/Taken.map.json': '' });
  const { api } = await openHost(root);
  expect(await api.suggestMapPath(title)).toBe(join(root, 'home/maps', `${stem}.map.json`));
});

test('a map from elsewhere is offered a place in the open mod', async () => {
  const root = await temporaryFolder();
  const { api } = await openHost(root);
  const { path } = await api.saveMap('hill', smallMap());
  expect(await api.suggestMapPath('Title', path)).toBe(path);
  const mod = await api.createMod(join(root, 'home/mods'), 'Ferry', 'scenario');
  await api.openMod(mod);
  expect(await api.suggestMapPath('Title', path)).toBe(join(mod, 'maps/hill.map.json'));
  const own = join(mod, 'missions/hill.map.json');
  expect(await api.suggestMapPath('Title', own)).toBe(own);
});

test('an upload opens like a file, but has nowhere to be saved yet', async () => {
  const { api } = await openHost(await temporaryFolder());
  const bytes = await readFile((await api.saveMap('hill', smallMap())).path);
  const opened = await api.openUploadedMap('Hill.MAP.JSON', bytes);
  expect(opened).toMatchObject({ map: smallMap(), source: 'Hill.MAP.JSON', savePath: null });
});

test('a listing has folders, then maps, and ends at the top of the workspace', async () => {
  const names = ['b10.SWD', 'b9.wld', 'a.wmf/elemental', 'z/x.txt', 'notes.txt', '.git/config'];
  const root = await temporaryFolder(Object.fromEntries(names.map((name) => [`opened/${name}`, ''])));
  const { api } = await openHost(root);
  const { entries, parent, places } = await api.listFolder();

  expect(entries.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
    'folder z',
    'map a.wmf',
    'map b9.wld',
    'map b10.SWD',
  ]);
  expect(parent).toBeNull();
  expect((await api.listFolder(entries[0].path)).parent).toBe(join(root, 'opened'));
  expect((await api.listFolder(places[1].path)).entries).toEqual([]);
});

test('a cancelled save or export writes nothing, however late the page answers, and stops no other', async () => {
  const root = await temporaryFolder();
  let answer = (isCancelled: boolean) => void isCancelled;
  const late = new Promise<boolean>((resolve) => (answer = resolve));
  const { api } = await openHost(root, 'opened', {
    isWriteCancelled: (ticket) => ticket === 'dropped' && late,
  });
  const dropped = Promise.allSettled([
    api.saveMap('hill', smallMap('Dropped'), {}, 'dropped'),
    api.exportMap('hill', '.png', smallMap(), 'dropped'),
  ]);
  const { path } = await api.saveMap('hill', smallMap('Kept'), {}, 'kept');
  answer(true);

  const refusal = { reason: { reason: 'was not written, as you asked' } };
  expect(await dropped).toMatchObject([refusal, refusal]);
  expect(await readdir(join(root, 'opened'))).toEqual(['hill.map.json']);
  expect((await api.openMap(path)).map.info.name).toBe('Kept');
});

test('a save is finished if its page has gone', async () => {
  const root = await temporaryFolder();
  const { api } = await openHost(root, 'opened', {
    isWriteCancelled: () => Promise.reject(new Error('closed')),
  });
  await api.saveMap('hill', smallMap(), {}, 'orphan');
  expect(await readdir(join(root, 'opened'))).toEqual(['hill.map.json']);
});
