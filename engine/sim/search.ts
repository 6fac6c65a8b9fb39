import { type Ground, isWalkable } from '../map/build-space';
import { NONE } from '../map/lattice';

/** Breadth-first search over the lattice. Nodes are stamped, so that a search costs only what it visits. */
export class Search {
  readonly #ground: Ground;
  readonly #stamps: Int32Array;
  readonly #parents: Int32Array;
  readonly #frontier: Int32Array;
  #stamp = 0;

  constructor(ground: Ground) {
    this.#ground = ground;
    this.#stamps = new Int32Array(ground.lattice.size);
    this.#parents = new Int32Array(ground.lattice.size);
    this.#frontier = new Int32Array(ground.lattice.size);
  }

  /**
   * The first node within `reach` steps that `accepts` takes, or NONE. It is also asked about nodes that
   * cannot be entered. The search spreads through `passes`, by default wherever people can walk.
   */
  find(
    start: number,
    reach: number,
    accepts: (node: number, steps: number) => boolean,
    passes?: (node: number) => boolean,
  ): number {
    const ground = this.#ground;
    const { neighbours } = ground.lattice;
    const stamps = this.#stamps;
    const parents = this.#parents;
    const frontier = this.#frontier;
    const stamp = ++this.#stamp;
    stamps[start] = stamp;
    parents[start] = NONE;
    if (accepts(start, 0)) return start;
    frontier[0] = start;
    for (let steps = 1, head = 0, tail = 1; steps <= reach && head < tail; steps++) {
      for (const ringEnd = tail; head < ringEnd; head++) {
        const from = frontier[head];
        for (let index = from * 6; index < from * 6 + 6; index++) {
          const node = neighbours[index];
          if (node === NONE || stamps[node] === stamp) continue;
          stamps[node] = stamp;
          parents[node] = from;
          if (accepts(node, steps)) return node;
          if (passes ? passes(node) : isWalkable(ground, node)) frontier[tail++] = node;
        }
      }
    }
    return NONE;
  }

  /** From the last search's start to a node that it reached. */
  pathTo(node: number): number[] {
    const path: number[] = [];
    for (let at = node; at !== NONE; at = this.#parents[at]) path.push(at);
    return path.reverse();
  }
}
