import { InputError } from '../map/input-error';

const MAX_TEXT_LENGTH = 1000;
const utf8 = new TextDecoder();

/** Reads little-endian fields in order, and never past the end. */
export class ByteReader {
  offset = 0;
  /** What is being read, for the message if the file ends there. */
  part = 'the header';
  readonly #view: DataView;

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
    return utf8.decode(this.data.subarray(this.skipText(), this.offset - 1));
  }

  skipText(): number {
    const start = this.offset;
    const end = this.data.indexOf(0, start);
    if ((end < 0 ? this.data.length : end) - start > MAX_TEXT_LENGTH)
      throw this.error(`a name in ${this.part} runs on for over ${MAX_TEXT_LENGTH} bytes`, start);
    if (end < 0) throw this.#cutOff();
    this.offset = end + 1;
    return start;
  }

  #cutOff(): InputError {
    return this.error(`the file is cut off in ${this.part}`, this.data.length);
  }
}
