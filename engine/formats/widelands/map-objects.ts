import { NONE } from '../../map/lattice';
import type { MapOrigin, NamedLayer } from '../../map/map-data';
import type { ByteReader } from '../byte-reader';
import { MAX_LISTED } from '../limits';
import { nameCells } from '../named-layer';
import { nodeOf, offTheMap, type Size } from '../positions';
import { checkNameCount, readVersion } from './packet';

export const END = 0;
export const IMMOVABLE = 2;
export const CRITTER = 6;

interface Placed {
  node: number;
  name: string;
}

/** Gathers what `binary/mapobjects` and `binary/bob` place. Records have no length, so every field is passed. */
export class MapObjects {
  readonly animals: MapOrigin['animals'] = [];
  readonly #cells: Int16Array;
  readonly #names = new Map<string, number>();

  constructor(private readonly size: Size) {
    this.#cells = new Int16Array(size.width * size.height).fill(NONE);
  }

  immovables(): NamedLayer {
    const names = [...this.#names.keys()];
    return nameCells(this.#cells, (index) => names[index]);
  }

  readRecords(reader: ByteReader): void {
    readVersion(reader, 'the packet', 1, 2);
    reader.part = 'the list of objects';
    for (let kind = reader.u8(); kind !== END; kind = reader.u8()) {
      if (kind === IMMOVABLE) {
        const { node, name } = readImmovable(reader, this.size);
        this.#cells[node] = this.#indexOf(reader, name);
      } else if (kind === CRITTER) this.#addAnimal(reader, readCritter(reader, this.size));
      else
        throw reader.error(
          `unknown kind of object ${kind}: this is damaged or a saved game`,
          reader.offset - 1,
        );
    }
  }

  /** The animals of old maps. */
  readBobs(reader: ByteReader): void {
    readVersion(reader, 'the packet', 2, 1);
    reader.part = 'the list of animals';
    for (let node = 0; node < this.#cells.length; node++) {
      for (let left = reader.u32(); left > 0; left--) {
        reader.skipText(); // owner kind
        this.#addAnimal(reader, { node, name: reader.text() });
        reader.skip(5); // a flag and the serial
      }
    }
  }

  #addAnimal(reader: ByteReader, animal: Placed): void {
    this.#indexOf(reader, animal.name);
    if (this.animals.push(animal) > MAX_LISTED)
      throw reader.error(`the map has more than ${MAX_LISTED} animals`);
  }

  #indexOf(reader: ByteReader, name: string): number {
    const index = this.#names.get(name) ?? this.#names.size;
    checkNameCount(reader, this.#names.set(name, index).size);
    return index;
  }
}

function readImmovable(reader: ByteReader, size: Size): Placed {
  const version = readVersion(reader, 'an object', 1, 11);
  if (version < 11) reader.skipText(); // owner kind
  const name = reader.text();
  skipHead(reader);
  const owner = version >= 5 ? reader.u8() : 0;
  const node = readNode(reader, size, name);
  const hasFormerBuilding = version >= 11 ? reader.u8() !== 0 : version >= 8;
  if (hasFormerBuilding && owner !== 0) reader.skipText();
  reader.skipText(); // animation
  reader.skip(4); // its start
  if (version >= 4 && reader.u32() !== 0) reader.skip(4); // construction progress
  if (version > 1 || reader.u8() !== 0) reader.skipText(); // program
  reader.skip(8); // its position and next step
  if (version >= 8) reader.skip(4); // growth delay
  if (version >= 3 && version <= 5) reader.skip(1); // reserved flag
  if (version >= 4) reader.skipText(); // action
  if (version >= 10) reader.skip(reader.u8()); // players who marked it for removal
  return { node, name };
}

function readCritter(reader: ByteReader, size: Size): Placed {
  const version = readVersion(reader, 'an animal', 1, 4);
  if (version < 4) reader.skipText(); // owner kind
  const name = reader.text();
  if (version >= 3) reader.skip(4); // birth time
  skipHead(reader);
  reader.skip(2); // the inner packet's version, and the owner
  const node = readNode(reader, size, name);
  reader.skipText(); // animation
  reader.skip(4); // its start
  if (reader.u8() !== 0) reader.skip(8); // a walk under way
  reader.skip(4); // action
  reader.skipText(); // signal
  if (reader.u32() !== 0)
    throw reader.error(`"${name}" is in the middle of a task: this is damaged or a saved game`);
  return { node, name };
}

function skipHead(reader: ByteReader): void {
  reader.skip(1);
  const version = readVersion(reader, "an object's head", 1, 2);
  reader.skip(version >= 2 ? 5 : 4); // the serial, and later a flag
}

function readNode(reader: ByteReader, size: Size, name: string): number {
  const x = reader.u16();
  const y = reader.u16();
  const node = nodeOf(size, x, y);
  if (node === NONE) throw reader.error(`"${name}" at ${offTheMap(size, x, y)}`, reader.offset - 4);
  return node;
}
