import { ClampToEdgeWrapping, DataTexture, RepeatWrapping } from 'three';
import type { Chunks } from '../chunks';
import { LazyLayer } from '../lazy-layer';

/** Writes a node's bytes, from `at` on. */
export type Bake = (node: number, bytes: Uint8ClampedArray, at: number) => void;

/** Four bytes or more for each node. Only what was baked anew is uploaded. */
export class NodeTexture extends LazyLayer {
  readonly texture: DataTexture;
  readonly #bytes: Uint8ClampedArray;

  constructor(
    chunks: Chunks,
    readonly bake: Bake,
    readonly texelsPerNode = 1,
  ) {
    super(chunks);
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

  protected build(first: number, end: number): void {
    const stride = this.texelsPerNode * 4;
    for (let node = first; node < end; node++) this.bake(node, this.#bytes, node * stride);
    this.texture.addUpdateRange(first * stride, (end - first) * stride);
    this.texture.needsUpdate = true;
  }
}
