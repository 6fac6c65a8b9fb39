import { InputError } from '../map/input-error';

const MAX_TEXT_LENGTH = 1000;
const utf8 = new TextDecoder();

/** Reads little-endian fields in order, and never past the end. */
export class ByteReader {
  offset = 0;
  /** What is being read, for the message if the file ends there. */
  part = 'the header';
  readonly #view: DataView;
  /** The latest text with each hash. */
  readonly #texts: Record<number, { start: number; text: string } | undefined> = {};

  constructor(
    readonly file: string,
    readonly data: Uint8Array,
  ) {
    this.#view = new DataView(data.buffer, data.byteOffset, data.byteLength);
  }

  error(reason: string, offset = this.offset): InputError {
    return new InputError(this.file, `at byte ${offset}: ${reason}`);
  }

  /** Returns the offset at which the skipped bytes start. */
  skip(count: number): number {
    const start = this.offset;
    if (start + count > this.data.length) throw this.#cutOff();
    this.offset += count;
    return start;
  }

  seek(offset: number): this {
    this.offset = offset;
    return this;
  }

  u8(): number {
    return this.data[this.skip(1)];
  }

  u16(): number {
    return this.#view.getUint16(this.skip(2), true);
  }

  u32(): number {
    return this.#view.getUint32(this.skip(4), true);
  }

  u32BigEndian(): number {
    return this.#view.getUint32(this.skip(4));
  }

  /** A view, not a copy. */
  bytes(count: number): Uint8Array {
    return this.data.subarray(this.skip(count), this.offset);
  }

  /** UTF-8 up to a zero byte. */
  text(): string {
    const start = this.skipText();
    const end = this.offset - 1;
    // A map names the same few things many thousands of times, and decoding is slow.
    let hash = 0;
    for (let at = start; at < end; at++) hash = (Math.imul(hash, 31) + this.data[at]) & 0xfff;
    const known = this.#texts[hash];
    if (known && this.#repeats(known.start, start, end)) return known.text;
    const text = utf8.decode(this.data.subarray(start, end));
    this.#texts[hash] = { start, text };
    return text;
  }

  skipText(): number {
    const { data, offset: start } = this;
    let end = start;
    for (; data[end] !== 0; end++) {
      if (end >= data.length) throw this.#cutOff();
      if (end - start >= MAX_TEXT_LENGTH)
        throw this.error(`a name in ${this.part} runs on for over ${MAX_TEXT_LENGTH} bytes`, start);
    }
    this.offset = end + 1;
    return start;
  }

  /** Whether the bytes from `start` up to and including `end` also stand at `earlier`. */
  #repeats(earlier: number, start: number, end: number): boolean {
    for (let at = start; at <= end; at++) if (this.data[at] !== this.data[earlier + at - start]) return false;
    return true;
  }

  #cutOff(): InputError {
    return this.error(`the file is cut off in ${this.part}`, this.data.length);
  }
}
