import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { createMap } from '../../map/map-data';
import { TEST_PALETTE } from '../../map/testing/test-maps';
import { journalRecord, journalStart, readJournal } from './journal-file';

const folder = mkdtempSync(join(tmpdir(), 'waystead-'));
afterAll(() => rmSync(folder, { recursive: true }));

const common = { name: 'Work', mod: 'mine' };
const map = createMap({ width: 16, height: 16, wrapX: false, wrapY: false }, 0);
const mapWork = (changes = {}) =>
  journalStart({
    kind: 'map',
    ...common,
    file: null,
    version: null,
    palette: TEST_PALETTE,
    map: { ...map, ...changes },
  });
const modWork = journalStart({
  kind: 'mod',
  ...common,
  files: [{ path: 'a', version: null, bytes: Uint8Array.of(1) }],
});
const patch = (changes) =>
  journalRecord({ patch: { nodes: Int32Array.of(0), layers: {}, fields: {}, ...changes } });

function read(...parts) {
  writeFileSync(join(folder, 'a.wsjournal'), Buffer.concat(parts));
  return readJournal(join(folder, 'a.wsjournal'));
}

test('a sound map comes back as it was', async () => {
  expect(await read(mapWork())).toMatchObject({ map });
});

test.each(
  Object.entries({
    'a layer that is too short': [mapWork({ heights: new Uint8Array(3) })],
    'a map without its texts': [mapWork({ info: undefined })],
    'an object that the palette lacks': [mapWork(), patch({ layers: { objects: Int16Array.of(99) } })],
    'a start off the map': [mapWork(), patch({ fields: { starts: [4096] } })],
    'billions of animals': [mapWork(), patch({ animals: { count: 2 ** 31, slots: [] } })],
    'a splice longer than its file': [
      modWork,
      journalRecord({ splices: [[0, { head: 2 ** 31, middle: Uint8Array.of(), tail: 0 }]] }),
    ],
  }),
)('%s is refused, though its checksums are right', async (_, parts) => {
  await expect(read(...parts)).rejects.toThrow('a.wsjournal: damaged');
});
