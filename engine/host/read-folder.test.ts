import { symlink, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MAX_BYTES } from '../mod/package/limits';
import { readBytes, readFolder } from './read-folder';
import { temporaryFolder } from './testing/test-host';

test('a folder gives its files, without those of git and npm', async () => {
  const root = await temporaryFolder({ 'a/b.csv': 'b', '.git/config': '', 'node_modules/x.ts': '' });
  expect(await readFolder(root)).toEqual({ 'a/b.csv': new Uint8Array([98]) });
});

test('a link is refused by name', async () => {
  const root = await temporaryFolder({ 'mod/a.ts': '', 'other/b.ts': '' });
  await symlink(join(root, 'other'), join(root, 'mod/link'), 'junction');
  await expect(readFolder(join(root, 'mod'))).rejects.toThrow(`${join(root, 'mod/link')}: is a link`);
});

test('too much or too deep is refused', async () => {
  const root = await temporaryFolder({ 'big/file': '', [`deep/${'d/'.repeat(17)}file`]: '' });
  await truncate(join(root, 'big/file'), MAX_BYTES + 1);
  await expect(readFolder(join(root, 'big'))).rejects.toThrow('is larger than 256 MB');
  await expect(readBytes(join(root, 'big/file'))).rejects.toThrow('is larger than 256 MB');
  await expect(readFolder(join(root, 'deep'))).rejects.toThrow('nest more than 16 deep');
});
