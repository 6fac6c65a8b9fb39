import { z } from 'zod';
import { ROUTER_NAMES } from '../../sim/state';
import { LEVELS, MAX_PLAYERS, type Seat, STARTS } from '../match-types';
import { MAX_GAMES, MAX_LINE_UPS, MAX_MAPS } from './limits';

const entrantSchema = z.object({
  tribe: z.string(),
  ai: z.string(),
  level: z.enum(LEVELS),
  team: z.int().optional(),
  // Checked as a command, when the game starts.
  orders: z.custom<Seat['orders']>().optional(),
});

const planMapSchema = z.object({
  name: z.string(),
  width: z.int().min(1).max(1024),
  height: z.int().min(1).max(1024),
  starts: z
    .array(z.object({ slot: z.int().min(1), node: z.int() }))
    .min(1)
    .max(MAX_PLAYERS),
  /** Why some of its starts cannot meet: they would need ships, or nothing joins them. */
  apart: z.enum(['ships', 'wholly']).nullable(),
});

/**
 * What a change is judged by. `duel`: the changed AI meets its earlier self, twice on each seed with swapped starts.
 * Otherwise each game is played under both versions, for the land of one `tribe`, or everybody's `growth`.
 */
const changeSchema = z.object({
  kind: z.literal('change'),
  measure: z.enum(['duel', 'tribe', 'growth']),
  baseline: z.string(),
});

/** With its sources, a plan fixes every game. */
export const planSchema = z.object({
  title: z.string(),
  question: z.union([z.object({ kind: z.literal('fairness') }), changeSchema]).nullable(),
  maps: z.array(planMapSchema).min(1).max(MAX_MAPS),
  /** On a map with fewer starts, the first of a line-up play. */
  lineUps: z.array(z.array(entrantSchema).min(1).max(MAX_PLAYERS)).min(1).max(MAX_LINE_UPS),
  games: z.int().min(1).max(MAX_GAMES),
  seed: z.int().min(0),
  minutes: z.number().positive(),
  start: z.enum(STARTS),
  router: z.enum(ROUTER_NAMES),
  /** The names of the mods on top of the shipped ones. */
  mods: z.array(z.string()),
  names: z.object({ tribes: z.record(z.string(), z.string()), ais: z.record(z.string(), z.string()) }),
});

export type Plan = z.output<typeof planSchema>;
export type PlanMap = Plan['maps'][number];
export type Entrant = Plan['lineUps'][number][number];
export type GameRules = Pick<Plan, 'seed' | 'minutes' | 'start' | 'router'>;

/** One game of a plan. All indices count from 0. */
export interface Fixture {
  map: number;
  /** 1 for the mods before a change. */
  version: number;
  seed: number;
  lineUp: number;
  /** By seat: who of the line-up sits there. */
  entrants: number[];
  seats: Seat[];
}

/** `index` counts from 1. */
export interface Shard {
  index: number;
  count: number;
}

/** Games count from 1. */
export function gamesOf({ games }: Plan, { index, count }: Shard = { index: 1, count: 1 }): number[] {
  return Array.from({ length: games }, (_, at) => at + 1).filter((game) => (game - 1) % count === index - 1);
}

/**
 * Maps and line-ups take turns, and seats move on with each round, so that a tournament that was cut short is still
 * mixed well. Only the two games of a pair share a seed: all others are independent, as the statistics assume.
 */
export function fixtureOf(plan: Pick<Plan, 'question' | 'maps' | 'lineUps' | 'seed'>, game: number): Fixture {
  const measure = plan.question?.kind === 'change' ? plan.question.measure : null;
  const [trial, side] = measure ? [(game - 1) >> 1, (game - 1) & 1] : [game - 1, 0];
  const map = trial % plan.maps.length;
  const lineUp = Math.floor(trial / plan.maps.length) % plan.lineUps.length;
  const round = Math.floor(trial / (plan.maps.length * plan.lineUps.length));
  const starts = plan.maps[map].starts.slice(0, plan.lineUps[lineUp].length);
  const entrants = starts.map((_, seat) => (seat + (measure === 'duel' ? side : round)) % starts.length);
  const seats = entrants.map((entrant, seat): Seat => {
    const { team = seat + 1, ...choices } = plan.lineUps[lineUp][entrant];
    return { start: starts[seat].slot - 1, ...choices, team };
  });
  return { map, version: measure === 'duel' ? 0 : side, seed: plan.seed + trial, lineUp, entrants, seats };
}

/** The fewest games in which every player has had every start equally often. */
export function fullRotation(startCounts: number[], lineUpSizes: number[]): number {
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  const seatCounts = startCounts.flatMap((starts) => lineUpSizes.map((size) => Math.min(starts, size)));
  return seatCounts.length * seatCounts.reduce((all, count) => (all * count) / divisor(all, count), 1);
}
