import iconv from 'iconv-lite';
import { NONE } from '../../map/lattice';
import { ByteWriter } from '../byte-writer';
import { positionOf } from '../positions';
import { deriveLayers, MAX_AREAS } from './derived-layers';
import { HEADER_END_MARK, LAYER_MARK, SIGNATURE, type WorldFile } from './world-file';

/** The header has room for this many starts. */
export const HEADER_STARTS = 7;
/** Of the title and the author, with the closing zero. */
export const TEXT_LENGTH = 20;

const UNUSED_START = 0xffff;
const AREA_RECORD_SIZE = 9;
const VISIBLE = 7;
const END_OF_ANIMALS = 0xff;

export const encodeText = (text: string): Uint8Array => iconv.encode(text, 'cp437');

export function writeWorldFile(file: WorldFile, starts: number[]): Uint8Array {
  const { width, height } = file;
  const { sites, shading, areaIndices, areas } = deriveLayers(file);
  const writer = new ByteWriter().bytes(encodeText(SIGNATURE));
  const title = encodeText(file.title);
  if (title.length > TEXT_LENGTH) writer.field(title, TEXT_LENGTH + 4);
  else writer.field(title, TEXT_LENGTH).u16(width).u16(height);
  writer.u8(file.landscape, file.players).field(encodeText(file.author), TEXT_LENGTH);
  for (const axis of [0, 1]) {
    for (let player = 0; player < HEADER_STARTS; player++) {
      const node = starts[player] ?? NONE;
      writer.u16(node === NONE ? UNUSED_START : positionOf(file, node)[axis]);
    }
  }
  writer.u8(0).field(file.portraits, HEADER_STARTS);
  const table = new ByteWriter();
  for (const { kind, node, size } of areas) {
    const [x, y] = positionOf(file, node);
    table.u8(kind).u16(x).u16(y).u32(size);
  }
  writer.field(table.finish(), MAX_AREAS * AREA_RECORD_SIZE);
  writer.u16(HEADER_END_MARK).u32(0).u16(width).u16(height);

  const empty = new Uint8Array(width * height);
  const { heights, downTerrains, rightTerrains, objectValues, objectKinds, animals, resources } = file;
  const layers = [
    ...[heights, downTerrains, rightTerrains, empty, objectValues, objectKinds, animals],
    ...[empty, sites, empty.map(() => VISIBLE), empty, resources, shading, areaIndices],
  ];
  for (const layer of layers)
    writer.u16(LAYER_MARK).u32(0).u16(width).u16(height).u16(1).u32(layer.length).bytes(layer);
  animals.forEach((animal, node) => {
    const [x, y] = positionOf(file, node);
    if (animal !== 0) writer.u8(animal).u16(x).u16(y);
  });
  return writer.u8(END_OF_ANIMALS).finish();
}
