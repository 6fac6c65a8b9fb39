// The binary entries, in the versions that every Widelands since 1.0 reads.
import { InputError } from '../../map/input-error';
import type { MapData, MapOrigin } from '../../map/map-data';
import { ByteWriter } from '../byte-writer';
import type { ForeignLayer } from '../export/foreign-layer';
import { positionOf } from '../positions';
import { CRITTER, END, IMMOVABLE } from './map-objects';

/** The id of a node without a resource, and so one past the last that a name can have. */
const NO_ID = 254;

export const heightsPacket = ({ heights }: MapData): Uint8Array =>
  new ByteWriter().u16(1).bytes(heights).finish();

export function terrainPacket(terrains: ForeignLayer, file: string): Uint8Array {
  const { writer, ids } = startWithNames(terrains);
  if (ids.some((id) => id >= NO_ID))
    throw new InputError(
      file,
      `a Widelands map holds at most ${NO_ID} terrains, and each needs a counterpart`,
    );
  return writer.bytes(ids).finish();
}

export function resourcePacket(kinds: ForeignLayer, amounts: Uint8Array, initial: Uint8Array): Uint8Array {
  const { writer, ids } = startWithNames(kinds);
  const nodes = new Uint8Array(ids.length * 3);
  ids.forEach((id, node) => nodes.set(id === NO_ID ? [id] : [id, amounts[node], initial[node]], node * 3));
  return writer.bytes(nodes).finish();
}

function startWithNames(layer: ForeignLayer): { writer: ByteWriter; ids: number[] } {
  const names = [...new Set(layer)].filter((name) => name !== undefined).sort();
  const writer = new ByteWriter().u16(1).u16(names.length);
  names.forEach((name, id) => writer.u16(id).text(name));
  const ids = new Map<string | undefined, number>(names.map((name, id) => [name, id]));
  return { writer, ids: layer.map((name) => ids.get(name) ?? NO_ID) };
}

/** The fields are those that map-objects.ts reads, with the values of something that was just placed. */
export function objectsPacket(
  map: MapData,
  objects: ForeignLayer,
  animals: MapOrigin['animals'],
): Uint8Array {
  const writer = new ByteWriter().u8(2);
  let serial = 0;
  const head = (): ByteWriter => writer.u8(1, 2).u32(++serial).u8(0);
  const place = (node: number): void => positionOf(map, node).forEach((value) => writer.u16(value));
  objects.forEach((name, node) => {
    if (name === undefined) return;
    writer.u8(IMMOVABLE, 11).text(name);
    head().u8(0);
    place(node);
    writer.u8(0).text('idle').u32(0).u32(0).text('').u32(0).u32(0).u32(0).text('').u8(0);
  });
  for (const { node, name } of animals) {
    writer.u8(CRITTER, 4).text(name).u32(0);
    head().u8(1, 0);
    place(node);
    writer.text('').u32(0).u8(0).u32(0).text('').u32(0);
  }
  return writer.u8(END).finish();
}
