import { type Dice, roll } from '../../sim/random';
import type { SiteWorth, WorthParts } from './site-worth';

export interface Candidate {
  node: number;
  /** To get there and build. */
  turns: number;
}

export interface TownSite extends Candidate, WorthParts {
  /** Its worth, depreciated by its turns. */
  score: number;
}

export function depreciate(worth: number, turns: number, percent: number): number {
  for (let turn = 0; turn < turns; turn++) worth *= 1 - percent / 100;
  return worth;
}

/** Sums in a different order differ in their last digits, which must not decide a tie. */
const rounded = (value: number): number => Math.round(value * 1e6) / 1e6;

/**
 * The best few that `accepts` takes, each more than a plot from the others.
 * Ties go to the higher `v(1)`, then to the dice.
 */
export function rankSites(
  worth: SiteWorth,
  candidates: readonly Candidate[],
  count: number,
  dice: Dice,
  accepts: (node: number) => boolean,
): TownSite[] {
  const { DEPRECIATION_PERCENT, PLOT_SIDE } = worth.rules;
  const scored = candidates.map(({ node, turns }) => {
    const rating = worth.rate(node);
    const score = rounded(depreciate(rating.worth, turns, DEPRECIATION_PERCENT));
    return { node, turns, score, smallest: rounded(rating.smallest), luck: roll(dice, 2 ** 30) };
  });
  scored.sort((a, b) => b.score - a.score || b.smallest - a.smallest || b.luck - a.luck);
  const sites: TownSite[] = [];
  for (const { node, turns, score } of scored) {
    if (sites.length === count) break;
    const isApart = sites.every((site) => worth.view.lattice.distance(site.node, node) > PLOT_SIDE);
    if (isApart && accepts(node)) sites.push({ node, turns, score, ...worth.partsAt(node) });
  }
  return sites;
}
