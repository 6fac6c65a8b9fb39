import crc32 from 'crc-32';
import { Gunzip } from 'fflate';
import { InputError } from '../../map/input-error';
import { MAX_SIDE } from '../../map/map-data';
import { ByteReader } from '../byte-reader';
import { inflateWithin } from '../inflate';
import { checkBytes, MAX_SCENARIO_BYTES, MEGABYTE } from '../limits';
import { nodeOf, offTheMap, type Position, type Size } from '../positions';
import { SectionFile } from './section-file';

const MAX_STARTS = 1000;
const GZIP_MARK = '\x1f\x8b';
const GZIP_TRAILER_SIZE = 8;
const OTHER_COMPRESSIONS = { '\xfd7zXZ': 'xz', BZh: 'bzip2', '\x28\xb5\x2f\xfd': 'zstd' };

/** For files that do not list their terrains. */
const USUAL_TERRAINS = Object.entries({
  ...{ ' ': 'Ocean', ':': 'Deep Ocean', '+': 'Lake', g: 'Grassland', p: 'Plains', t: 'Tundra', f: 'Forest' },
  ...{ j: 'Jungle', h: 'Hills', m: 'Mountains', d: 'Desert', s: 'Swamp', a: 'Glacier', i: 'Inaccessible' },
});

/** A scenario as stored. Tiles are counted row by row. */
export interface Scenario extends Size {
  name: string;
  author: string;
  description: string;
  /** Such as `WRAPX` and `ISO`. */
  topology: string[];
  /** Each tile's terrain. */
  tiles: string[];
  rivers: number[];
  huts: number[];
  starts: Position[];
}

export function readScenario(file: string, bytes: Uint8Array): Scenario {
  const entries = new SectionFile(file, unpack(file, bytes), ['scenario', 'savefile', 'settings', 'map']);
  const rows = readRows(entries);
  const size = { width: rows[0].length, height: rows.length };
  const settings = entries.table('settings.set', 'name', 'value');
  const listed = entries.table('savefile.terrident', 'identifier', 'name') as [string, string][];
  const terrains = new Map(listed.length > 0 ? listed : USUAL_TERRAINS);
  const statedHeight = Number(settings.find(([name]) => name === 'ysize')?.[1] ?? 0);
  if (statedHeight > size.height)
    throw new InputError(file, `the map is cut off: it has ${size.height} of its ${statedHeight} rows`);
  return {
    ...size,
    name: entries.text('scenario.name') ?? '',
    author: entries.text('scenario.authors') ?? '',
    description: entries.text('scenario.description') ?? '',
    topology: settings.flatMap(([name, value]) =>
      ['topology', 'wrap'].includes(name) ? value.split('|') : [],
    ),
    tiles: rows.flatMap((row, y) =>
      row.split('').map((symbol) => {
        const terrain = terrains.get(symbol);
        if (terrain === undefined) throw entries.error(rowKey('t', y), `has the unknown terrain "${symbol}"`);
        return terrain;
      }),
    ),
    rivers: tilesWithExtra(entries, size, 'River'),
    huts: tilesWithExtra(entries, size, 'Hut'),
    starts: readStarts(entries, size),
  };
}

function unpack(file: string, bytes: Uint8Array): Uint8Array {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  const other = Object.entries(OTHER_COMPRESSIONS).find(([mark]) => start.startsWith(mark));
  if (other)
    throw new InputError(file, `is compressed with ${other[1]}; unpack it first, or save it with gzip`);
  checkBytes(file, 'the file has', bytes.length, MAX_SCENARIO_BYTES);
  if (!start.startsWith(GZIP_MARK)) return bytes;
  const text = inflateWithin(Gunzip, bytes, MAX_SCENARIO_BYTES);
  if (text === 'too long')
    throw new InputError(file, `unpacks to more than the limit of ${MAX_SCENARIO_BYTES / MEGABYTE} MB`);
  const trailer = new ByteReader(file, bytes.subarray(-GZIP_TRAILER_SIZE));
  if (text === 'broken' || crc32.buf(text) >>> 0 !== trailer.u32())
    throw new InputError(file, 'the gzip is cut off or damaged');
  return text;
}

const rowKey = (layer: string, y: number): string => `map.${layer}${String(y).padStart(4, '0')}`;

function readRows(entries: SectionFile): string[] {
  const rows: string[] = [];
  for (let row; (row = entries.text(rowKey('t', rows.length))); rows.push(row)) {
    const key = rowKey('t', rows.length);
    if (row.length > MAX_SIDE || rows.length >= MAX_SIDE)
      throw entries.error(key, `makes the map larger than the limit of ${MAX_SIDE} tiles a side`);
    if (row.length !== (rows[0] ?? row).length)
      throw entries.error(key, `has ${row.length} tiles, but the first row has ${rows[0].length}`);
  }
  if (rows.length === 0)
    throw new InputError(entries.file, 'this scenario holds no map: Freeciv makes one when it starts');
  return rows;
}

/** Each hexadecimal digit holds four extras of one tile. */
function tilesWithExtra(entries: SectionFile, { width, height }: Size, extra: string): number[] {
  const number = entries.list('savefile.extras_vector').indexOf(extra);
  const tiles: number[] = [];
  for (let y = 0; y < height && number >= 0; y++) {
    const row = entries.text(rowKey(`e${String(number >> 2).padStart(2, '0')}_`, y)) ?? '';
    for (let x = 0; x < width; x++) {
      if (parseInt(row[x], 16) & (1 << (number & 3))) tiles.push(y * width + x);
    }
  }
  return tiles;
}

function readStarts(entries: SectionFile, size: Size): Position[] {
  const key = 'map.startpos';
  const rows = entries.table(key, 'x', 'y');
  if (rows.length > MAX_STARTS)
    throw entries.error(key, `has ${rows.length} starts; the limit is ${MAX_STARTS}`);
  return rows.map((row) => {
    if (!row.every((value) => /^-?\d+$/.test(value)))
      throw entries.error(key, `has a start at "${row.join(', ')}"`);
    const [x, y] = row.map(Number);
    if (nodeOf(size, x, y) < 0) throw entries.error(key, `at ${offTheMap(size, x, y)}`);
    return [x, y];
  });
}
