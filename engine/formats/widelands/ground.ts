import { NONE } from '../../map/lattice';
import type { NamedLayer } from '../../map/map-data';
import type { ByteReader } from '../byte-reader';
import { nameCells } from '../named-layer';
import { checkNameCount, readVersion } from './packet';

const MAX_AMOUNT = 255;

export interface StoredResources {
  /** Also names a kind whose amount is 0: in Widelands that keeps the terrain's default away. */
  kinds: NamedLayer;
  amounts: Uint8Array;
  /** Only where they differ from `amounts`. */
  initialAmounts: NamedLayer;
}

export function readHeights(reader: ByteReader, size: number): Uint8Array {
  const hasSteepestStep = readVersion(reader, 'the packet', 2, 2) === 2;
  if (hasSteepestStep) reader.skip(1);
  reader.part = 'the heights';
  return reader.bytes(size);
}

/** Widelands orders a node's two triangles as we do. */
export function readTerrains(reader: ByteReader, size: number): NamedLayer {
  if (readVersion(reader, 'the packet', 2, 2) === 2) return readInlineTerrains(reader, size);
  const names = readNameTable(reader, () => reader.u16());
  reader.part = 'the terrains';
  const start = reader.offset;
  const ids = reader.bytes(size * 2);
  return nameCells(ids, (id) => {
    if (!names.has(id)) throw reader.error(`terrain ${id} is not in the name table`, start + ids.indexOf(id));
    return names.get(id);
  });
}

/** Each name follows the first use of its id. */
function readInlineTerrains(reader: ByteReader, size: number): NamedLayer {
  reader.part = 'the terrains';
  const names = new Map<number, string>();
  const ids = new Uint16Array(size * 2);
  for (let triangle = 0; triangle < ids.length; triangle++) {
    const id = reader.u16();
    ids[triangle] = id;
    if (!names.has(id)) checkNameCount(reader, names.set(id, reader.text()).size);
  }
  return nameCells(ids, (id) => names.get(id));
}

export function readResources(reader: ByteReader, size: number): StoredResources {
  const isWide = readVersion(reader, 'the packet', 2, 2) === 2;
  const names = readNameTable(reader, () => (isWide ? reader.u32() : reader.u16()));
  reader.part = 'the resources';
  const stored = reader.bytes(size * (isWide ? 12 : 3));
  const fields = isWide ? narrowed(stored) : stored;
  const kinds = new Uint16Array(size);
  const amounts = new Uint8Array(size);
  const initialAmounts = new Int16Array(size);
  for (let node = 0; node < size; node++) {
    kinds[node] = fields[node * 3];
    amounts[node] = Math.min(fields[node * 3 + 1], MAX_AMOUNT);
    const initial = Math.min(fields[node * 3 + 2], MAX_AMOUNT);
    initialAmounts[node] = initial === amounts[node] ? NONE : initial;
  }
  return {
    kinds: nameCells(kinds, (id) => names.get(id)),
    amounts,
    initialAmounts: nameCells(initialAmounts, String),
  };
}

/** Fields of 32 bits, capped at 16. No id or amount that means anything is larger. */
function narrowed(stored: Uint8Array): Uint16Array {
  const view = new DataView(stored.buffer, stored.byteOffset, stored.length);
  return new Uint16Array(stored.length / 4).map((_, at) => Math.min(view.getUint32(at * 4, true), 0xffff));
}

function readNameTable(reader: ByteReader, number: () => number): Map<number, string> {
  reader.part = 'the name table';
  const count = number();
  checkNameCount(reader, count);
  return new Map(Array.from({ length: count }, () => [number(), reader.text()]));
}
