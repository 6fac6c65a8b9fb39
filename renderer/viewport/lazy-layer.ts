import { type Chunks, type Patches, widen } from './chunks';

/** Something derived for each node. A chunk is built when it comes into view, and later mended only where stale. */
export abstract class LazyLayer {
  readonly #built = new Set<number>();
  readonly #stale: Patches = new Map();

  constructor(readonly chunks: Chunks) {}

  /** Builds a run of nodes in one row of a chunk. */
  protected abstract build(first: number, end: number, chunk: number): void;

  invalidate(patches: Patches): void {
    for (const [chunk, patch] of patches) if (this.#built.has(chunk)) widen(this.#stale, chunk, patch);
  }

  /** Without chunks, it forgets them all. */
  forget(chunks: Iterable<number> = this.#built): void {
    for (const chunk of chunks) this.#built.delete(chunk);
  }

  /** Stops at a deadline on the clock of `performance.now`. Returns whether all in view is up to date. */
  refresh(visible: Set<number>, deadline = Infinity): boolean {
    for (const chunk of visible) {
      const patch = this.#built.has(chunk) ? this.#stale.get(chunk) : this.chunks.whole(chunk);
      if (!patch) continue;
      if (performance.now() > deadline) return false;
      this.#built.add(chunk);
      this.#stale.delete(chunk);
      for (const [first, end] of this.chunks.runs(patch)) this.build(first, end, chunk);
    }
    return true;
  }
}

/** What stands on the nodes in view. Chunks that leave the view are forgotten. */
export class NodeItems<Item> extends LazyLayer {
  readonly #byChunk = new Map<number, Map<number, Item>>();

  constructor(
    chunks: Chunks,
    readonly itemAt: (node: number) => Item | undefined,
  ) {
    super(chunks);
  }

  override refresh(visible: Set<number>, deadline?: number): boolean {
    const left = [...this.#byChunk.keys()].filter((chunk) => !visible.has(chunk));
    for (const chunk of left) this.#byChunk.delete(chunk);
    this.forget(left);
    return super.refresh(visible, deadline);
  }

  /** As of the last `refresh`. */
  get count(): number {
    return [...this.#byChunk.values()].reduce((sum, { size }) => sum + size, 0);
  }

  forEach(visit: (item: Item) => void): void {
    for (const items of this.#byChunk.values()) items.forEach(visit);
  }

  protected build(first: number, end: number, chunk: number): void {
    const items = this.#byChunk.get(chunk) ?? new Map<number, Item>();
    this.#byChunk.set(chunk, items);
    for (let node = first; node < end; node++) {
      const item = this.itemAt(node);
      if (item) items.set(node, item);
      else items.delete(node);
    }
  }
}
