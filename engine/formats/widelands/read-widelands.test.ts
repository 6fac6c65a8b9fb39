import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { NONE } from '../../map/lattice';
import { readMap } from '../read-map';
import {
  critter,
  elemental,
  immovable,
  pack,
  resourcePacket,
  SIZE,
  str,
  terrainPacket,
  times,
  u16,
  u32,
  widelandsFolder,
} from '../testing/small-files';
import { describeNode, refusal, saveAndReopen, utf8, world } from '../testing/world';
import { unzip } from '../unzip';

const read = (changes = {}) => readMap('a.wmf', widelandsFolder(changes), world);
const objectsOf = (names, extra = '') => {
  const records = names.flatMap((name, x) => immovable(name, x, 0));
  const result = read({ elemental: elemental(extra), 'binary/mapobjects': pack(2, records, 0) });
  return { ...result, ids: names.map((_, node) => describeNode(result.map, node).object) };
};

test('reads every layer of a folder', () => {
  const { map, warnings, facts } = read();
  expect(warnings).toEqual([]);
  expect(map).toMatchObject({ wrapX: true, wrapY: true, starts: [67, NONE] });
  expect([0, 1, 2].map((node) => describeNode(map, node))).toEqual([
    { right: 'meadow', down: 'water', resource: 'coal', amount: 12 },
    { right: 'meadow', down: 'meadow', object: 'oak_pole', amount: 0 },
    { right: 'meadow', down: 'meadow', resource: 'stone', amount: 5 },
  ]);
  expect(map.animals.map(({ node, object }) => [node, world.objects[object].id])).toEqual([[18, 'rabbit']]);
  expect(facts).toEqual({
    name: 'Käse',
    author: 'Us',
    width: 16,
    height: 16,
    players: 2,
    starts: [[3, 4], null],
    heightMin: 10,
    heightMax: 14,
    heightSum: 2564,
    waterTriangles: 1,
    trees: 1,
    rocks: 0,
    resourceNodes: { coal: 1, iron: 0, gold: 0, stone: 1 },
  });
});

test.each(['', '/', 'Other Name.wmf/', 'Packed on Windows.wmf\\'])(
  'reads a zip whose entries start with "%s"',
  (root) => {
    const entries = Object.entries(widelandsFolder()).map(([path, bytes]) => [root + path, bytes]);
    const zip = zipSync(Object.fromEntries(entries));
    expect(readMap('A.WMF', zip, world)).toEqual(read());
  },
);

test('letter case, a byte-order mark and CRLF change nothing', () => {
  const entries = Object.entries(widelandsFolder()).map(([path, bytes]) => [
    path.toUpperCase(),
    path.startsWith('binary')
      ? bytes
      : utf8(`\uFEFF${new TextDecoder().decode(bytes).replaceAll('\n', '\r\n')}`),
  ]);
  const { map } = readMap('a.wmf/', Object.fromEntries(entries), world);
  expect({ ...map, origin: null }).toEqual({ ...read().map, origin: null });
});

test('version 2 of the ground packets gives the same map', () => {
  expect(
    read({
      'binary/heights': pack(u16(2), 5, [...read().map.heights]),
      'binary/terrain': terrainPacket(['summer_meadow1', 'summer_water'], 2),
      'binary/resource': resourcePacket(2),
    }),
  ).toEqual(read());
});

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11])('objects of version %i give the same map', (version) => {
  const records = [
    ...immovable('oak_summer_pole', 1, 0, version),
    ...critter('bunny', 2, 1, 1 + (version % 4)),
  ];
  expect(read({ 'binary/mapobjects': pack(1, records, 0) })).toEqual(read());
});

test('old maps keep their animals in a packet of their own', () => {
  const bob = times(SIZE, (node) =>
    node === 9 ? [...u32(1), ...str('world'), ...str('elk'), 0, ...u32(1)] : u32(0),
  );
  const { map } = read({ 'binary/bob': pack(u16(1), bob) });
  expect(map.animals[1]).toEqual({ node: 9, object: world.objects.findIndex(({ id }) => id === 'stag') });
});

test('reads texts of several lines, tags, teams, harbours and the ferry length', () => {
  const texts =
    'hint=_""One, "\n   " "\n   "it\'s two.""\ntags="1v1, seafaring" # why\n[teams00]\nteam1="0"\nteam2=1';
  const ports =
    '[global]\nnumber_of_port_spaces=2\nwaterway_max_length="7"\n[port_spaces]\n0="1 2"\n1="99 2"';
  const { map, warnings } = read({ elemental: elemental(texts), port_spaces: utf8(ports) });
  expect(map.info).toEqual({
    name: 'Käse',
    author: 'Us',
    description: '',
    hint: "One,  it's two.",
    tags: ['1v1', 'seafaring'],
    teams: [[[0], [1]]],
    ferryLength: 7,
  });
  expect(map.harbours).toEqual([33]);
  expect(warnings).toEqual(['The harbour site at 99, 2 lies outside the 16×16 map and was left out.']);
});

describe('names', () => {
  const TERRAINS = {
    arable: `summer_meadow1 summer_meadow2 summer_meadow3 summer_meadow4 summer_steppe summer_steppe_barren
      summer_mountain_meadow winter_taiga1 winter_taiga2 winter_taiga3 winter_tundra tundra_taiga snow ashes1 ashes2
      hardground1 hardground2 hardground3 hardground4 hardlava desert4 drysoil desert_steppe meadow mountainmeadow
      highmountainmeadow wiese1 bergwiese steppe steppe_kahl ashes tundra tundra2 tundra3 taiga`,
    walkable:
      'summer_beach winter_beach ice wasteland_beach desert1 desert2 desert3 desert_beach strand beach',
    mineable: ['summer_', 'winter_', 'wasteland_', '']
      .flatMap((climate) => [
        ...[1, 2, 3, 4].map((number) => `${climate}mountain${number}`),
        ...[1, 2].map((number) => `${climate || 'desert_'}forested_mountain${number}`),
      ])
      .join(' '),
    water: 'summer_water winter_water ice_floes ice_floes2 wasteland_water desert_water wasser ice_flows',
    unwalkable: 'summer_swamp sumpf',
    deadly: 'summer_snow lava lava-stone1 lava-stone2 schnee',
  };

  test.each(Object.entries(TERRAINS))(
    'every %s terrain has a counterpart of that class',
    (terrainClass, list) => {
      const { map, warnings } = read({ 'binary/terrain': terrainPacket(list.split(/\s+/)) });
      expect(warnings).toEqual([]);
      expect(new Set(Array.from(map.terrains, (index) => world.terrains[index].class))).toEqual(
        new Set([terrainClass]),
      );
    },
  );

  test("old names depend on the map's world", () => {
    const names = ['tree2_t', 'tree2_s', 'tree2_m', 'tree2', 'stones4', 'sstones4'];
    expect(objectsOf(names).ids).toEqual([
      'oak_sapling',
      'oak_pole',
      'oak_mature',
      'oak_old',
      'rocks_4',
      'standing_stone',
    ]);
    expect(objectsOf(names, 'world=desert').ids.slice(3, 5)).toEqual(['palm_old', 'red_rocks_4']);
    const winter = read({
      elemental: elemental('world=winterland'),
      'binary/terrain': terrainPacket(['mountain1']),
    });
    expect(describeNode(winter.map, 0).right).toBe('frozen_mountain');
  });

  test('add-on names are guessed from their words, with a warning', () => {
    const { ids, warnings } = objectsOf(['pine_summer_old', 'constructor']);
    expect(ids).toEqual(['pine_old', undefined]);
    expect(warnings).toEqual([
      'The unknown object "constructor" was left out.',
      'The unknown object "pine_summer_old" became "pine_old".',
    ]);
    const { map } = read({ 'binary/terrain': terrainPacket(['summer_green_water1', 'summer_dolomites1']) });
    expect(describeNode(map, 0)).toMatchObject({ right: 'water', down: 'crags' });
  });
});

test('original names and carried files survive saving', () => {
  const carried = { 'scripting/Init.lua': utf8('-- ä\r\n'), 'pics/a.png': pack(0, 255, 128), empty: pack() };
  const { map, warnings } = read({ ...carried, 'minimap.png': pack(1), '../outside': pack(1) });
  expect(warnings).toEqual(['The file "../outside" has an unsafe path and was left out.']);
  const { layers, animals, archive } = saveAndReopen(map).map.origin;
  const namesAt = (node) => Object.values(layers).map(({ names, cells }) => names[cells[node]]);
  expect(namesAt(1)).toEqual(['summer_water', 'oak_summer_pole', 'leftover', undefined]);
  expect(namesAt(2)).toEqual(['summer_meadow1', undefined, 'granit', '10']);
  expect(animals).toEqual([{ node: 18, name: 'bunny' }]);
  const { player_names } = widelandsFolder();
  expect(unzip('archive', archive)).toEqual({ ...carried, elemental: elemental(), player_names });
});

test('heights above 60 are lowered, and the facts stay as stored', () => {
  const { map, facts, warnings } = read({
    'binary/heights': pack(
      u16(1),
      times(SIZE, () => [70]),
    ),
  });
  expect([map.heights[0], facts.heightMax, warnings]).toEqual([
    60,
    70,
    ['Heights of up to 70 were lowered to 60.'],
  ]);
});

test.each([
  ['elemental', elemental('map_w=60000'), ':9: "map_w" is 60000, but must be from 16 to 1024'],
  ['elemental', elemental('map_h=tall'), ':9: "map_h" must be a whole number, not "tall"'],
  ['elemental', elemental('hint=""Open"\n"still"'), ':9: the text of "hint" is never closed'],
  ['elemental', utf8('<html>'), ':1: expected "[section]" or "key=value"'],
  ['player_position', utf8('[global]\npacket_version=2'), ': "player_1" is missing from [global]'],
  [
    'player_position',
    utf8('[global]\npacket_version=2\nplayer_1=16 0'),
    ':3: "player_1" at 16, 0 lies outside the 16×16 map',
  ],
  ['binary/heights', pack(u16(1), 10), ': at byte 3: the file is cut off in the heights'],
  ['binary/heights', pack(u16(3)), ': at byte 0: the packet has version 3, and the newest known is 2'],
  [
    'binary/terrain',
    pack(u16(1), u16(0), Array(512).fill(9)),
    ': at byte 4: terrain 9 is not in the name table',
  ],
  ['binary/resource', pack(u16(2), u32(2 ** 31)), ': at byte 6: the map uses more than 4096 different names'],
  ['binary/mapobjects', pack(2, 9), ': at byte 1: unknown kind of object 9: this is damaged or a saved game'],
  [
    'binary/mapobjects',
    pack(2, immovable('bush1', 0, 16), 0),
    ': at byte 17: "bush1" at 0, 16 lies outside the 16×16 map',
  ],
])('a fault in %s is named with its place (%#)', (entry, bytes, message) => {
  expect(refusal('a.wmf', widelandsFolder({ [entry]: bytes }))).toBe(`a.wmf/${entry}${message}`);
});

test('a missing entry is named', () => {
  const folder = widelandsFolder();
  delete folder['binary/terrain'];
  expect(refusal('a.wmf', folder)).toBe('a.wmf: the map is incomplete: "binary/terrain" is missing');
});
