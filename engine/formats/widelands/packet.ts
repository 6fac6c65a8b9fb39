import type { ByteReader } from '../byte-reader';
import { MAX_NAMES } from '../limits';

/** Reads a version of `bytes` bytes, and refuses one that is not from 1 to `newest`. */
export function readVersion(reader: ByteReader, what: string, bytes: 1 | 2, newest: number): number {
  const start = reader.offset;
  const version = bytes === 1 ? reader.u8() : reader.u16();
  if (version >= 1 && version <= newest) return version;
  throw reader.error(`${what} has version ${version}, and the newest known is ${newest}`, start);
}

export function checkNameCount(reader: ByteReader, count: number): void {
  if (count > MAX_NAMES) throw reader.error(`the map uses more than ${MAX_NAMES} different names`);
}
