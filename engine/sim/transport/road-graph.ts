import { NONE } from '../../map/lattice';

export const UNREACHABLE = 0x3fffffff;

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/**
 * One player's flags and roads, with cached distances to each flag that has been asked about.
 * Only true shortest distances are kept, and next hops follow from them, so that the answers never depend on
 * what was cached when. Costs are above 0 and the same both ways.
 */
export class RoadGraph {
  /** Tables are indexed by slot, so that their size follows this player's flags and not everyone's. */
  readonly #slots: number[] = [];
  readonly #freeSlots: number[] = [];
  /** By slot: the distances to it, while they hold. */
  readonly #tables: (Int32Array | null)[] = [];
  #spareTables: Int32Array[] = [];
  #targets = new Int32Array(64 * 6).fill(NONE);
  #costs = new Int32Array(64 * 6);
  /** By slot: one bit for each direction that has a road. */
  #ways = new Int32Array(64);
  #pending = new Int32Array(64);
  #isPending = new Uint8Array(64);

  addFlag(flag: number): void {
    const slot = this.#freeSlots.pop() ?? this.#tables.push(null) - 1;
    while (this.#slots.length <= flag) this.#slots.push(NONE);
    this.#slots[flag] = slot;
    if (slot === this.#pending.length) this.#grow();
  }

  /** Its roads must be gone. */
  removeFlag(flag: number): void {
    const slot = this.#slots[flag];
    this.#forget(slot);
    this.#freeSlots.push(slot);
  }

  /** Adds a road, or changes its cost. It may take over a direction from a road that is then removed. */
  setRoad(flags: readonly number[], directions: readonly number[], cost: number): void {
    const a = this.#slots[flags[0]];
    const b = this.#slots[flags[1]];
    const rises = this.#targets[a * 6 + directions[0]] === b && this.#costs[a * 6 + directions[0]] < cost;
    this.#link(a, directions[0], b, cost);
    this.#link(b, directions[1], a, cost);
    if (rises) {
      this.#recheck(a, b);
      return;
    }
    for (const distances of this.#tables) {
      if (!distances) continue;
      if (distances[a] + cost < distances[b]) this.#spread(distances, b, distances[a] + cost);
      else if (distances[b] + cost < distances[a]) this.#spread(distances, a, distances[b] + cost);
    }
  }

  removeRoad(flags: readonly number[], directions: readonly number[]): void {
    const a = this.#slots[flags[0]];
    const b = this.#slots[flags[1]];
    if (this.#targets[a * 6 + directions[0]] === b) this.#link(a, directions[0], NONE, 0);
    if (this.#targets[b * 6 + directions[1]] === a) this.#link(b, directions[1], NONE, 0);
    this.#recheck(a, b);
  }

  /** Cheapest when `to` is the flag that is asked about more often. */
  distance(from: number, to: number): number {
    const start = this.#slots[from];
    const end = this.#slots[to];
    const known = this.#tables[end]?.[start] ?? this.#tables[start]?.[end];
    return known ?? this.#distancesTo(to)[start];
  }

  /** The direction of the first road of a shortest way, or NONE. */
  nextHop(from: number, to: number): number {
    return this.#downhill(this.#distancesTo(to), this.#slots[from]);
  }

  /** By way of the road in a direction; UNREACHABLE unless the flag at its other end is nearer. */
  distanceBy(from: number, direction: number, to: number): number {
    const distances = this.#distancesTo(to);
    const slot = this.#slots[from];
    const target = this.#targets[slot * 6 + direction];
    if (target === NONE || distances[target] >= distances[slot]) return UNREACHABLE;
    return distances[target] + this.#costs[slot * 6 + direction];
  }

  #downhill(distances: Int32Array, slot: number): number {
    const distance = distances[slot];
    for (let ways = this.#ways[slot]; ways !== 0; ways &= ways - 1) {
      const edge = slot * 6 + lowestBit(ways);
      if (distances[this.#targets[edge]] + this.#costs[edge] === distance) return lowestBit(ways);
    }
    return NONE;
  }

  #distancesTo(flag: number): Int32Array {
    const slot = this.#slots[flag];
    return this.#tables[slot] ?? this.#measureFrom(slot);
  }

  #measureFrom(slot: number): Int32Array {
    const distances = this.#spareTables.pop() ?? new Int32Array(this.#pending.length);
    this.#spread(distances.fill(UNREACHABLE), slot, 0);
    return (this.#tables[slot] = distances);
  }

  #forget(slot: number): void {
    const distances = this.#tables[slot];
    if (distances) this.#spareTables.push(distances);
    this.#tables[slot] = null;
  }

  // Road networks are nearly trees, where a plain queue revisits little and beats a heap.
  #spread(distances: Int32Array, start: number, distance: number): void {
    const targets = this.#targets;
    const costs = this.#costs;
    const allWays = this.#ways;
    const pending = this.#pending;
    const isPending = this.#isPending;
    const mask = pending.length - 1;
    distances[start] = distance;
    pending[0] = start;
    for (let head = 0, tail = 1; head < tail; head++) {
      const slot = pending[head & mask];
      isPending[slot] = 0;
      const here = distances[slot];
      for (let ways = allWays[slot]; ways !== 0; ways &= ways - 1) {
        const edge = slot * 6 + lowestBit(ways);
        const target = targets[edge];
        // All ones if this way is shorter. The processor would guess a branch wrong half of the time.
        const saving = here + costs[edge] - distances[target];
        const isShorter = saving >> 31;
        const isQueued = isShorter & ~isPending[target] & 1;
        distances[target] += saving & isShorter;
        pending[tail & mask] = target;
        tail += isQueued;
        isPending[target] |= isQueued;
      }
    }
  }

  /** After the road between two flags got worse: a table holds as long as each end still has its way down. */
  #recheck(a: number, b: number): void {
    for (let slot = 0; slot < this.#tables.length; slot++) {
      const distances = this.#tables[slot];
      if (distances && !(this.#holds(distances, a) && this.#holds(distances, b))) this.#forget(slot);
    }
  }

  #holds(distances: Int32Array, slot: number): boolean {
    if (distances[slot] === 0 || distances[slot] === UNREACHABLE) return true;
    if (this.#downhill(distances, slot) !== NONE) return true;
    if (this.#ways[slot] !== 0) return false;
    distances[slot] = UNREACHABLE;
    return true;
  }

  #link(slot: number, direction: number, target: number, cost: number): void {
    this.#targets[slot * 6 + direction] = target;
    this.#costs[slot * 6 + direction] = cost;
    if (target === NONE) this.#ways[slot] &= ~(1 << direction);
    else this.#ways[slot] |= 1 << direction;
  }

  #grow(): void {
    const capacity = this.#pending.length * 2;
    const grown = (old: Int32Array, size: number, filler: number): Int32Array<ArrayBuffer> => {
      const array = new Int32Array(size).fill(filler);
      array.set(old);
      return array;
    };
    this.#targets = grown(this.#targets, capacity * 6, NONE);
    this.#costs = grown(this.#costs, capacity * 6, 0);
    this.#ways = grown(this.#ways, capacity, 0);
    this.#pending = new Int32Array(capacity);
    this.#isPending = new Uint8Array(capacity);
    this.#spareTables = [];
    this.#tables.forEach(
      (table, slot) => (this.#tables[slot] = table && grown(table, capacity, UNREACHABLE)),
    );
  }
}
