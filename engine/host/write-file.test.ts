import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { writeFileSafely } from './write-file';

test('a read-only file is kept', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'waystead-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const file = join(folder, 'kept.txt');
  await writeFile(file, 'old', { mode: 0o444 });
  await expect(writeFileSafely(file, 'new')).rejects.toThrow('kept.txt: it is read-only');
  expect(await readFile(file, 'utf8')).toBe('old');
});
