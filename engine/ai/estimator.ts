import { discSize, NONE } from '../map/lattice';
import { type Counter, countWithin } from './features';
import { PATCH_SIDE, type Patches } from './patches';

/** How much of a feature is in reach of a patch's nodes. */
export class Estimator {
  readonly #patches: Patches;
  readonly #counter: Counter;
  readonly #reach: number;
  /** By patch: one more than it holds, once it is counted. */
  readonly #sums: Int32Array;

  /** It works in the patches' sheet of the given number. */
  constructor(patches: Patches, counter: Counter, reach: number, sheet: number) {
    this.#patches = patches;
    this.#counter = counter;
    this.#reach = reach;
    this.#sums = patches.sheet(sheet);
  }

  /** In a square of about the area of the reach. */
  typical(patch: number): number {
    const reach = this.#reach;
    if (this.#counter.nodes) return this.#within(this.#counter.nodes, patch, reach);
    const radius = Math.max(reach > 1 ? 1 : 0, Math.round((reach * 0.87 - PATCH_SIDE / 2) / PATCH_SIDE));
    const side = (2 * radius + 1) * PATCH_SIDE;
    const share = reach > PATCH_SIDE ? Math.min(1, discSize(reach) / (side * side)) : 1;
    return this.#sumOver(patch, radius) * share;
  }

  /** No node of the patch has more, also from its flag or over a ragged seam. */
  most(patch: number): number {
    const reach = this.#reach;
    if (this.#counter.nodes) return this.#within(this.#counter.nodes, patch, reach + PATCH_SIDE + 1);
    const { width, height } = this.#patches.lattice;
    const seam = width % PATCH_SIDE || height % PATCH_SIDE ? 1 : 0;
    return this.#sumOver(patch, Math.ceil((reach + 1) / PATCH_SIDE) + seam);
  }

  #within(nodes: number[], patch: number, steps: number): number {
    return countWithin(this.#patches.lattice, nodes, this.#patches.middleOf(patch), steps);
  }

  #sumOver(centre: number, radius: number): number {
    const patches = this.#patches;
    const sums = this.#sums;
    const column = centre % patches.columns;
    const row = (centre / patches.columns) | 0;
    let total = 0;
    for (let y = row - radius; y <= row + radius; y++) {
      for (let x = column - radius; x <= column + radius; x++) {
        const patch = patches.at(x, y);
        if (patch === NONE) continue;
        if (sums[patch] === 0) sums[patch] = this.#count(patch) + 1;
        total += sums[patch] - 1;
      }
    }
    return total;
  }

  #count(patch: number): number {
    let sum = 0;
    for (const node of this.#patches.nodesOf(patch)) sum += this.#counter.at(node);
    return sum;
  }
}
