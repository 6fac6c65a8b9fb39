import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { appendFile, readdir, readFile, rm, utimes, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { barePalette } from '../../map/edit/carry-over';
import { createMap } from '../../map/map-data';
import { spliceBetween } from '../../mod/splice';
import { shippedContent } from '../../sim/testing/test-content';
import { versionOf } from '../mods/versions';
import { openHost, temporaryFolder } from '../testing/test-host';
import type { Work } from './api';
import { journalPath, readJournal } from './journal-file';
import { Journals } from './journals';
import { declineLeftover, listLeftovers } from './leftovers';
import { DAY_MILLISECONDS } from './record-file';

const bytesOf = (text: string) => new TextEncoder().encode(text);
const edited = (path: string, base: string | null, text = 'mine') => ({
  path,
  version: base && versionOf(bytesOf(base)),
  bytes: bytesOf(text),
});
const age = (file: string, days: number) =>
  utimes(file, new Date(), new Date(Date.now() - days * DAY_MILLISECONDS));

async function journalled(files = [edited('a.md', null)], onDisk = {}) {
  const root = await temporaryFolder(onDisk);
  const [home, id] = [join(root, 'home'), randomUUID()];
  const journals = new Journals(home);
  onTestFinished(() => journals.leave());
  const work: Work = { kind: 'mod', name: 'Mine', mod: root, files };
  await journals.start(id, () => Promise.resolve(work));
  return { root, home, id, journals, file: journalPath(home, id) };
}

test('a leftover says what has become of each file, and leaves out those that were saved after all', async () => {
  const { home, journals, root } = await journalled(
    ['same', 'changed', 'gone', 'saved'].map((path) => edited(path, 'old')).concat(edited('new', null)),
    { same: 'old', changed: 'theirs', saved: 'mine' },
  );
  await journals.leave();
  const files = ['same', 'changed', 'gone', 'new'].map((state) => ({ path: state, state }));
  expect(await listLeftovers(home)).toMatchObject([{ name: 'Mine', place: root, keptUntil: null, files }]);

  for (const { path } of files) await writeFile(join(root, path), 'mine');
  expect(await listLeftovers(home)).toEqual([]);
  expect(await readdir(join(home, 'recovery'))).toEqual([]);
});

test('a journal that is torn at any byte gives its last whole record', async () => {
  const { id, journals, file } = await journalled();
  const ends = [(await readFile(file)).length];
  const texts = ['mine', 'mine too', 'all mine too'];
  for (const at of [1, 2]) {
    await journals.extend(id, { splices: [[0, spliceBetween(bytesOf(texts[at - 1]), bytesOf(texts[at]))]] });
    ends.push((await readFile(file)).length);
  }
  const whole = await readFile(file);
  const textNow = async () => new TextDecoder().decode((await readJournal(file)).files[0].bytes);
  for (let length = ends[0]; length <= whole.length; length++) {
    await writeFile(file, whole.subarray(0, length));
    expect(await textNow()).toBe(texts[ends.findLastIndex((end) => end <= length)]);
  }
  await appendFile(file, Buffer.alloc(64));
  expect(await textNow()).toBe(texts[2]);
  await writeFile(file, whole.subarray(0, ends[0] - 1));
  await expect(readJournal(file)).rejects.toThrow('damaged');
});

test('a journal is neither offered nor dropped while its window runs', async () => {
  const { home, id, journals } = await journalled();
  expect(await listLeftovers(home)).toEqual([]);
  await expect(new Journals(home).drop(id)).rejects.toThrow('another Waystead window');
  await journals.leave();

  const mark = journalPath(home, id, '.lock');
  const isOfferedWith = async (holder: string, days = 0) => {
    await writeFile(mark, holder);
    await age(mark, days);
    return (await listLeftovers(home)).length > 0;
  };
  const dead = spawnSync(process.execPath, ['--version']).pid;
  expect(await isOfferedWith(`${process.ppid} ${hostname()}`)).toBe(false);
  expect(await isOfferedWith(`${dead} another-machine`)).toBe(false);
  expect(await isOfferedWith(`${dead} ${hostname()}`)).toBe(true);
  expect(await isOfferedWith(`${process.ppid} ${hostname()}`, 0.01)).toBe(true);
});

test('an ignored offer stays for good, and a declined one for 30 days', async () => {
  const { home, id, journals, file } = await journalled();
  await journals.leave();
  await age(file, 1000);
  expect(await listLeftovers(home)).toHaveLength(1);
  await declineLeftover(home, id);
  await age(journalPath(home, id, '.declined'), 29);
  expect(await listLeftovers(home)).toMatchObject([{ keptUntil: expect.any(Number) }]);
  await age(journalPath(home, id, '.declined'), 31);
  expect(await listLeftovers(home)).toEqual([]);
});

test('a journal that somebody has deleted asks to be started again', async () => {
  const { id, journals, file } = await journalled();
  await rm(file);
  expect(await journals.extend(id, { splices: [] })).toBe(false);
});

test('a journal opens the way to no place that its page could not reach', async () => {
  const root = await temporaryFolder();
  const { api } = await openHost(root);
  const [id, outside] = [randomUUID(), join(root, 'outside')];
  const map = createMap({ width: 16, height: 16, wrapX: false, wrapY: false }, 0);
  const palette = barePalette(shippedContent);
  const work = { kind: 'map', name: '', mod: join(root, 'opened'), version: null, palette, map } as const;

  await expect(api.startJournal(id, { ...work, file: null, mod: outside })).rejects.toThrow('is outside');
  await api.startJournal(id, { ...work, file: join(outside, 'a.map.json') });
  expect(await readJournal(journalPath(join(root, 'home'), id))).toMatchObject({ file: null });
  await api.dropJournal(id);
  for (const call of ['readLeftover', 'dropJournal', 'declineLeftover'] as const)
    await expect(api[call]('../settings')).rejects.toThrow('is not a recovery journal');
  await expect(api.readVersion(outside, 'any')).rejects.toThrow('is outside');
  await expect(api.readVersion(join(root, 'opened/a'), '../a')).rejects.toThrow('is not an earlier version');
});
