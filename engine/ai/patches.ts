import { type Lattice, NONE } from '../map/lattice';
import type { Game } from '../sim/game';

export const PATCH_SIDE = 4;

interface Held {
  patches: number[];
  isListed: Uint8Array;
  /** How many of the player's gains are in it. */
  gains: number;
}

/** The map in squares of a few nodes, on which a search can weigh a whole realm roughly and cheaply. */
export class Patches {
  readonly columns: number;
  readonly rows: number;
  readonly #nodes: (number[] | null)[];
  readonly #middles: Int32Array;
  /** By player. */
  readonly #held: Held[] = [];
  readonly #sheets: Int32Array[] = [];

  constructor(readonly lattice: Lattice) {
    this.columns = Math.ceil(lattice.width / PATCH_SIDE);
    this.rows = Math.ceil(lattice.height / PATCH_SIDE);
    this.#nodes = new Array<number[] | null>(this.columns * this.rows).fill(null);
    const middle = (index: number, side: number): number => Math.min((index + 0.5) * PATCH_SIDE, side - 1);
    this.#middles = Int32Array.from(this.#nodes, (_, patch) =>
      lattice.nodeAt(
        middle(patch % this.columns, lattice.width),
        middle((patch / this.columns) | 0, lattice.height),
      ),
    );
  }

  nodesOf(patch: number): readonly number[] {
    return (this.#nodes[patch] ??= this.#listNodes(patch));
  }

  /** Its first node. */
  cornerOf(patch: number): number {
    const row = (patch / this.columns) | 0;
    return (row * this.lattice.width + patch - row * this.columns) * PATCH_SIDE;
  }

  middleOf(patch: number): number {
    return this.#middles[patch];
  }

  /** Adds one, on a sheet, to each patch whose middle is within some steps of a node. */
  tallyAround(node: number, steps: number, sheet: Int32Array): void {
    const { lattice } = this;
    const radius = Math.ceil(steps / PATCH_SIDE);
    const left = ((lattice.x(node) / PATCH_SIDE) | 0) - radius;
    const top = ((lattice.y(node) / PATCH_SIDE) | 0) - radius;
    // Once round a map that wraps is enough.
    const right = left + Math.min(2 * radius + 1, lattice.wrapX ? this.columns : Infinity);
    const bottom = top + Math.min(2 * radius + 1, lattice.wrapY ? this.rows : Infinity);
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const patch = this.at(x, y);
        if (patch !== NONE && lattice.distance(node, this.#middles[patch]) <= steps) sheet[patch]++;
      }
    }
  }

  /** NONE past an edge that does not wrap. */
  at(column: number, row: number): number {
    const x = wrapped(column, this.columns, this.lattice.wrapX);
    const y = wrapped(row, this.rows, this.lattice.wrapY);
    return x === NONE || y === NONE ? NONE : y * this.columns + x;
  }

  /** Zeros by patch, to work in until the sheet of that number is asked for again. */
  sheet(number: number): Int32Array {
    while (this.#sheets.length <= number) this.#sheets.push(new Int32Array(this.columns * this.rows));
    return this.#sheets[number].fill(0);
  }

  /** In map order, the patches in which a player holds land, and maybe some that it has lost. */
  heldBy({ holdings }: Game, player: number): readonly number[] {
    const gains = holdings.gains[player];
    const held = (this.#held[player] ??= {
      patches: [],
      isListed: new Uint8Array(this.#nodes.length),
      gains: 0,
    });
    const { patches, isListed } = held;
    for (; held.gains < gains.length; held.gains++) {
      const patch = this.#patchOf(gains[held.gains]);
      if (isListed[patch] === 1) continue;
      isListed[patch] = 1;
      let at = patches.length;
      for (; at > 0 && patches[at - 1] > patch; at--) patches[at] = patches[at - 1];
      patches[at] = patch;
    }
    return patches;
  }

  #patchOf(node: number): number {
    return this.at((this.lattice.x(node) / PATCH_SIDE) | 0, (this.lattice.y(node) / PATCH_SIDE) | 0);
  }

  #listNodes(patch: number): number[] {
    const { width, height } = this.lattice;
    const left = (patch % this.columns) * PATCH_SIDE;
    const top = ((patch / this.columns) | 0) * PATCH_SIDE;
    const nodes: number[] = [];
    for (let y = top; y < Math.min(top + PATCH_SIDE, height); y++) {
      for (let x = left; x < Math.min(left + PATCH_SIDE, width); x++) nodes.push(y * width + x);
    }
    return nodes;
  }
}

export function wrapped(index: number, size: number, wraps: boolean): number {
  if (index >= 0 && index < size) return index;
  return wraps ? ((index % size) + size) % size : NONE;
}
