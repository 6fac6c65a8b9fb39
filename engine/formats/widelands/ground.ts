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
  const namesAreInline = readVersion(reader, 'the packet', 2, 2) === 2;
  const names = namesAreInline ? new Map<number, string>() : readNameTable(reader, () => reader.u16());
  reader.part = 'the terrains';
  const ids = new Uint16Array(size * 2);
  const named = new Uint8Array(2 ** 16);
  for (const id of names.keys()) named[id] = 1;
  for (let triangle = 0; triangle < ids.length; triangle++) {
    const id = namesAreInline ? reader.u16() : reader.u8();
    ids[triangle] = id;
    if (named[id]) continue;
    if (!namesAreInline) throw reader.error(`terrain ${id} is not in the name table`, reader.offset - 1);
    named[id] = 1;
    checkNameCount(reader, names.set(id, reader.text()).size);
  }
  return nameCells(ids, (id) => names.get(id));
}

export function readResources(reader: ByteReader, size: number): StoredResources {
  const isWide = readVersion(reader, 'the packet', 2, 2) === 2;
  const names = readNameTable(reader, () => (isWide ? reader.u32() : reader.u16()));
  const indices = new Map([...names.keys()].map((id, index) => [id, index]));
  const field = (): number => (isWide ? reader.u32() : reader.u8());
  reader.part = 'the resources';
  const kinds = new Int16Array(size);
  const amounts = new Uint8Array(size);
  const initialAmounts = new Int16Array(size);
  for (let node = 0; node < size; node++) {
    kinds[node] = indices.get(field()) ?? NONE;
    amounts[node] = Math.min(field(), MAX_AMOUNT);
    const initial = Math.min(field(), MAX_AMOUNT);
    initialAmounts[node] = initial === amounts[node] ? NONE : initial;
  }
  const kindNames = [...names.values()];
  return {
    kinds: nameCells(kinds, (index) => kindNames[index]),
    amounts,
    initialAmounts: nameCells(initialAmounts, String),
  };
}

function readNameTable(reader: ByteReader, number: () => number): Map<number, string> {
  reader.part = 'the name table';
  const count = number();
  checkNameCount(reader, count);
  return new Map(Array.from({ length: count }, () => [number(), reader.text()]));
}
