import { gzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { groundOf, Space, spaceAt } from '../../map/build-space';
import { mapHash } from '../../map/testing/test-maps';
import { limitSteps } from '../limit-steps';
import { readMap } from '../read-map';
import { freecivFile } from '../testing/invented-files';
import { describeNode, refusal, utf8, world } from '../testing/world';

const { map, tileFacts } = readMap('a.sav', freecivFile(), world);
const replaced = (from, to) => freecivFile((text) => text.replace(from, to));

test('the facts are those of the tiles', () => {
  expect(tileFacts).toEqual({
    ...{
      name: 'Käse "Isle"',
      width: 16,
      height: 8,
      players: 2,
      starts: [
        [4, 5],
        [12, 5],
      ],
    },
    ...{ waterTiles: 53, landTiles: 75, huts: 1, rivers: 4 },
  });
});

test('the map is scaled up, with a river, a hut and legal slopes', () => {
  expect(map).toMatchObject({
    width: 64,
    height: 36,
    wrapX: true,
    wrapY: false,
    info: { author: 'Us; Them' },
  });
  const nodes = [...map.heights.keys()].map((node) => describeNode(map, node));
  expect(nodes.filter(({ object }) => object === 'hut')).toHaveLength(1);
  expect(nodes.filter(({ right }) => right === 'lagoon').length).toBeGreaterThan(8);
  expect(limitSteps(structuredClone(map))).toBe(0);
});

test('each start has room, wood, stone and ore', () => {
  const ground = groundOf(map, world);
  expect(map.starts.map((start) => spaceAt(ground, start))).toEqual([Space.large, Space.large]);
  for (const start of map.starts) {
    const near = ground.lattice.disc(start, 16).flatMap((node) => Object.values(describeNode(map, node)));
    expect(near).toEqual(expect.arrayContaining(['oak_old', 'rocks_6', 'coal', 'iron']));
  }
});

test.each([
  ['gzip', 'a.SAV.GZ', gzipSync(freecivFile())],
  ['a byte-order mark and CRLF', 'a.sav', freecivFile((text) => `\ufeff${text.replaceAll('\n', '\r\n')}`)],
  ['no last line end', 'a.sav', freecivFile((text) => text.trimEnd())],
])('%s gives the same map', (_, file, bytes) => {
  expect(mapHash(readMap(file, bytes, world).map)).toBe(mapHash(map));
});

test('starts are invented where there are none, and isometric rows are half as tall', () => {
  expect(readMap('a.sav', replaced('startpos', 'other'), world).map.starts).toHaveLength(2);
  expect(readMap('a.sav', replaced('WRAPX', 'ISO|HEX'), world).map).toMatchObject({
    height: 18,
    wrapX: false,
  });
});

test.each([
  ['a.sav: this scenario holds no map', () => utf8('[scenario]\nname="Tutorial"')],
  ['a.sav:1: not a Freeciv scenario', () => utf8('hello')],
  ['a.sav:19: "map.t0001" has the unknown terrain "?"', () => replaced('ppp', 'pp?')],
  ['a.sav:19: "map.t0001" has 15 tiles, but the first row has 16', () => replaced('ppp', 'pp')],
  ['larger than the limit of 1024 tiles a side', () => replaced('ppp', 'p'.repeat(2000))],
  ['a.sav: the map is cut off: it has 4 of its 8 rows', () => replaced(/t0004[^]*/, '')],
  ['"map.startpos" at 99, 5 lies outside the 16×8 map', () => replaced('5,12', '5,99')],
  ['this table is never closed', () => replaced(/}\n$/, '')],
  ['a text does not end', () => utf8(`[a]\nb="${'\\n'.repeat(6e6)}"`)],
  ['is compressed with bzip2', () => utf8('BZh91AY')],
  ['the gzip is cut off or damaged', () => gzipSync(freecivFile()).slice(0, -20)],
  [
    'unpacks to more than the limit of 32 MB',
    () => Buffer.concat(Array(500).fill(gzipSync(new Uint8Array(2 ** 20)))),
  ],
])('refuses with: %s', (message, bytes) => {
  expect(refusal('a.sav', bytes())).toContain(message);
});
