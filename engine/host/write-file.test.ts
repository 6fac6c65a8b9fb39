import { randomUUID } from 'node:crypto';
import { chmod, lstat, readdir, readFile, stat, symlink, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from './testing/test-host';
import { writeFileSafely, writeFilesSafely } from './write-file';

test('a read-only file is kept, and so are those that were to be written with it', async () => {
  const folder = await temporaryFolder({ 'first.txt': 'old', 'kept.txt': 'old' });
  const files = [join(folder, 'first.txt'), join(folder, 'kept.txt')];
  await chmod(files[1], 0o444);
  await expect(writeFilesSafely(files.map((file) => [file, 'new']))).rejects.toThrow(
    'kept.txt: it is read-only',
  );
  for (const file of files) expect(await readFile(file, 'utf8')).toBe('old');
  expect(await readdir(folder)).toEqual(['first.txt', 'kept.txt']);
});

test.skipIf(process.platform === 'win32')('a link stays a link, and a file keeps its rights', async () => {
  const folder = await temporaryFolder({ real: 'old' });
  const [real, link] = [join(folder, 'real'), join(folder, 'link')];
  await chmod(real, 0o664);
  await symlink(real, link);
  await writeFileSafely(link, 'new');
  expect((await lstat(link)).isSymbolicLink()).toBe(true);
  expect([await readFile(real, 'utf8'), (await stat(real)).mode & 0o777]).toEqual(['new', 0o664]);
});

test('what a crash left of a write is cleared away, unless it may be another process’s', async () => {
  const [old, fresh] = [0, 1].map(() => `.waystead-${randomUUID()}.tmp`);
  const folder = await temporaryFolder({ [old]: 'half', [fresh]: 'half' });
  await utimes(join(folder, old), 1, 1);
  await writeFileSafely(join(folder, 'a'), 'new');
  expect(await readdir(folder)).toEqual([fresh, 'a']);
});
