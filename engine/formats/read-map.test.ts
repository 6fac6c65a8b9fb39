import fc from 'fast-check';
import { gzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import type { MapSource } from './map-format';
import { writeNativeMap } from './native/write-native';
import { readMap } from './read-map';
import { freecivFile, heightMapFile } from './testing/invented-files';
import { settlers2File, widelandsFolder } from './testing/small-files';
import { refusal, utf8, world } from './testing/world';
import { prepareExport } from './write-map';

test.each<[string, string, () => MapSource]>([
  [
    'a.txt',
    'not a known kind of map: its name must end in one of .map.json, .wmf, .swd, .wld, .sav, .sav.gz, .png',
    () => utf8('x'),
  ],
  ['a.swd', 'the file is empty', () => new Uint8Array()],
  ['a.swd', 'this is a folder, but a Settlers II map is a file', widelandsFolder],
  ['a.wmf', 'not a Widelands map: it is neither a zip nor a folder', settlers2File],
  ['a.wmf', 'not a Widelands map: it holds no "elemental" file', () => zipSync({ 'notes.txt': utf8('x') })],
  ['a.wmf', 'the file has 129 MB; the limit is 128 MB', () => new Uint8Array(129 * 2 ** 20)],
])('%s: %s', (file, message, source) => {
  expect(refusal(file, source())).toBe(`${file}: ${message}`);
});

test('every name in the shipped tables leads to something in the world', () => {
  const missing = world.importNames.flatMap((table) =>
    ['terrains', 'objects', 'resources'].flatMap((kind) =>
      [...Object.values(table[kind]), ...Object.values(table.guesses[kind])].filter(
        (id) => !world[kind].some((entry) => new RegExp(`^${id.replace('*', '.+')}$`).test(entry.id)),
      ),
    ),
  );
  expect(missing).toEqual([]);
});

const mutations = fc.record({
  changes: fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(255)), { maxLength: 4 }),
  cut: fc.option(fc.noBias(fc.nat()), { freq: 2 }),
});

function mutate(bytes, { changes, cut }) {
  const copy = bytes.slice();
  for (const [at, value] of changes) copy[at % copy.length] = value;
  return cut === null ? copy : copy.slice(0, cut % copy.length);
}

const folder = widelandsFolder({
  port_spaces: utf8('[global]\nnumber_of_port_spaces=1\n[port_spaces]\n0="1 2"'),
});
const wholeFiles = {
  'a.swd': settlers2File(),
  'a.sav': freecivFile(),
  'a.sav.gz': gzipSync(freecivFile(), { mtime: 0 }),
  'a.png': heightMapFile((x, y) => (x * y) / 300),
  'a.wmf': zipSync(folder, { mtime: new Date(2000, 0, 1) }),
  'a.map.json': utf8(writeNativeMap(readMap('a.wmf', folder, world).map, world)),
};
const targets = [
  ...Object.entries(wholeFiles).map(([file, bytes]) => [file, file, (damage) => mutate(bytes, damage)]),
  ...Object.entries(folder).map(([entry, bytes]) => [
    entry,
    'a.wmf',
    (damage) => ({ ...folder, [entry]: mutate(bytes, damage) }),
  ]),
];

test.each(targets)(
  'a damaged %s is refused by name, or gives a map that can be saved and exported',
  (_, file, damaged) => {
    fc.assert(
      fc.property(mutations, (damage) => {
        const message = refusal(file, damaged(damage));
        if (message !== undefined) return void expect(message.slice(0, file.length)).toBe(file);
        const { map } = readMap(file, damaged(damage), world);
        const name = file === 'a.swd' ? file : 'a.wmf';
        expect(refusal(name, prepareExport(name, map, world).encode())).toBeUndefined();
        const saved = writeNativeMap(map, world);
        expect(writeNativeMap(readMap('b.map.json', utf8(saved), world).map, world)).toBe(saved);
      }),
      { seed: 3, numRuns: 60 },
    );
  },
);
