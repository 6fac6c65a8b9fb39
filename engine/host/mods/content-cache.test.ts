import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { CacheFile } from '../cache-file';
import { readShippedMods } from '../shipped-mods';
import { temporaryFolder } from '../testing/test-host';
import { loadThroughCache } from './content-cache';

const asset = new Uint8Array([1, 2, 3]);
const mods = await readShippedMods();
mods[0].files['assets/notes.txt'] = asset;

async function start(file: string, build: string, stamp: string) {
  const cache = new CacheFile(file, build);
  const keep = vi.spyOn(cache, 'keep');
  const content = loadThroughCache(cache, mods, stamp);
  await cache.written;
  return { content, wasKept: keep.mock.calls.length === 0 };
}

test('content is kept for the same mods and code, and loaded anew from a damaged file', async () => {
  const file = join(await temporaryFolder(), 'cache/content.bin');
  const [first, second] = [await start(file, 'a', 'one'), await start(file, 'a', 'one')];
  expect([first.wasKept, second.wasKept]).toEqual([false, true]);
  expect(second.content).toStrictEqual(first.content);
  expect(second.content.assets['assets/notes.txt']).toBe(asset);
  expect((await start(file, 'a', 'two')).wasKept).toBe(false);
  expect((await start(file, 'b', 'two')).wasKept).toBe(false);

  const bytes = await readFile(file);
  bytes[bytes.length >> 1] ^= 1;
  await writeFile(file, bytes);
  expect((await start(file, 'b', 'two')).wasKept).toBe(false);
});

test('content loads where it cannot be kept', async () => {
  const file = join(await temporaryFolder({ cache: '' }), 'cache/content.bin');
  expect((await start(file, 'a', 'one')).content.terrains.length).toBeGreaterThan(0);
});
