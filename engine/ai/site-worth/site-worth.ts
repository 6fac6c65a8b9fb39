import { Footing, footingAt } from '../../map/build-space';
import type { MapView } from './map-view';
import { type Plot, Plots } from './plots';
import type { TownSize, WorthRules } from './worth-rules';

/** Why a site is worth what it is. */
export interface WorthParts {
  worth: number;
  /** Each value is the plots that a town of that size works, plus all bonuses. */
  sizes: { size: number; value: number; food: number; materials: number }[];
  /** By the name of its row; only those that apply. */
  bonuses: Record<string, number>;
}

/** `values` go by size. */
export function weighSizes(sizes: readonly TownSize[], values: ArrayLike<number>): number {
  let worth = 0;
  for (let index = 0; index < sizes.length; index++) worth += sizes[index].weight * values[index];
  return worth;
}

/** The worth of a town on any node of a view. It keeps what it has weighed, so call `forget` after a change. */
export class SiteWorth {
  readonly #plots: Plots;
  readonly #values: Float64Array;
  readonly #best: Float64Array;
  readonly #bonuses: Float64Array;

  constructor(
    readonly view: MapView,
    readonly rules: WorthRules,
  ) {
    this.#plots = new Plots(view, rules);
    this.#values = new Float64Array(rules.sizes.length);
    this.#best = new Float64Array(this.#plots.reach);
    this.#bonuses = new Float64Array(rules.bonuses.length);
  }

  /** Whether the ground could carry a town. */
  isSite(node: number): boolean {
    const { lattice, terrains, palette, isOpen } = this.view;
    return isOpen(node) && footingAt(lattice, terrains, palette, node) === Footing.building;
  }

  /** Takes the nodes that changed, and returns those whose worth may have. */
  forget(nodes: number[]): number[] {
    return this.#plots.forget(nodes);
  }

  worthAt(node: number): number {
    return this.#weigh(this.#plots.near(node));
  }

  /** With `v(1)`, which breaks ties. */
  rate(node: number): { worth: number; smallest: number } {
    return { worth: this.worthAt(node), smallest: this.#values[0] };
  }

  partsAt(node: number): WorthParts {
    const near = this.#plots.near(node);
    const worth = this.#weigh(near);
    const sizes = this.rules.sizes.map(({ size, plots, improvements: level }, index) => {
      const inReach = near.slice(0, plots).filter((plot) => plot !== null);
      const worked = inReach.sort((a, b) => b.values[level] - a.values[level]).slice(0, size);
      const total = (kind: 'food' | 'materials'): number =>
        worked.reduce((sum, plot) => sum + plot[kind][level], 0);
      return { size, value: this.#values[index], food: total('food'), materials: total('materials') };
    });
    const bonuses = this.rules.bonuses.map(({ name }, row) => [name, this.#bonuses[row]] as const);
    return { worth, sizes, bonuses: Object.fromEntries(bonuses.filter(([, bonus]) => bonus !== 0)) };
  }

  #weigh(near: (Plot | null)[]): number {
    const { sizes, bonuses } = this.rules;
    const gained = this.#bonuses.fill(0);
    for (const plot of near)
      if (plot) for (let row = 0; row < gained.length; row++) gained[row] += plot.counts[row];
    let bonus = 0;
    for (let row = 0; row < gained.length; row++) {
      gained[row] = bonuses[row].bonus * Math.min(1, gained[row] / bonuses[row].enough);
      bonus += gained[row];
    }
    for (let index = 0; index < sizes.length; index++)
      this.#values[index] = bonus + this.#sumOfBest(near, sizes[index]);
    return weighSizes(sizes, this.#values);
  }

  /** An insertion sort, which for so few is far quicker than the built-in one. */
  #sumOfBest(near: (Plot | null)[], { size, plots, improvements }: TownSize): number {
    const best = this.#best;
    for (let index = 0; index < plots; index++) {
      const value = near[index]?.values[improvements] ?? 0;
      let at = index;
      if (size < plots) for (; at > 0 && best[at - 1] < value; at--) best[at] = best[at - 1];
      best[at] = value;
    }
    let sum = 0;
    for (let index = 0; index < Math.min(size, plots); index++) sum += best[index];
    return sum;
  }
}
