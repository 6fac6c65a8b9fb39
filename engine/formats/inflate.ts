import type { Gunzip, Inflate, Unzlib } from 'fflate';

/** Deflate grows at most about a thousandfold, so one such piece cannot overshoot by much. */
const PIECE_SIZE = 16 * 1024;

/** Unpacks at most `limit` bytes, which fflate's one-call functions cannot. */
export function inflateWithin(
  Stream: typeof Inflate | typeof Gunzip | typeof Unzlib,
  packed: Uint8Array,
  limit: number,
): Uint8Array | 'too long' | 'broken' {
  const bytes = new Uint8Array(limit);
  let filled = 0;
  const stream = new Stream((chunk: Uint8Array) => {
    filled += chunk.length;
    bytes.set(chunk, filled - chunk.length);
  });
  try {
    for (let start = 0; start < packed.length; start += PIECE_SIZE) {
      stream.push(packed.subarray(start, start + PIECE_SIZE), start + PIECE_SIZE >= packed.length);
    }
    return bytes.subarray(0, filled);
  } catch {
    return filled > limit ? 'too long' : 'broken';
  }
}
