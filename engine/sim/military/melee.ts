import { NONE } from '../../map/lattice';
import type { Measure } from '../../mod/compile/compile-war';
import { preyOf } from '../creatures/lairs';
import type { Game } from '../game';
import type { Unit } from '../state';
import { nodeOf } from '../units';
import { areEnemies, fightersOf, healthOf, healthPercent, placeOf } from './fighters';

/** A fight as one fighter sees it. Nobody remembers an opponent, so each turn looks anew. */
export interface Melee {
  here: number;
  /** Weakest first, as are the next two. */
  foes: Unit[];
  /** The foes that have a melee place left for it. */
  open: Unit[];
  /** The open foes that are next to it. */
  engaged: Unit[];
  /** Worst hurt first. */
  friends: Unit[];
  /** The nodes on which others stand, or are about to. */
  taken: number[];
}

/** Null if no enemy is in sight. */
export function lookAround(game: Game, unit: Unit): Melee | null {
  const { lattice, settings } = game;
  const here = nodeOf(game, unit);
  const stepsTo = (other: Unit): number => lattice.distance(here, nodeOf(game, other));
  // Those who fight over one place are drawn in from twice as far.
  const sightOf = (other: Unit): number => settings.war.SIGHT_STEPS * (other.site === unit.site ? 2 : 1);
  const near = fightersOf(game).filter((other) => other !== unit && stepsTo(other) <= sightOf(other));
  const enemies = near.filter((other) => areEnemies(game, unit.owner, other.owner));
  // A creature keeps to its lair's range, but hits back outside it too.
  const foes =
    unit.role === 'creature'
      ? [...new Set([...preyOf(game, unit.site), ...enemies.filter((other) => stepsTo(other) <= 1)])]
      : enemies;
  if (foes.length === 0) return null;

  const friends = near.filter((other) => !areEnemies(game, unit.owner, other.owner));
  const open = foes
    .sort((a, b) => healthOf(game, a) - healthOf(game, b))
    .filter((foe) => {
      const place = placeOf(game, foe);
      const rivals = friends.filter(
        ({ task, facing }) => facing === place && (task === 'fight' || task === 'step'),
      );
      return rivals.length < settings.war.MELEE_PLACES;
    });
  return {
    here,
    foes,
    open,
    engaged: open.filter((foe) => lattice.distance(here, placeOf(game, foe)) <= 1 && stepsTo(foe) <= 1),
    friends: friends.sort((a, b) => healthPercent(game, a) - healthPercent(game, b)),
    taken: near.map((other) => placeOf(game, other)),
  };
}

export function measure(game: Game, unit: Unit, melee: Melee): Record<Measure, number> {
  const { here, foes, open, engaged, friends } = melee;
  return {
    health: healthPercent(game, unit),
    foes: foes.length,
    engaged: engaged.length,
    open: open.length,
    foeSteps: Math.min(...foes.map((foe) => game.lattice.distance(here, nodeOf(game, foe)))),
    friends: friends.length,
    friendHealth: friends.length > 0 ? healthPercent(game, friends[0]) : 100,
  };
}

/** The way to the nearest free place at an open foe, with that foe. */
export function findPlace(
  game: Game,
  { here, open, taken }: Melee,
  passes: (node: number) => boolean,
): { path: number[]; foe: Unit } | null {
  if (open.length === 0) return null;
  const { lattice, search, settings } = game;
  const places = open.map((foe) => placeOf(game, foe));
  const foeBeside = (node: number): number => places.findIndex((place) => lattice.distance(node, place) <= 1);
  const isFree = (node: number): boolean => node === here || (passes(node) && !taken.includes(node));
  const reach = Math.min(...places.map((place) => lattice.distance(here, place))) + settings.war.SIGHT_STEPS;
  const spot = search.find(here, reach, (node) => foeBeside(node) !== NONE && isFree(node), passes);
  return spot === NONE ? null : { path: search.pathTo(spot), foe: open[foeBeside(spot)] };
}
