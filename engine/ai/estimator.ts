import { discSize, NONE } from '../map/lattice';
import { type Counter, countWithin } from './features';
import { PATCH_SIDE, type Patches } from './patches';

/** How much of a feature is in reach of a patch's nodes. */
export class Estimator {
  readonly #patches: Patches;
  readonly #counter: Counter;
  readonly #reach: number;
  /** By patch: one more than it holds, once it is counted. For a feature on few nodes: how many are in reach. */
  readonly #sums: Int32Array;
  /** In patches: a square of about the area of the reach, and how much of it the reach covers. */
  readonly #radius: number;
  readonly #share: number;
  #tallied = 0;

  /** It works in the patches' sheet of the given number. */
  constructor(patches: Patches, counter: Counter, reach: number, sheet: number) {
    this.#patches = patches;
    this.#counter = counter;
    this.#reach = reach;
    this.#sums = patches.sheet(sheet);
    this.#radius = Math.max(reach > 1 ? 1 : 0, Math.round((reach * 0.87 - PATCH_SIDE / 2) / PATCH_SIDE));
    const side = (2 * this.#radius + 1) * PATCH_SIDE;
    this.#share = reach > PATCH_SIDE ? Math.min(1, discSize(reach) / (side * side)) : 1;
  }

  typical(patch: number): number {
    const { nodes } = this.#counter;
    if (!nodes) return this.#sumOver(patch, this.#radius) * this.#share;
    for (; this.#tallied < nodes.length; this.#tallied++)
      this.#patches.tallyAround(nodes[this.#tallied], this.#reach, this.#sums);
    return this.#sums[patch];
  }

  /** No node of the patch has more, also from its flag or over a ragged seam. */
  most(patch: number): number {
    const reach = this.#reach;
    const { nodes } = this.#counter;
    const { lattice } = this.#patches;
    if (nodes) return countWithin(lattice, nodes, this.#patches.middleOf(patch), reach + PATCH_SIDE + 1);
    const seam = lattice.width % PATCH_SIDE || lattice.height % PATCH_SIDE ? 1 : 0;
    return this.#sumOver(patch, Math.ceil((reach + 1) / PATCH_SIDE) + seam);
  }

  #sumOver(centre: number, radius: number): number {
    const patches = this.#patches;
    const { columns, rows } = patches;
    const sums = this.#sums;
    const row = (centre / columns) | 0;
    const column = centre - row * columns;
    const isInner = column >= radius && column + radius < columns && row >= radius && row + radius < rows;
    let total = 0;
    for (let y = row - radius; y <= row + radius; y++) {
      for (let x = column - radius; x <= column + radius; x++) {
        const patch = isInner ? y * columns + x : patches.at(x, y);
        if (patch === NONE) continue;
        if (sums[patch] === 0) sums[patch] = this.#count(patch) + 1;
        total += sums[patch] - 1;
      }
    }
    return total;
  }

  #count(patch: number): number {
    const { width, size } = this.#patches.lattice;
    const corner = this.#patches.cornerOf(patch);
    const length = Math.min(PATCH_SIDE, width - (corner % width));
    const end = Math.min(size, corner + PATCH_SIDE * width);
    let sum = 0;
    for (let first = corner; first < end; first += width) sum += this.#counter.along(first, first + length);
    return sum;
  }
}
