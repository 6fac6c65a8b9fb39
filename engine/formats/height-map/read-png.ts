import { convertIndexedToRgb, decode, hasPngSignature } from 'fast-png';
import { Unzlib } from 'fflate';
import { InputError } from '../../map/input-error';
import { ByteReader } from '../byte-reader';
import { ByteWriter } from '../byte-writer';
import { inflateWithin } from '../inflate';
import { checkBytes, MAX_MAP_BYTES, MAX_PICTURE_SIDE } from '../limits';
import type { Size } from '../positions';

const SIGNATURE_SIZE = 8;
const CHECKSUM_SIZE = 4;
const CHANNELS_BY_COLOR_TYPE = [1, 0, 3, 1, 2, 0, 4];
const INDEXED = 3;
/** An interlaced picture stores each row in up to this many pieces, each with a byte for its filter. */
const MAX_ROW_PIECES = 8;

export interface Picture extends Size {
  /** In the file's own range. Transparency is ignored. */
  brightnessAt(pixel: number): number;
}

export interface Pixels extends Size {
  data: ArrayLike<number>;
  channels: number;
  /** The value of a channel at its brightest. */
  top: number;
}

export function readPng(file: string, bytes: Uint8Array): Picture {
  const { width, height, data, channels } = decodePng(file, bytes);
  const brightnessAt = (pixel: number): number => {
    const at = pixel * channels;
    return channels < 3 ? data[at] : (data[at] + data[at + 1] + data[at + 2]) / 3;
  };
  return { width, height, brightnessAt };
}

export function decodePng(file: string, bytes: Uint8Array): Pixels {
  if (!hasPngSignature(bytes)) throw new InputError(file, 'not a PNG picture');
  const checked = keepWhatIsChecked(file, bytes);
  try {
    const png = decode(checked, { checkCrc: true });
    const data = png.palette ? convertIndexedToRgb(png) : png.data;
    const { width, height, depth } = png;
    return { width, height, data, channels: data.length / (width * height), top: depth > 8 ? 65_535 : 255 };
  } catch (error) {
    throw new InputError(file, `the picture is damaged: ${(error as Error).message}`);
  }
}

/** The decoder trusts the stated size and unpacks without a limit, so it gets only chunks that were checked here. */
function keepWhatIsChecked(file: string, bytes: Uint8Array): Uint8Array {
  const reader = new ByteReader(file, bytes);
  const kept = new ByteWriter().bytes(reader.bytes(SIGNATURE_SIZE));
  const packed = new ByteWriter();
  let size: { least: number; most: number } | undefined;
  for (let type = ''; type !== 'IEND';) {
    const start = reader.offset;
    const length = reader.u32BigEndian();
    type = String.fromCharCode(...reader.bytes(4));
    const data = reader.bytes(length);
    reader.skip(CHECKSUM_SIZE);
    reader.part = 'the picture';
    if ((type === 'IHDR') !== (size === undefined))
      throw reader.error('the picture must have one header, at its start', start);
    size ??= unpackedSize(new ByteReader(file, data));
    if (type === 'IDAT') packed.bytes(data);
    if (['IHDR', 'PLTE', 'IDAT', 'IEND'].includes(type)) kept.bytes(bytes.subarray(start, reader.offset));
  }
  const pixels = inflateWithin(Unzlib, packed.finish(), size!.most);
  if (pixels === 'too long') throw new InputError(file, 'the picture unpacks to more than its stated size');
  if (pixels === 'broken' || pixels.length < size!.least)
    throw new InputError(file, 'the picture is damaged: pixels are missing');
  return kept.finish();
}

function unpackedSize(header: ByteReader): { least: number; most: number } {
  const { file } = header;
  const [width, height, depth, colorType] = [
    header.u32BigEndian(),
    header.u32BigEndian(),
    header.u8(),
    header.u8(),
  ];
  if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_PICTURE_SIDE)
    throw new InputError(
      file,
      `the picture claims to be ${width}×${height}, but each side must be from 1 to ${MAX_PICTURE_SIDE}`,
    );
  if (depth > 16 || (depth < 8 && colorType !== INDEXED))
    throw new InputError(file, `the picture has ${depth} bits a channel; save it with 8 or 16`);
  const least = Math.ceil((width * (CHANNELS_BY_COLOR_TYPE[colorType] ?? 0) * depth) / 8) * height;
  checkBytes(
    file,
    'the picture unpacks to',
    colorType === INDEXED ? width * height * 3 : least,
    MAX_MAP_BYTES,
  );
  return { least, most: least + height * MAX_ROW_PIECES };
}
