// Journals and earlier versions: a line of JSON that holds the format, then records that each carry a checksum.
import { existsSync } from 'node:fs';
import { open, readdir } from 'node:fs/promises';
import crc32 from 'crc-32';
import { InputError } from '../../map/input-error';
import { JsonFile } from '../../mod/json-file';
import { onFile } from '../file-errors';

const NEW_LINE = 10;
/** A record's length, and its CRC-32. */
const FRAME_BYTES = 8;
const MAX_HEAD_BYTES = 16_384;

export const DAY_MILLISECONDS = 24 * 60 * 60_000;

export const headLine = (head: object): Buffer => Buffer.from(`${JSON.stringify(head)}\n`);

export function framed(record: Uint8Array): Buffer {
  const frame = Buffer.alloc(FRAME_BYTES);
  frame.writeUInt32LE(record.length, 0);
  frame.writeInt32LE(crc32.buf(record), 4);
  return Buffer.concat([frame, record]);
}

/** Reads no more of the file than that line. */
export async function readHead(file: string): Promise<JsonFile> {
  const { buffer, bytesRead } = await onFile(file, async () => {
    const handle = await open(file);
    return handle.read(Buffer.alloc(MAX_HEAD_BYTES), 0, MAX_HEAD_BYTES, 0).finally(() => handle.close());
  });
  const end = buffer.subarray(0, bytesRead).indexOf(NEW_LINE);
  if (end < 0) throw new InputError(file, 'damaged: it lacks its first line');
  return new JsonFile(file, buffer.subarray(0, end));
}

/** Up to the first that is torn. A power cut can also leave zeros. */
export function recordsIn(bytes: Uint8Array): Uint8Array[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const records: Uint8Array[] = [];
  for (let at = bytes.indexOf(NEW_LINE) + 1; at + FRAME_BYTES < bytes.length;) {
    const length = view.getUint32(at, true);
    const record = bytes.subarray(at + FRAME_BYTES, at + FRAME_BYTES + length);
    if (length === 0 || record.length < length || crc32.buf(record) !== view.getInt32(at + 4, true)) break;
    records.push(record);
    at += FRAME_BYTES + length;
  }
  return records;
}

/** The names in a folder that have this ending, without it. */
export async function idsIn(folder: string, ending: string): Promise<string[]> {
  const names = existsSync(folder) ? await onFile(folder, () => readdir(folder)) : [];
  return names
    .filter((name) => name.endsWith(ending))
    .map((name) => name.slice(0, name.length - ending.length));
}
