import { type Ground, isWalkable } from '../map/build-space';
import { type Lattice, NONE, opposite } from '../map/lattice';

type Passes = (node: number) => boolean;

/** In place of the direction by which a node was reached. */
const AT_START = 6;
const MARKS_PER_SEARCH = 8;
const LAST_MARK = 2 ** 30;
/** Three for each direction of arrival. The other neighbours were reached from the node before. */
const ONWARD = Uint8Array.of(0, 1, 5, 0, 1, 2, 1, 2, 3, 2, 3, 4, 3, 4, 5, 0, 4, 5);

const AT_EDGE = 12;

/** By node: where its steps begin among those of an even row and an odd one, or AT_EDGE. */
function stepKinds({ width, height, size }: Lattice): Uint8Array {
  const kinds = new Uint8Array(size).fill(AT_EDGE);
  for (let y = 1; y < height - 1; y++) kinds.fill((y & 1) * 6, y * width + 1, (y + 1) * width - 1);
  return kinds;
}

/**
 * Breadth-first search over the lattice, ring by ring. Nodes are marked, so that a search costs only what it visits.
 * It also reaches nodes that cannot be entered, and spreads through `passes`, by default wherever people can walk.
 */
export class Search {
  /** In the order reached. The latest ring runs from `ringStart` up to `ringEnd`. */
  readonly nodes: Int32Array;
  ringStart = 0;
  ringEnd = 0;
  readonly #ground: Ground;
  /** By node. From `#firstMark` on it has been reached, by the direction that is added to that. */
  readonly #marks: Int32Array;
  readonly #taken: Int32Array;
  /** These two stand in for the table of neighbours, which on a large map does not fit the processor's cache. */
  readonly #kinds: Uint8Array;
  readonly #steps: Int32Array;
  #firstMark = 0;

  constructor(ground: Ground) {
    const { lattice } = ground;
    this.#ground = ground;
    this.nodes = new Int32Array(lattice.size + 1);
    this.#marks = new Int32Array(lattice.size);
    this.#taken = new Int32Array(lattice.size);
    this.#kinds = stepKinds(lattice);
    this.#steps = Int32Array.from({ length: AT_EDGE }, (_, at) => {
      const inner = lattice.nodeAt(1, at < 6 ? 2 : 1);
      return lattice.neighbour(inner, at % 6) - inner;
    });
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
    const marks = this.#marks;
    const taken = this.#taken;
    this.begin(start);
    if (start === goal) return [start];
    const firstMark = this.#firstMark;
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
          const direction = steps & 1 ? turn : 5 - turn;
          const node = lattice.neighbour(from, direction);
          if (node === NONE || (marks[node] >= firstMark && taken[node] <= steps)) continue;
          marks[node] = firstMark + direction;
          taken[node] = steps;
          if (node === goal) return this.pathTo(goal);
          stacks[(steps + lattice.distance(node, goal)) % 3].push(node);
        }
      }
    }
    return null;
  }

  /** Makes `start` the only ring. */
  begin(start: number): void {
    if (this.#firstMark >= LAST_MARK) {
      this.#marks.fill(0);
      this.#firstMark = 0;
    }
    this.#firstMark += MARKS_PER_SEARCH;
    this.#marks[start] = this.#firstMark + AT_START;
    this.nodes[0] = start;
    this.ringStart = 0;
    this.ringEnd = 1;
  }

  /** Takes one more step. False if that reaches nothing new. */
  spread(passes?: Passes): boolean {
    const { nodes, ringStart, ringEnd } = this;
    const ground = this.#ground;
    const { neighbours } = ground.lattice;
    const marks = this.#marks;
    const steps = this.#steps;
    const firstMark = this.#firstMark;
    let end = ringEnd;
    for (let at = ringStart; at < ringEnd; at++) {
      const from = nodes[at];
      if (at > 0 && !(passes ? passes(from) : isWalkable(ground, from))) continue;
      const kind = this.#kinds[from];
      const onward = (marks[from] - firstMark) * 3;
      for (let turn = 0, turns = at > 0 ? 3 : 6; turn < turns; turn++) {
        const direction = at > 0 ? ONWARD[onward + turn] : turn;
        const node = kind === AT_EDGE ? neighbours[from * 6 + direction] : from + steps[kind + direction];
        if (node === NONE) continue;
        // All ones if the node is new. The processor would guess a branch wrong half of the time.
        const mark = marks[node];
        const isNew = (mark - firstMark) >> 31;
        marks[node] = mark + ((firstMark + direction - mark) & isNew);
        nodes[end] = node;
        end -= isNew;
      }
    }
    this.ringStart = ringEnd;
    this.ringEnd = end;
    return end > ringEnd;
  }

  hasReached(node: number): boolean {
    return this.#marks[node] >= this.#firstMark;
  }

  /** From the last search's start to a node that it reached. */
  pathTo(node: number): number[] {
    const path = [node];
    while (this.hasReached(node) && this.#marks[node] !== this.#firstMark + AT_START) {
      node = this.#ground.lattice.neighbour(node, opposite(this.#marks[node] - this.#firstMark));
      path.push(node);
    }
    return path.reverse();
  }
}
