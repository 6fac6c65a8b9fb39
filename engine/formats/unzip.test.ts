import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { u32 } from './testing/small-files';
import { unzip } from './unzip';

// Long and uneven enough to be unpacked in several pieces.
const data = Uint8Array.from({ length: 200_000 }, (_, index) => Math.imul(index, index * 2654435761) >>> 29);

/** A zip of one entry, with bytes of its directory record replaced. */
function withRecord(offset, bytes) {
  const zip = zipSync({ a: data });
  zip.set(bytes, new DataView(zip.buffer).getUint32(zip.length - 6, true) + offset);
  return zip;
}

test.each([0, 6])('unpacks level %i', (level) => {
  const zip = zipSync({ folder: { a: data }, empty: new Uint8Array() }, { level });
  expect(unzip('a.zip', zip)).toEqual({ 'folder/a': data, empty: new Uint8Array() });
});

test.each([0, 6])('notices one changed bit at level %i', (level) => {
  const zip = zipSync({ a: data }, { level });
  zip[5000] ^= 1;
  expect(() => unzip('a.zip', zip)).toThrow('a.zip: at byte 0: "a" is damaged');
});

test.each([
  [24, u32(2 ** 31), 'the zip unpacks to 2048 MB; the limit is 128 MB'],
  [24, u32(10), '"a" is damaged'],
  [10, [14], '"a" uses compression method 14'],
  [8, [1], '"a" is protected by a password'],
])('refuses an entry by its record (%#)', (offset, bytes, message) => {
  expect(() => unzip('a.zip', withRecord(offset, bytes))).toThrow(message);
});

test('says that a zip is cut off', () => {
  expect(() => unzip('a.zip', zipSync({ a: data }).slice(0, 900))).toThrow(
    'a.zip: at byte 900: the zip is cut off',
  );
});
