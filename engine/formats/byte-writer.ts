const utf8 = new TextEncoder();

/** Appends little-endian fields. */
export class ByteWriter {
  #data = new Uint8Array(1024);
  #length = 0;

  u8(...values: number[]): this {
    return this.bytes(values);
  }

  u16(value: number): this {
    return this.u8(value, value >>> 8);
  }

  u32(value: number): this {
    return this.u16(value).u16(value >>> 16);
  }

  /** UTF-8 and a zero byte. */
  text(text: string): this {
    return this.bytes(utf8.encode(text)).u8(0);
  }

  bytes(bytes: ArrayLike<number>): this {
    const end = this.#length + bytes.length;
    if (end > this.#data.length) {
      const grown = new Uint8Array(end * 2);
      grown.set(this.#data);
      this.#data = grown;
    }
    this.#data.set(bytes, this.#length);
    this.#length = end;
    return this;
  }

  /** Cut to a length, or filled up to it with zeros. */
  field(bytes: Uint8Array, length: number): this {
    return this.bytes(Array.from({ length }, (_, index) => bytes[index] ?? 0));
  }

  finish(): Uint8Array {
    return this.#data.subarray(0, this.#length);
  }
}
