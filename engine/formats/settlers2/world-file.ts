import iconv from 'iconv-lite';
import { InputError } from '../../map/input-error';
import { MAX_SIDE, MAX_STARTS, MIN_SIDE } from '../../map/map-data';
import { ByteReader } from '../byte-reader';
import type { Size } from '../positions';

export const SIGNATURE = 'WORLD_V1.0';
export const HEADER_END_MARK = 0x2711;
export const LAYER_MARK = 0x2710;
const LAYER_HEADER_SIZE = 16;
const LAYER_COUNT = 14;
const OFFSET = { title: 10, shownSize: 30, landscape: 34, author: 36, portraits: 85, endMark: 2342 };

/** A file's header and the layers that hold more than can be derived. */
export interface WorldFile extends Size {
  title: string;
  author: string;
  landscape: number;
  players: number;
  portraits: Uint8Array;
  heights: Uint8Array;
  downTerrains: Uint8Array;
  rightTerrains: Uint8Array;
  objectValues: Uint8Array;
  objectKinds: Uint8Array;
  animals: Uint8Array;
  resources: Uint8Array;
}

export function readWorldFile(file: string, bytes: Uint8Array): WorldFile {
  if (!SIGNATURE.startsWith(decodeText(bytes.subarray(0, SIGNATURE.length)) || '?'))
    throw new InputError(file, `not a Settlers II map: it does not start with "${SIGNATURE}"`);
  const reader = new ByteReader(file, bytes);
  // Some maps have two stray bytes here, and make up for them with two heights too few.
  const shift = reader.seek(OFFSET.endMark).u16() === HEADER_END_MARK ? 0 : 2;
  if (shift > 0 && reader.u16() !== HEADER_END_MARK)
    throw reader.error('the header is damaged: its end mark is missing', OFFSET.endMark);
  reader.skip(4);
  const size = readSize(reader);
  const layers = Array.from({ length: LAYER_COUNT }, (_, layer) =>
    readLayer(reader, layer, size.width * size.height - (layer === 0 ? shift : 0)),
  );
  const [storedHeights, downTerrains, rightTerrains, , objectValues, objectKinds, animals] = layers;
  const heights = new Uint8Array(size.width * size.height).fill(storedHeights[storedHeights.length - 1]);
  heights.set(storedHeights);
  const resources = layers[11];
  return {
    ...size,
    ...readHeader(reader, size),
    heights,
    downTerrains,
    rightTerrains,
    objectValues,
    objectKinds,
    animals,
    resources,
  };
}

function readSize(reader: ByteReader): Size {
  const [width, height] = [reader.u16(), reader.u16()];
  if (Math.min(width, height) >= MIN_SIDE && Math.max(width, height) <= MAX_SIDE) return { width, height };
  const reason = `the map claims to be ${width}×${height}, but each side must be from ${MIN_SIDE} to ${MAX_SIDE}`;
  throw reader.error(reason, reader.offset - 4);
}

function readHeader(
  reader: ByteReader,
  { width, height }: Size,
): Pick<WorldFile, 'title' | 'author' | 'landscape' | 'players' | 'portraits'> {
  // A long title runs on into the size that menus show.
  const showsSize = reader.seek(OFFSET.shownSize).u16() === width && reader.u16() === height;
  const title = decodeText(reader.seek(OFFSET.title).bytes(showsSize ? 20 : 24));
  const [landscape, players] = reader.seek(OFFSET.landscape).bytes(2);
  if (players > MAX_STARTS)
    throw reader.error(`the map claims ${players} players; the limit is ${MAX_STARTS}`, reader.offset - 1);
  const author = decodeText(reader.seek(OFFSET.author).bytes(20));
  return { title, author, landscape, players, portraits: reader.seek(OFFSET.portraits).bytes(7) };
}

function readLayer(reader: ByteReader, layer: number, length: number): Uint8Array {
  reader.part = `layer ${layer + 1} of ${LAYER_COUNT}`;
  const start = reader.offset;
  if (reader.u16() !== LAYER_MARK)
    throw reader.error(`${reader.part} does not start where the map's size says it should`, start);
  return reader.seek(start + LAYER_HEADER_SIZE).bytes(length);
}

/** What follows the first zero byte is garbage. */
export const decodeText = (field: Uint8Array): string => iconv.decode(field, 'cp437').split('\0')[0];
