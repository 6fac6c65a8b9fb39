import { randomBytes } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../testing/test-host';
import { SnapshotFile } from './snapshot-file';

test('the newest snapshots that fit come back whole, from a file that has no name', async () => {
  const folder = await temporaryFolder();
  const file = new SnapshotFile(folder, 10_000);
  const snapshots = Array.from({ length: 40 }, (_, index) => randomBytes(500 + ((index * 371) % 1500)));
  const keys = snapshots.map((snapshot) => file.put(snapshot));
  const firstKept = keys.findIndex((key) => file.has(key));
  expect(keys.map((key) => file.get(key))).toEqual(
    snapshots.map((bytes, at) => (at < firstKept ? null : new Uint8Array(bytes))),
  );
  expect(Buffer.concat(snapshots.slice(firstKept)).length).toBeGreaterThan(6000);
  expect(Buffer.concat(snapshots.slice(firstKept)).length).toBeLessThanOrEqual(10_000);
  expect(await readdir(folder)).toEqual([]);
});

test('a folder that cannot be written to loses snapshots, and nothing else', async () => {
  const file = new SnapshotFile(join(await temporaryFolder({ taken: '' }), 'taken'));
  expect(file.has(file.put(randomBytes(10)))).toBe(false);
});
