import { randomBytes } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { temporaryFolder } from '../testing/test-host';
import { EarlierVersions } from './earlier-versions';
import { DAY_MILLISECONDS } from './record-file';

async function versionsWithin(bounds: object) {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const root = await temporaryFolder();
  const open = () =>
    new EarlierVersions(join(root, 'home'), {
      count: 5,
      neverThinned: 2,
      days: 90,
      bytes: 2 ** 20,
      ...bounds,
    });
  const versions = open();
  return {
    root,
    open,
    replace: async (name: string, old: string | Buffer, daysLater = 0, keeper = versions) => {
      vi.setSystemTime(Date.now() + daysLater * DAY_MILLISECONDS);
      await writeFile(join(root, name), old);
      await keeper.keep(join(root, name));
    },
    kept: async (name: string) => {
      const file = join(root, name);
      const all = await Promise.all((await versions.list(file)).map(({ id }) => versions.read(file, id)));
      return all.map((bytes) => Buffer.from(bytes).toString());
    },
  };
}

test('many quick saves push out each other, and not the days before', async () => {
  const { replace, kept } = await versionsWithin({});
  await replace('a', 'Monday');
  await replace('a', 'Tuesday', 1);
  await replace('a', 'Wednesday', 1);
  for (const text of ['1', '2', '3', '4', '4']) await replace('a', text);
  expect(await kept('a')).toEqual(['4', '3', 'Wednesday', 'Tuesday', 'Monday']);
});

test('the oldest go when all together are too large, or when they are too old', async () => {
  const { replace, kept, open } = await versionsWithin({ bytes: 25_000 });
  for (const name of ['a', 'b', 'c']) await replace(name, randomBytes(10_000), 10);
  const counts = async () => (await Promise.all(['a', 'b', 'c'].map(kept))).map(({ length }) => length);
  expect(await counts()).toEqual([0, 1, 1]);
  await replace('d', 'small', 85, open());
  expect(await counts()).toEqual([0, 0, 1]);
});

test('a Waystead folder that cannot be written does not stand in the way of a save', async () => {
  const { root, replace } = await versionsWithin({});
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  await writeFile(join(root, 'home'), 'no folder');
  await replace('a', 'old');
  expect(logged).toHaveBeenCalledOnce();
  expect(await readFile(join(root, 'a'), 'utf8')).toBe('old');
});
