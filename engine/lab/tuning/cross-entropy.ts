import { randomOf } from '../../map/chance';
import { clamp, sumOf } from '../../util/numbers';

/** Candidates in a generation. */
export const POPULATION = 12;
const SPREAD = { first: 0.2, least: 0.03, most: 0.3 };
/** One generation's ranking is noisy, so it moves the distribution only part of the way. */
const PACE = { mean: 0.8, spread: 0.25 };

/** The better half counts, the best most, as in CMA-ES. */
const WEIGHTS = Array.from({ length: POPULATION }, (_, rank) =>
  Math.max(0, Math.log((POPULATION + 1) / 2 / (rank + 1))),
).map((weight, _, all) => weight / sumOf(all));

/**
 * The cross-entropy method in the unit cube, for noisy scores. Only ranks count, so one freak game cannot throw it,
 * and its answer is the middle of its distribution, never the luckiest candidate.
 */
export class CrossEntropy {
  #spread: number[];
  readonly #random: () => number;

  constructor(
    public mean: number[],
    seed: number,
  ) {
    this.#spread = mean.map(() => SPREAD.first);
    this.#random = randomOf(seed, 0);
  }

  /** In mirrored pairs, so that a dimension without effect does not drift. */
  ask(): number[][] {
    return Array.from({ length: POPULATION / 2 }, () => {
      const step = this.#spread.map((spread) => spread * this.#normal());
      return [1, -1].map((side) => this.mean.map((mean, at) => clamp(mean + side * step[at], 0, 1)));
    }).flat();
  }

  /** Higher scores are better. Equal ones share their ranks' weights. */
  tell(candidates: number[][], scores: number[]): void {
    if (scores.every((score) => score === scores[0])) {
      this.#spread = this.#spread.map((spread) => Math.min(spread / (1 - PACE.spread), SPREAD.most));
      return;
    }
    const weights = scores.map((score) => {
      const better = scores.filter((other) => other > score).length;
      const equal = scores.filter((other) => other === score).length;
      return sumOf(WEIGHTS.slice(better, better + equal)) / equal;
    });
    const weighted = (valueOf: (candidate: number[]) => number): number =>
      sumOf(candidates.map((candidate, index) => weights[index] * valueOf(candidate)));
    // Measured from the old mean, the spread stays wide along a slope and narrows only at the top.
    this.#spread = this.#spread.map((spread, at) => {
      const variance = weighted((candidate) => (candidate[at] - this.mean[at]) ** 2);
      return clamp(
        Math.sqrt(spread ** 2 + PACE.spread * (variance - spread ** 2)),
        SPREAD.least,
        SPREAD.most,
      );
    });
    this.mean = this.mean.map(
      (mean, at) => mean + PACE.mean * (weighted((candidate) => candidate[at]) - mean),
    );
  }

  #normal(): number {
    return Math.sqrt(-2 * Math.log(1 - this.#random())) * Math.cos(2 * Math.PI * this.#random());
  }
}
