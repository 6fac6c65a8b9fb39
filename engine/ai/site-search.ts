import { SOUTH_EAST } from '../map/lattice';
import type { BuildingType } from '../mod/rule-types';
import type { Game } from '../sim/game';
import { footprint } from '../sim/land/placement';
import type { Player } from '../sim/state';
import { Estimator } from './estimator';
import { Counter } from './features';
import type { Patches } from './patches';
import { type Plot, PlotFinder } from './plot-finder';
import type { SiteQuery, SiteTerm } from './queries';
import { planRoad } from './road-planning';

/** The search ends once this many sites have been weighed in full, road included. */
const SHORTLIST = 6;
/** Of the plots in one patch, no more are listed than this, or one patch would fill the shortlist. */
const PLOTS_PER_PATCH = 2;
/** A patch whose typical count is under this share of what a term demands is tried last. */
const ROUGHNESS = 0.5;

export interface Site {
  node: number;
  score: number;
  road: number[];
}

export interface WeighedSite extends Site {
  /** What each term added, by the name of its cell. */
  parts: { cell: string; value: number }[];
}

export type SiteLack = { lack: 'space' } | { lack: 'feature'; term: number } | { lack: 'road' };

/** Ranks the player's land roughly by patches, then weighs single plots in the best ones. Best first. */
export function findSites(
  game: Game,
  player: Player,
  patches: Patches,
  type: BuildingType,
  query: SiteQuery,
): WeighedSite[] | SiteLack {
  const finder = new PlotFinder(game, player.index, type, patches, query.near);
  const candidates = patches.heldBy(game, player.index).filter((patch) => finder.mayHavePlot(patch));
  if (candidates.length === 0) return { lack: 'space' };
  const counters = query.terms.map((term) => new Counter(game, player, term.feature, term.unclaimed));
  const estimators = query.terms.map(
    ({ reach }, term) => new Estimator(patches, counters[term], reach, term),
  );
  const { likely, scores, unlikely } = rankPatches(game, patches, candidates, query, estimators);
  const shortlist: WeighedSite[] = [];
  let lack = { lack: 'space' } as SiteLack;
  const search = (patch: number): void => {
    const enough = shortlist.length + (type.entry.size === 'mine' ? Infinity : PLOTS_PER_PATCH);
    for (const plot of finder.plotsIn(patch)) {
      const outcome = weighPlot(game, player, type, query, counters, plot);
      if (!('node' in outcome)) lack = lack.lack === 'road' ? lack : outcome;
      else if (shortlist.push(outcome) >= enough) return;
    }
  };
  while (likely.length > 0 && shortlist.length < SHORTLIST) search(takeBest(likely, scores));

  // Before it says that there is no site, it has to be sure.
  for (const patch of shortlist.length === 0 ? unlikely : []) {
    const term = query.terms.findIndex(
      ({ atLeast }, index) => atLeast > 0 && estimators[index].most(patch) < atLeast,
    );
    if (term < 0) search(patch);
    else if (lack.lack === 'space' && finder.plotsIn(patch).length > 0) {
      lack = { lack: 'feature', term };
    }
    if (shortlist.length > 0) break;
  }
  return shortlist.length > 0 ? shortlist.sort((a, b) => b.score - a.score) : lack;
}

const termScore = ({ weight, enough }: SiteTerm, count: number): number =>
  weight * Math.min(1, count / enough);

function distanceCost(game: Game, { near }: SiteQuery, node: number): number {
  return near ? near.weight * Math.ceil(game.lattice.distance(near.node, node) / near.spacing) : 0;
}

function rankPatches(
  game: Game,
  patches: Patches,
  candidates: number[],
  query: SiteQuery,
  estimators: Estimator[],
): { likely: number[]; scores: number[]; unlikely: number[] } {
  const { terms, near } = query;
  const likely: number[] = [];
  const scores: number[] = [];
  const unlikely: number[] = [];
  for (const patch of candidates) {
    const middle = patches.middleOf(patch);
    if (near && near.within < Infinity && game.lattice.distance(near.node, middle) > near.within + 3)
      continue;
    let score = -distanceCost(game, query, middle);
    let fallsShort = false;
    for (let index = 0; index < terms.length && !fallsShort; index++) {
      const term = terms[index];
      if (term.weight === 0 && term.atLeast === 0) continue;
      const count = estimators[index].typical(patch);
      score += termScore(term, count);
      fallsShort = count < term.atLeast * ROUGHNESS;
    }
    (fallsShort ? unlikely : likely).push(patch);
    if (!fallsShort) scores.push(score);
  }
  return { likely, scores, unlikely };
}

/** Most searches end after a few patches, so sorting them all would cost more. */
function takeBest(patches: number[], scores: number[]): number {
  let best = 0;
  for (let at = 1; at < scores.length; at++)
    if (scores[at] > scores[best] || (scores[at] === scores[best] && patches[at] < patches[best])) best = at;
  const patch = patches[best];
  patches[best] = patches[patches.length - 1];
  scores[best] = scores[scores.length - 1];
  patches.pop();
  scores.pop();
  return patch;
}

function weighPlot(
  game: Game,
  player: Player,
  type: BuildingType,
  query: SiteQuery,
  counters: Counter[],
  { node, waste }: Plot,
): WeighedSite | SiteLack {
  const door = game.lattice.neighbour(node, SOUTH_EAST);
  const values: number[] = [];
  for (let index = 0; index < query.terms.length; index++) {
    const term = query.terms[index];
    const counter = counters[index];
    const count = isWalkedTo(type, counter)
      ? countOnFoot(counter, term, door)
      : counter.around(node, term.reach);
    if (count < term.atLeast || count > term.atMost) return { lack: 'feature', term: index };
    values.push(termScore(term, count));
  }
  const road =
    type.entry.size === 'wall'
      ? []
      : planRoad(game, player, door, query.maxRoadSteps, footprint(game, type, node));
  if (!road) return { lack: 'road' };
  const parts = [
    { cell: 'distance', value: -distanceCost(game, query, node) },
    { cell: 'wasted space', value: -query.wasteCost * waste },
    ...values.map((value, index) => ({ cell: query.terms[index].cell ?? `term ${index + 1}`, value })),
    { cell: 'road', value: -query.roadStepCost * road.length },
  ];
  return { node, score: parts.reduce((sum, { value }) => sum + value, 0), road, parts };
}

/** The walk is slow to work out, so it is left out or cut short where that cannot change the outcome. */
function countOnFoot(counter: Counter, { reach, enough, atLeast, atMost }: SiteTerm, door: number): number {
  const most = counter.around(door, reach);
  if (most < atLeast) return most;
  return counter.onFoot(door, reach, most > atMost ? most : Math.min(most, Math.max(enough, atLeast)));
}

/** What the building's own worker has to walk to counts only where that walk is possible. */
function isWalkedTo({ recipes }: BuildingType, { sought }: Counter): boolean {
  for (const { works } of recipes)
    for (const work of works) if (work.walk && work.sought === sought) return true;
  return false;
}
