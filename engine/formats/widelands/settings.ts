import { NONE } from '../../map/lattice';
import { MAX_SIDE, MAX_STARTS, type MapInfo, MIN_SIDE } from '../../map/map-data';
import type { Reading } from '../map-format';
import { nodeOf, offTheMap, type Size } from '../positions';
import type { TextEntry } from './text-entry';

export const GLOBAL = 'global';
export const LINE_UP = /^teams\d+$/;
export const DEFAULT_WORLD = 'greenland';
const MAX_FERRY_LENGTH = 2 ** 32 - 1;

export interface Elemental extends Size {
  players: number;
  /** Decides what some old names mean. */
  world: string;
  info: Omit<MapInfo, 'ferryLength'>;
}

export function readElemental(entry: TextEntry): Elemental {
  entry.integer(GLOBAL, 'packet_version', 1, 2);
  const players = entry.integer(GLOBAL, 'nr_players', 0, MAX_STARTS);
  return {
    width: entry.integer(GLOBAL, 'map_w', MIN_SIDE, MAX_SIDE),
    height: entry.integer(GLOBAL, 'map_h', MIN_SIDE, MAX_SIDE),
    players,
    world: entry.optional(GLOBAL, 'world') || DEFAULT_WORLD,
    info: {
      name: entry.required(GLOBAL, 'name'),
      author: entry.optional(GLOBAL, 'author'),
      description: entry.optional(GLOBAL, 'descr'),
      hint: entry.optional(GLOBAL, 'hint'),
      tags: readTags(entry),
      teams: readLineUps(entry, players),
    },
  };
}

export const readTags = (entry: TextEntry): string[] =>
  entry
    .optional(GLOBAL, 'tags')
    .split(',')
    .map((tag) => tag.trim())
    .filter(Boolean);

export function readLineUps(entry: TextEntry, players: number): number[][][] {
  const lineUps = entry.sections().filter((section) => LINE_UP.test(section));
  return lineUps.map((section) =>
    entry
      .keys(section)
      .filter((key) => /^team\d+$/.test(key))
      .map((key) => entry.integers(section, key).filter((player) => player >= 0 && player < players)),
  );
}

export function readStarts(entry: TextEntry, elemental: Elemental): number[] {
  entry.integer(GLOBAL, 'packet_version', 2, 2);
  return Array.from({ length: elemental.players }, (_, player) => {
    const key = `player_${player + 1}`;
    const [x, y] = entry.integers(GLOBAL, key, 2);
    const node = nodeOf(elemental, x, y);
    if (node === NONE && (x !== -1 || y !== -1))
      throw entry.error(GLOBAL, key, `at ${offTheMap(elemental, x, y)}`);
    return node;
  });
}

export function readHarbours(entry: TextEntry, size: Size, reading: Reading): number[] {
  const count = entry.integer(GLOBAL, 'number_of_port_spaces', 0, size.width * size.height);
  const harbours = new Set<number>();
  for (let index = 0; index < count; index++) {
    const [x, y] = entry.integers('port_spaces', String(index), 2);
    const node = nodeOf(size, x, y);
    if (node === NONE) reading.warn(`The harbour site at ${offTheMap(size, x, y)} and was left out.`);
    else harbours.add(node);
  }
  return [...harbours];
}

export function readFerryLength(entry: TextEntry): number {
  const key = 'waterway_max_length';
  return entry.optional(GLOBAL, key) ? entry.integer(GLOBAL, key, 0, MAX_FERRY_LENGTH) : 0;
}
