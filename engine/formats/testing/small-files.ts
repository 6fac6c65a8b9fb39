import type { FolderEntries } from '../map-format';
import { strToU8 as utf8 } from 'fflate';

const SIDE = 16;
export const SIZE = SIDE * SIDE;

export const u16 = (value: number): number[] => [value & 0xff, value >>> 8];
export const u32 = (value: number): number[] => [...u16(value & 0xffff), ...u16(value >>> 16)];
export const str = (text: string): number[] => [...utf8(text), 0];
export const pack = (...fields: (number | number[])[]): Uint8Array => Uint8Array.from(fields.flat());
export const times = (count: number, item: (index: number) => number[]): number[] =>
  Array.from({ length: count }, (_, index) => item(index)).flat();

const when = (condition: boolean, fields: number[]): number[] => (condition ? fields : []);
const head = (isOld: boolean): number[] => (isOld ? [1, 1, ...u32(7)] : [1, 2, ...u32(7), 0]);

export function immovable(name: string, x: number, y: number, version = 11): number[] {
  return [
    [2, version, ...when(version < 11, str('world')), ...str(name), ...head(version < 6)],
    [...when(version >= 5, [0]), ...u16(x), ...u16(y), ...when(version >= 11, [0])],
    [...str('idle'), ...u32(0), ...when(version >= 4, u32(0)), ...when(version === 1, [1]), ...str('main')],
    [...u32(0), ...u32(0), ...when(version >= 8, u32(0)), ...when(version >= 3 && version <= 5, [0])],
    [...when(version >= 4, str('')), ...when(version >= 10, [0])],
  ].flat();
}

export function critter(name: string, x: number, y: number, version = 4): number[] {
  return [
    [6, version, ...when(version < 4, str('world')), ...str(name), ...when(version >= 3, u32(0))],
    [
      ...head(version < 2),
      1,
      0,
      ...u16(x),
      ...u16(y),
      ...str(''),
      ...u32(0),
      0,
      ...u32(0),
      ...str(''),
      ...u32(0),
    ],
  ].flat();
}

/** Triangle `t` gets `names[t]`, and the rest the first name. */
export function terrainPacket(names: string[], version = 1): Uint8Array {
  const idAt = (triangle: number): number => (triangle < names.length ? triangle : 0);
  if (version === 2)
    return pack(
      u16(2),
      times(SIZE * 2, (t) => [...u16(idAt(t) + 300), ...when(t < names.length, str(names[idAt(t)]))]),
    );
  const table = names.flatMap((name, id) => [...u16(id), ...str(name)]);
  return pack(
    u16(1),
    u16(names.length),
    table,
    times(SIZE * 2, (t) => [idAt(t)]),
  );
}

/** Node 0 has coal, node 1 an empty leftover, and node 2 half-used stone. */
export function resourcePacket(version = 1): Uint8Array {
  const word = version === 2 ? u32 : u16;
  const table = ['resource_coal', 'leftover', 'granit'].flatMap((name, id) => [...word(id), ...str(name)]);
  const stored = [
    [0, 12, 12],
    [1, 0, 0],
    [2, 5, 10],
  ];
  const nodes = times(SIZE, (node) => stored[node] ?? [254, 0, 0]);
  return pack(u16(version), word(3), table, version === 2 ? nodes.flatMap(u32) : nodes);
}

export function elemental(extra = ''): Uint8Array {
  const lines = ['[global]', 'packet_version="1"', `map_w="${SIDE}"`, `map_h="${SIDE}"`, 'nr_players="2"'];
  return utf8([...lines, 'name=_"Käse"', 'author=Us', 'descr=', extra].join('\n'));
}

export function widelandsFolder(changes: FolderEntries = {}): FolderEntries {
  return {
    elemental: elemental(),
    player_names: utf8('[global]\npacket_version="2"\n[player_1]\nname="Red"\n'),
    player_position: utf8('[global]\npacket_version="2"\nplayer_1="3 4"\nplayer_2="-1 -1"\n'),
    'binary/heights': pack(
      u16(1),
      times(SIZE, (node) => [node === 5 ? 14 : 10]),
    ),
    'binary/terrain': terrainPacket(['summer_meadow1', 'summer_water']),
    'binary/resource': resourcePacket(),
    'binary/mapobjects': pack(2, immovable('oak_summer_pole', 1, 0), critter('bunny', 2, 1), 0),
    ...changes,
  };
}

export interface Settlers2Options {
  landscape?: number;
  shifted?: boolean;
  title?: number[];
  /** The first nodes of a layer, by layer. */
  layers?: Record<number, number[]>;
}

export function settlers2File({
  landscape = 0,
  shifted = false,
  title = [0x54, 0x81, 0x72],
  layers = {},
}: Settlers2Options = {}): Uint8Array {
  const size = [...u16(SIDE), ...u16(SIDE)];
  const header = new Uint8Array(2342);
  header.set(utf8('WORLD_V1.0'));
  header.set([...size, landscape, 2, ...str('Us'), ...utf8('garbage')], 30);
  header.set(title, 10);
  const usual = [10, 8, 8];
  const body = times(14, (layer) => [
    ...[u16(0x2710), u32(0), size, u16(1), u32(SIZE)].flat(),
    ...times(SIZE - (shifted && layer === 0 ? 2 : 0), (node) => [layers[layer]?.[node] ?? usual[layer] ?? 0]),
  ]);
  return pack([...header], when(shifted, [0, 0]), u16(0x2711), u32(0), size, body, 0xff);
}
