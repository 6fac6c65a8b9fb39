import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CacheFile } from './cache-file';
import { runCompiled } from './run-compiled';
import { temporaryFolder } from './testing/test-host';

test('a bundle runs from its source at first, and then from its byte code', async () => {
  const source = `exports.started = require('node:fs/promises').appendFile(__dirname + '/runs', 'x');`;
  const folder = await temporaryFolder({ 'bundle.cjs': source });
  const start = async (build: string) => {
    const cache = new CacheFile(join(folder, 'code.bin'), build);
    const wasKept = await runCompiled(join(folder, 'bundle.cjs'), cache);
    await cache.written;
    return wasKept;
  };
  expect([await start('a'), await start('a'), await start('b')]).toEqual([false, true, false]);
  expect(await readFile(join(folder, 'runs'), 'utf8')).toBe('xxx');
});
