import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { groundOf, Space, spaceAt } from '../../map/build-space';
import { readMap } from '../read-map';
import { heightMapFile } from '../testing/invented-files';
import { describeNode, refusal, utf8, world } from '../testing/world';

const open = (bytes) => readMap('maps/Ramp.PNG', bytes, world);
const ramp = (x) => x / 15;
const firstRow = ({ map }) => [...map.heights.subarray(0, map.width)];
const RAMP = [8, 8, 8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52, 56, 60];

test.each([{ depth: 8 }, { depth: 16 }, { channels: 2 }, { channels: 3 }, { depth: 16, channels: 4 }])(
  'a ramp runs from the sea to the greatest height: %j',
  (kind) => {
    const opened = open(heightMapFile(ramp, { width: 16, ...kind }));
    expect(firstRow(opened)).toEqual(RAMP);
    expect([opened.map.info.name, describeNode(opened.map, 0).right]).toEqual(['Ramp', 'water']);
  },
);

test('a palette, and data in a corner of the 16-bit range, give the same heights', () => {
  const columns = Array.from({ length: 256 }, (_, pixel) => pixel % 16);
  const palette = columns.slice(0, 16).map((index) => Array(3).fill(255 - index * 17));
  const shape = { width: 16, height: 16, channels: 1 };
  expect(
    firstRow(open(encode({ ...shape, palette, data: Uint8Array.from(columns, (x) => 15 - x) }))),
  ).toEqual(RAMP);
  expect(
    firstRow(open(encode({ ...shape, depth: 16, data: Uint16Array.from(columns, (x) => 300 + x) }))),
  ).toEqual(RAMP);
});

test('an island gets starts with room', () => {
  const island = (x, y) => Math.max(0, 1 - Math.hypot(x - 48, y - 48) / 48) ** 2;
  const { map } = open(heightMapFile(island, { width: 96, height: 96 }));
  const ground = groundOf(map, world);
  expect(map.starts.map((start) => spaceAt(ground, start))).toEqual([Space.large, Space.large]);
});

test('a picture that is too large or small for a map is scaled, and cliffs are lowered', () => {
  expect(open(heightMapFile(() => 0, { width: 2048, height: 32 })).map).toMatchObject({
    width: 1024,
    height: 16,
  });
  const cliff = open(heightMapFile((x) => x, { width: 2, height: 2 }));
  expect(firstRow(cliff).slice(8)).toEqual([8, 10, 15, 20, 25, 30, 35, 40]);
});

function claiming(width, height, options = {}) {
  const bytes = heightMapFile(ramp, options);
  new DataView(bytes.buffer, bytes.byteOffset).setUint32(16, width);
  new DataView(bytes.buffer, bytes.byteOffset).setUint32(20, height);
  return bytes;
}

test.each([
  ['not a PNG picture', () => utf8('GIF89a and more')],
  ['the picture claims to be 2000000000×16, but each side must be from 1 to 8193', () => claiming(2e9, 16)],
  [
    'the picture unpacks to 489 MB; the limit is 128 MB',
    () => claiming(8000, 8000, { depth: 16, channels: 4 }),
  ],
  ['the picture unpacks to more than its stated size', () => claiming(2, 2)],
  ['the picture is damaged: pixels are missing', () => claiming(8000, 8000)],
  ['at byte 50: the file is cut off in the picture', () => heightMapFile(ramp).slice(0, 50)],
])('refuses with: %s', (message, bytes) => {
  expect(refusal('a.png', bytes())).toBe(`a.png: ${message}`);
});
