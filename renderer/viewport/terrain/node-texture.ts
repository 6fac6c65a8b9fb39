import { ClampToEdgeWrapping, DataTexture, RepeatWrapping } from 'three';
import type { Chunks } from '../chunks';

/** Writes a node's bytes, from `at` on. */
export type Bake = (node: number, bytes: Uint8ClampedArray, at: number) => void;

/** Four bytes or more for each node, baked and uploaded a chunk at a time, once that chunk is in view. */
export class NodeTexture {
  readonly texture: DataTexture;
  readonly #bytes: Uint8ClampedArray;
  readonly #fresh = new Set<number>();

  constructor(
    readonly chunks: Chunks,
    readonly bake: Bake,
    readonly texelsPerNode = 1,
  ) {
    const { columns, rows } = chunks;
    this.#bytes = new Uint8ClampedArray(columns.length * rows.length * texelsPerNode * 4);
    this.texture = new DataTexture(
      new Uint8Array(this.#bytes.buffer),
      columns.length * texelsPerNode,
      rows.length,
    );
    this.texture.wrapS = columns.wraps ? RepeatWrapping : ClampToEdgeWrapping;
    this.texture.wrapT = rows.wraps ? RepeatWrapping : ClampToEdgeWrapping;
  }

  invalidate(chunks: Iterable<number> = this.#fresh): void {
    for (const chunk of chunks) this.#fresh.delete(chunk);
  }

  refresh(visible: Set<number>): void {
    const stride = this.texelsPerNode * 4;
    for (const chunk of visible) {
      if (this.#fresh.has(chunk)) continue;
      this.#fresh.add(chunk);
      for (const [first, end] of this.chunks.runs(chunk)) {
        for (let node = first; node < end; node++) this.bake(node, this.#bytes, node * stride);
        this.texture.addUpdateRange(first * stride, (end - first) * stride);
      }
      this.texture.needsUpdate = true;
    }
  }
}
