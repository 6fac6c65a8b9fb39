import fc from 'fast-check';
import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { Footing, groundOf } from '../map/build-space';
import { latticeOf, NONE } from '../map/lattice';
import { createMap, MAX_STEP } from '../map/map-data';
import { mapHash } from '../map/testing/test-maps';
import { carriesScripts } from './carried-scripts';
import { readMap } from './read-map';
import {
  critter,
  elemental,
  immovable,
  pack,
  settlers2File,
  terrainPacket,
  widelandsFolder,
} from './testing/small-files';
import { describeNode, saveAndReopen, utf8, world } from './testing/world';
import { unzip } from './unzip';
import { prepareExport } from './write-map';

const idOf = (kind, id) => world[kind].findIndex((entry) => entry.id === id);
const meadow = (shape = {}) =>
  createMap({ width: 32, height: 32, wrapX: true, wrapY: true, ...shape }, idOf('terrains', 'meadow'));
const text = (bytes) => new TextDecoder().decode(bytes);
const namesIn = (map, layer) => map.origin.layers[layer].names;

function exported(file, map) {
  const { losses, encode } = prepareExport(file, map, world);
  const bytes = encode();
  return { losses, bytes, ...readMap(file, bytes, world) };
}

describe.each(['a.wmf', 'a.swd'])('%s', (file) => {
  test('holds what both games have, without losses', () => {
    const map = meadow();
    Object.assign(map.info, { name: 'Käse', author: 'Us' });
    Object.assign(map, { starts: [40, NONE, 500], harbours: [77] });
    map.animals = [{ node: 9, object: idOf('objects', 'fox') }];
    map.terrains.fill(idOf('terrains', 'crags'), 6, 8);
    map.objects[3] = idOf('objects', 'pine_pole');
    map.resources[3] = idOf('resources', 'gold');
    map.amounts[3] = 11;
    map.heights[3] = 14;
    const back = exported(file, map);
    expect(back.losses).toEqual([]);
    const { info, starts, harbours, animals, heights, terrains, objects } = map;
    expect(back.map).toMatchObject({ info, starts, harbours, animals, heights, terrains, objects });
    expect(describeNode(back.map, 3)).toMatchObject({ resource: 'gold', amount: 11 });
  });

  test('every terrain keeps what it allows, and every tree and rock stays one', () => {
    const map = meadow();
    world.terrains.forEach((_, terrain) => (map.terrains[terrain] = terrain));
    world.objects.forEach((_, object) => (map.objects[object] = object));
    const back = exported(file, map);
    const allows = (terrain) => world.terrains[terrain].class.replace('barren', 'arable');
    const changed = world.terrains.filter(
      (_, terrain) => allows(terrain) !== allows(back.map.terrains[terrain]),
    );
    expect(changed.map(({ id }) => id)).toEqual(file === 'a.wmf' ? ['reef', 'pack_ice', 'drift_ice'] : []);
    const sort = (object) =>
      world.objects[object]?.tags.filter((tag) => ['tree', 'timber', 'rock'].includes(tag)).join();
    expect(
      world.objects.filter((_, object) => sort(object) && sort(object) !== sort(back.map.objects[object])),
    ).toEqual([]);
    expect(back.losses).toContain('Hut has no counterpart and is left out (1 node).');
    expect(back.warnings).toEqual([]);
    expect(back.map.animals).toHaveLength(world.objects.filter(({ tags }) => tags.includes('animal')).length);
  });

  test('any shape becomes a legal torus on which no edge can be crossed, and the map is left alone', () => {
    const shapes = fc.record({
      width: fc.integer({ min: 16, max: 35 }),
      height: fc.integer({ min: 16, max: 35 }),
      wrapX: fc.boolean(),
    });
    fc.assert(
      fc.property(shapes, (shape) => {
        const map = meadow({ ...shape, wrapY: false });
        map.heights = map.heights.map((_, node) => (node * 7) % 61);
        map.starts = [5 * map.width + 5];
        map.objects[map.starts[0] + 1] = idOf('objects', 'oak_old');
        const hash = mapHash(map);
        const { map: back, losses } = exported(file, map);
        expect(mapHash(map)).toBe(hash);
        expect([back.width % 2, back.height % 16]).toEqual([0, 0]);
        expect(losses[0]).toContain(
          `impassable border: ${map.width}×${map.height} becomes ${back.width}×${back.height}`,
        );
        expect(describeNode(back, back.starts[0] + 1).object).toBe('oak_old');
        const open = (of) =>
          groundOf(of, world).footings.filter((footing) => footing !== Footing.blocked).length;
        expect(open(back)).toBe(open({ ...map, wrapX: map.wrapX && map.width % 2 === 0 }));
        const { neighbours } = latticeOf(back);
        expect(
          neighbours.every((to, index) => back.heights[to] - back.heights[Math.floor(index / 6)] <= MAX_STEP),
        ).toBe(true);
      }),
      { seed: 1, numRuns: 12 },
    );
  });

  test('leaves out the starts that the game has no room for', () => {
    const map = { ...meadow(), starts: Array.from({ length: 20 }, (_, index) => index * 9) };
    const { facts, losses } = exported(file, map);
    expect(facts.players).toBe(file === 'a.wmf' ? 16 : 8);
    expect(losses).toContain(
      `Starts after the first ${facts.players} are left out (${20 - facts.players} starts).`,
    );
  });
});

describe('a map from Widelands', () => {
  const carried = {
    elemental: elemental('# A note\nworld=desert\ntheme="summer"\n[teams00]\nteam1="0"\nteam2="1"\n'),
    player_names: utf8('[global]\npacket_version="2"\n[player_1]\nname="Red"\n[player_2]\nname="Blue"\n'),
    'scripting/init.lua': utf8('print(1)\r\n'),
    'pics/Hero.png': pack(1, 2, 3),
  };
  const open = (changes = {}) =>
    saveAndReopen(
      readMap(
        'a.wmf',
        widelandsFolder({
          ...carried,
          'minimap.png': pack(9),
          'binary/terrain': terrainPacket(['summer_mountain2', 'wasser']),
          'binary/mapobjects': pack(2, immovable('alder_summer_old', 1, 0), critter('lynx', 2, 1), 0),
          ...changes,
        }),
        world,
      ).map,
    ).map;

  test('goes back with its own names and files, and a fresh minimap', () => {
    const map = open();
    const { losses, bytes, map: back } = exported('a.wmf', map);
    const files = unzip('a.wmf', bytes);
    expect(losses).toEqual([]);
    expect(files).toMatchObject(carried);
    expect(decode(files['minimap.png'])).toMatchObject({ width: 16, height: 16 });
    expect(namesIn(back, 'terrains')).toEqual(['summer_mountain2', 'wasser']);
    expect(namesIn(back, 'objects')).toEqual(['alder_summer_old']);
    expect(back.origin).toMatchObject({
      animals: [{ node: 18, name: 'lynx' }],
      layers: { initialAmounts: { names: ['10'] } },
    });
    expect([carriesScripts(map), carriesScripts(meadow())]).toEqual([true, false]);
  });

  test('takes counterparts and new texts only where it was edited', () => {
    const map = open();
    map.terrains[1] = idOf('terrains', 'swamp');
    map.objects[2] = idOf('objects', 'beech_old');
    map.starts.push(99);
    Object.assign(map.info, { name: '"No. #1"\nof two', teams: [[[0, 2], [1]]], ferryLength: 6 });
    const { losses, bytes, map: back } = exported('a.wmf', map);
    expect(namesIn(back, 'terrains')).toEqual(['summer_mountain2', 'summer_swamp']);
    expect(namesIn(back, 'objects')).toEqual(['alder_summer_old', 'beech_summer_old']);
    expect(back.info).toEqual({ ...map.info, name: '”No. ♯1" of two' });
    expect(losses).toEqual(['Line breaks, "#" and outer quotes in the name are replaced.']);
    const files = unzip('a.wmf', bytes);
    expect(text(files.elemental)).toMatch(/name=_".*\nauthor=Us\ndescr=\nworld=desert\ntheme="summer"/);
    expect(text(files.player_names)).toMatch(/name="Red"[^]*\[player_3\]\nname="Player 3"\ntribe=\n/);
  });

  test('lists what belongs to add-ons', () => {
    const map = open({
      elemental: elemental('addons="Alps.wad:1"'),
      'binary/terrain': terrainPacket(['wasser', 'summer_dolomites1']),
    });
    const { losses, map: back } = exported('a.wmf', map);
    expect(losses).toEqual([
      'The add-on terrain "summer_dolomites1" is not part of Widelands itself, and is replaced or left out (1 triangle).',
      'The map no longer asks for its add-ons: Alps.wad:1.',
    ]);
    expect(namesIn(back, 'terrains')).toEqual(['summer_mountain3', 'wasser']);
  });

  test('says when its scripts no longer fit, or cannot come along', () => {
    expect(exported('a.wmf', { ...open(), wrapX: false }).losses).toContain(
      'The carried scripts still name the old positions.',
    );
    expect(exported('a.swd', open()).losses[0]).toMatch(/^The scripts, pictures and other files/);
  });
});

describe('a map from Settlers II', () => {
  const layers = { 0: [10, 18], 1: [0x0b, 0x3f], 4: [0, 0, 0x71], 5: [0, 0, 0xc5], 6: [9], 11: [0x40, 0x20] };
  const open = () =>
    saveAndReopen(
      readMap(
        'a.swd',
        settlers2File({ landscape: 2, layers, title: [...utf8('A title of 22 letters.')] }),
        world,
      ).map,
    ).map;

  test('goes back with its own codes, cliffs and long title', () => {
    const { losses, map } = exported('a.WLD', open());
    expect(losses).toEqual([]);
    expect(map).toEqual(open());
  });

  test('gets fish in new water only', () => {
    const map = open();
    map.terrains.fill(idOf('terrains', 'cold_water'), 200, 202);
    const back = exported('a.swd', map).map;
    expect([100, 200].map((node) => describeNode(back, node).resource)).toEqual(['fish', undefined]);
  });
});

test('a Settlers II export derives building sites, shading and areas', () => {
  const map = meadow();
  map.objects[100] = idOf('objects', 'oak_old');
  map.heights[300] = 12;
  map.terrains.fill(idOf('terrains', 'water'), 1280, 1600);
  const { bytes } = exported('a.swd', map);
  const at = (layer, nodes) => nodes.map((node) => bytes[2352 + 16 * (layer + 1) + 1024 * layer + node]);
  expect(at(8, [100, 101, 68, 200, 720])).toEqual([0x68, 2, 1, 4, 0x78]);
  expect(at(12, [200, 301, 302])).toEqual([64, 52, 58]);
  expect(at(13, [200, 720])).toEqual([0, 1]);
});

test('a Widelands export takes the nearest colour, and lists ore that the game will drop', () => {
  const map = meadow();
  map.terrains[0] = idOf('terrains', 'packed_snow');
  map.resources[50] = idOf('resources', 'coal');
  map.amounts[50] = 5;
  expect(exported('a.wmf', map).losses).toEqual([
    'Packed snow becomes Snowfield (1 triangle).',
    'Widelands drops ore that lies off the mountains (1 node).',
  ]);
});

test('a picture shows each terrain in its place', () => {
  const map = meadow();
  map.terrains.fill(idOf('terrains', 'water'), 0, 1024);
  const { width, height, data } = decode(prepareExport('a.PNG', map, world).encode());
  const colorAt = (y) => `#${Buffer.from(data.subarray(y * width * 3, y * width * 3 + 3)).toString('hex')}`;
  expect([width, height]).toEqual([512, 443]);
  expect([colorAt(100), colorAt(400)]).toEqual(
    ['water', 'meadow'].map((id) => world.terrains[idOf('terrains', id)].look.color),
  );
});
