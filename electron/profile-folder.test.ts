import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../engine/host/testing/test-host';
import { profileFolder } from './profile-folder';

test('a folder that cannot be written is stood in for, and only the stand-in is removed', async () => {
  const root = await temporaryFolder({ file: '' });
  const profiles = ['home/.cache', 'file/.cache'].map((path) => profileFolder(join(root, path)));
  const existing = () => profiles.map(({ path }) => existsSync(path));
  expect(profiles[0].path).toBe(join(root, 'home/.cache'));
  expect(existing()).toEqual([true, true]);
  for (const { tidy } of profiles) tidy();
  expect(existing()).toEqual([true, false]);
});
