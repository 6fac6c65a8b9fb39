import { type Ground, isWalkable } from '../map/build-space';
import { NONE } from '../map/lattice';

type Passes = (node: number) => boolean;

/**
 * Breadth-first search over the lattice, ring by ring. Nodes are stamped, so that a search costs only what it visits.
 * It also reaches nodes that cannot be entered, and spreads through `passes`, by default wherever people can walk.
 */
export class Search {
  /** In the order reached. The latest ring runs from `ringStart` up to `ringEnd`. */
  readonly nodes: Int32Array;
  ringStart = 0;
  ringEnd = 0;
  readonly #ground: Ground;
  readonly #stamps: Int32Array;
  readonly #parents: Int32Array;
  readonly #taken: Int32Array;
  #stamp = 0;

  constructor(ground: Ground) {
    this.#ground = ground;
    this.nodes = new Int32Array(ground.lattice.size);
    this.#stamps = new Int32Array(ground.lattice.size);
    this.#parents = new Int32Array(ground.lattice.size);
    this.#taken = new Int32Array(ground.lattice.size);
  }

  /** The first node within `reach` steps that `accepts` takes, or NONE. */
  find(
    start: number,
    reach: number,
    accepts: (node: number, steps: number) => boolean,
    passes?: Passes,
  ): number {
    const { nodes } = this;
    this.begin(start);
    for (let steps = 0; ; steps++) {
      for (let at = this.ringStart; at < this.ringEnd; at++) if (accepts(nodes[at], steps)) return nodes[at];
      if (steps + 1 > reach || !this.spread(passes)) return NONE;
    }
  }

  /** A shortest way of at most `reach` steps, or null. It heads for the goal, and so is far cheaper than `find`. */
  route(start: number, goal: number, reach: number, passes?: Passes): number[] | null {
    const ground = this.#ground;
    const { lattice } = ground;
    const stamps = this.#stamps;
    const taken = this.#taken;
    this.begin(start);
    if (start === goal) return [start];
    const stamp = this.#stamp;
    taken[start] = 0;
    // A* whose estimate grows by 0, 1 or 2 with a step, so three stacks in turn do for a heap.
    const stacks: number[][] = [[], [], []];
    let length = lattice.distance(start, goal);
    stacks[length % 3].push(start);
    for (; length <= reach && stacks[0].length + stacks[1].length + stacks[2].length > 0; length++) {
      const stack = stacks[length % 3];
      while (stack.length > 0) {
        const from = stack.pop() as number;
        if (from !== start && !(passes ? passes(from) : isWalkable(ground, from))) continue;
        const steps = taken[from] + 1;
        for (let turn = 0; turn < 6; turn++) {
          // Starting from a different side each time keeps the line straight where two directions will do.
          const node = lattice.neighbour(from, steps & 1 ? turn : 5 - turn);
          if (node === NONE || (stamps[node] === stamp && taken[node] <= steps)) continue;
          stamps[node] = stamp;
          taken[node] = steps;
          this.#parents[node] = from;
          if (node === goal) return this.pathTo(goal);
          stacks[(steps + lattice.distance(node, goal)) % 3].push(node);
        }
      }
    }
    return null;
  }

  /** Makes `start` the only ring. */
  begin(start: number): void {
    this.#stamps[start] = ++this.#stamp;
    this.#parents[start] = NONE;
    this.nodes[0] = start;
    this.ringStart = 0;
    this.ringEnd = 1;
  }

  /** Takes one more step. False if that reaches nothing new. */
  spread(passes?: Passes): boolean {
    const { nodes, ringStart, ringEnd } = this;
    const ground = this.#ground;
    const { neighbours } = ground.lattice;
    const stamps = this.#stamps;
    const parents = this.#parents;
    const stamp = this.#stamp;
    let end = ringEnd;
    for (let at = ringStart; at < ringEnd; at++) {
      const from = nodes[at];
      if (at > 0 && !(passes ? passes(from) : isWalkable(ground, from))) continue;
      for (let index = from * 6, last = index + 6; index < last; index++) {
        const node = neighbours[index];
        if (node === NONE || stamps[node] === stamp) continue;
        stamps[node] = stamp;
        parents[node] = from;
        nodes[end++] = node;
      }
    }
    this.ringStart = ringEnd;
    this.ringEnd = end;
    return end > ringEnd;
  }

  hasReached(node: number): boolean {
    return this.#stamps[node] === this.#stamp;
  }

  /** From the last search's start to a node that it reached. */
  pathTo(node: number): number[] {
    const path: number[] = [];
    for (let at = node; at !== NONE; at = this.#parents[at]) path.push(at);
    return path.reverse();
  }
}
