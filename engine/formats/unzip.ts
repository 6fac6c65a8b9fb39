import crc32 from 'crc-32';
import { Inflate } from 'fflate';
import { InputError } from '../map/input-error';
import { ByteReader } from './byte-reader';
import { inflateWithin } from './inflate';
import { checkBytes, checkEntryCount, MAX_MAP_BYTES } from './limits';
import type { FolderEntries } from './map-format';

const END_MARK = 0x06054b50;
const END_SIZE = 22;
const MAX_COMMENT_SIZE = 0xffff;
const DIRECTORY_MARK = 0x02014b50;
const STORED = 0;
const DEFLATED = 8;
const ENCRYPTED = 1;
const FILE_KIND_BITS = 0o170000;
const PLAIN_KINDS = [0, 0o100000, 0o040000];

export interface ZipEntry {
  /** As written, so perhaps with backslashes. */
  name: string;
  path: string;
  /** A link, a device or the like. */
  isSpecial: boolean;
  flags: number;
  method: number;
  checksum: number;
  packedSize: number;
  size: number;
  headerOffset: number;
}

/** Stands in for fflate's `unzipSync`, which neither verifies checksums nor stops at an entry's stated size. */
export function unzip(file: string, bytes: Uint8Array): FolderEntries {
  const zip = new ByteReader(file, bytes);
  const entries = readDirectory(zip).filter(({ path }) => !path.endsWith('/'));
  const total = entries.reduce((sum, { size, packedSize }) => sum + Math.max(size, packedSize), 0);
  checkBytes(file, 'the zip unpacks to', total, MAX_MAP_BYTES);
  return Object.fromEntries(entries.map((entry) => [entry.path, unpack(zip, entry)]));
}

export const listZip = (file: string, bytes: Uint8Array): string[] =>
  readDirectory(new ByteReader(file, bytes)).map(({ path }) => path);

export function readDirectory(zip: ByteReader): ZipEntry[] {
  zip.part = "the zip's directory";
  const count = zip.seek(findEnd(zip) + 10).u16();
  checkEntryCount(zip.file, count);
  zip.skip(4);
  zip.seek(zip.u32());
  return Array.from({ length: count }, () => {
    const start = zip.offset;
    if (zip.u32() !== DIRECTORY_MARK) throw zip.error("the zip's directory is damaged", start);
    const [flags, method] = [zip.seek(start + 8).u16(), zip.u16()];
    const [checksum, packedSize, size] = [zip.seek(start + 16).u32(), zip.u32(), zip.u32()];
    const [pathSize, extraSize, commentSize] = [zip.u16(), zip.u16(), zip.u16()];
    const isSpecial = !PLAIN_KINDS.includes(zip.seek(start + 40).u16() & FILE_KIND_BITS);
    const headerOffset = zip.u32();
    const name = new TextDecoder().decode(zip.bytes(pathSize));
    const path = name.replaceAll('\\', '/');
    zip.skip(extraSize + commentSize);
    return { name, path, isSpecial, flags, method, checksum, packedSize, size, headerOffset };
  });
}

function findEnd(zip: ByteReader): number {
  const last = zip.data.length - END_SIZE;
  for (let offset = last; offset >= Math.max(0, last - MAX_COMMENT_SIZE); offset--) {
    if (zip.seek(offset).u32() === END_MARK) return offset;
  }
  throw zip.error('the zip is cut off: it ends before its directory', zip.data.length);
}

export function unpack(zip: ByteReader, entry: ZipEntry): Uint8Array {
  const { path, flags, method, headerOffset } = entry;
  if (flags & ENCRYPTED) throw new InputError(zip.file, `"${path}" is protected by a password`);
  if (method !== STORED && method !== DEFLATED)
    throw new InputError(zip.file, `"${path}" uses compression method ${method}; pack it with deflate`);
  zip.part = `"${path}"`;
  zip.skip(zip.seek(headerOffset + 26).u16() + zip.u16());
  const packed = zip.bytes(entry.packedSize);
  const bytes = method === STORED ? packed : inflateWithin(Inflate, packed, entry.size);
  if (typeof bytes === 'string' || crc32.buf(bytes) >>> 0 !== entry.checksum)
    throw zip.error(`"${path}" is damaged: it does not match its size and checksum`, headerOffset);
  return bytes;
}
