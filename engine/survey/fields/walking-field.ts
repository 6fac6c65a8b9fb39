import { neighboursOf } from '../../map/edit/geometry';
import { type Lattice, NONE } from '../../map/lattice';
import { MAX_STARTS } from '../../map/map-data';
import { between, inSlices, type Work } from '../../map/work';

/** The field ends here, so that an edit costs the same on a map of any size. */
export const WALKING_RANGE = 80;

// A node's key is steps × STEP + player: the nearest start wins, and of equals the first.
const STEP = MAX_STARTS;
const UNREACHED = (WALKING_RANGE + 1) * STEP;

/** The walk from the nearest start to each node. An edit mends only the nodes whose way it changes. */
export class WalkingField {
  readonly #keys: Uint16Array;
  #isLaid = false;
  #starts = new Map<number, number>();

  constructor(
    readonly lattice: Lattice,
    readonly isOpen: (node: number) => boolean,
  ) {
    this.#keys = new Uint16Array(lattice.size).fill(UNREACHED);
  }

  /** NONE out of range. */
  stepsAt(node: number): number {
    return this.#keys[node] === UNREACHED ? NONE : Math.floor(this.#keys[node] / STEP);
  }

  /** NONE out of range. */
  playerAt(node: number): number {
    return this.#keys[node] === UNREACHED ? NONE : this.#keys[node] % STEP;
  }

  /** Takes the nodes that were edited, and returns those whose walk changed. The first call lays the field. */
  *update(edited: number[], starts: number[]): Work<number[]> {
    const isFirst = !this.#isLaid;
    this.#isLaid = true;
    const due = [...edited, ...this.#starts.keys(), ...starts].filter((node) => node !== NONE);
    this.#starts = new Map(starts.map((node) => [node, starts.indexOf(node)]));
    this.#starts.delete(NONE);
    const keys = this.#keys;
    const before = new Map<number, number>();
    const set = (node: number, key: number): void => {
      if (!isFirst && !before.has(node)) before.set(node, keys[node]);
      keys[node] = key;
    };
    // First drop each node that has lost its way, then find new ways, shortest first.
    for (const node of due) {
      const key = keys[node];
      if (this.#bestKey(node) <= key) continue;
      set(node, UNREACHED);
      due.push(...neighboursOf(this.lattice, node).filter((next) => keys[next] === key + STEP));
    }
    const byStep = Array.from({ length: WALKING_RANGE + 1 }, (): number[] => []);
    const offer = (node: number, key: number): void => {
      if (key >= keys[node]) return;
      set(node, key);
      byStep[Math.floor(key / STEP)].push(node);
    };
    for (const node of due) offer(node, this.#bestKey(node));
    for (const [steps, nodes] of byStep.entries()) {
      const spread = (at: number): void => {
        for (const next of neighboursOf(this.lattice, nodes[at]))
          if (this.isOpen(next)) offer(next, keys[nodes[at]] + STEP);
      };
      yield* between(steps / byStep.length, steps / byStep.length, inSlices(nodes.length, 512, spread));
      yield steps / byStep.length;
    }
    return [...before].filter(([node, key]) => keys[node] !== key).map(([node]) => node);
  }

  #bestKey(node: number): number {
    let best = this.#starts.get(node) ?? UNREACHED;
    if (!this.isOpen(node)) return best;
    for (const next of neighboursOf(this.lattice, node)) best = Math.min(best, this.#keys[next] + STEP);
    return best;
  }
}
