import { randomUUID } from 'node:crypto';
import { mkdirSync, openSync, readSync, unlinkSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { snappyCompressor, snappyUncompressor } from 'hysnappy';
import type { SnapshotStore } from '../../lab/history/run';

const MAX_FILE_BYTES = 4 * 2 ** 30;
/** With at most this many, their index stays within a few megabytes. */
const MAX_SNAPSHOTS = 20_000;

/**
 * Packed snapshots in a ring on disk, where new ones take the place of the oldest. The file loses its name as soon as
 * it is open, so the system frees it when the thread ends, however that happens.
 */
export class SnapshotFile implements SnapshotStore {
  /** Counts on over all turns of the ring. */
  written = 0;
  #file: number | undefined;
  /** By where they were written, oldest first. */
  readonly #lengths = new Map<number, { packed: number; whole: number }>();
  // Not `node:zlib`, which aborts the whole process if its thread is ended at the wrong moment.
  readonly #pack = snappyCompressor();
  readonly #unpack = snappyUncompressor();

  constructor(
    private readonly folder: string,
    private readonly capacity = MAX_FILE_BYTES,
  ) {}

  put(snapshot: Uint8Array): number {
    const packed = this.#pack(snapshot);
    const left = this.capacity - (this.written % this.capacity);
    const key = this.written + (packed.length > left ? left : 0);
    this.written = key + packed.length;
    for (const old of this.#lengths.keys()) {
      if (old >= this.written - this.capacity && this.#lengths.size < MAX_SNAPSHOTS) break;
      this.#lengths.delete(old);
    }
    try {
      const count = writeSync((this.#file ??= this.#open()), packed, 0, packed.length, key % this.capacity);
      if (count === packed.length) this.#lengths.set(key, { packed: count, whole: snapshot.length });
    } catch {
      // A full disk makes jumps longer, and must not end the game.
    }
    return key;
  }

  has(key: number): boolean {
    return this.#lengths.has(key);
  }

  get(key: number): Uint8Array | null {
    const length = this.#lengths.get(key);
    if (length === undefined || this.#file === undefined) return null;
    const packed = Buffer.allocUnsafe(length.packed);
    readSync(this.#file, packed, 0, packed.length, key % this.capacity);
    return this.#unpack(packed, length.whole);
  }

  #open(): number {
    mkdirSync(this.folder, { recursive: true });
    const path = join(this.folder, `history-${randomUUID()}.tmp`);
    const file = openSync(path, 'wx+');
    unlinkSync(path);
    return file;
  }
}
