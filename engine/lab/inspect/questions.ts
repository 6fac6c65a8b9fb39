import type { Game } from '../../sim/game';
import { inspectPlace } from './place';
import { planFor } from './plans';
import { inspectEconomy, inspectRealm } from './realm';
import { listSites } from './sites';

/** What can be asked of a running game. No answer changes it. */
const ANSWERS = {
  place: inspectPlace,
  plan: planFor,
  sites: listSites,
  realm: inspectRealm,
  economy: inspectEconomy,
};

export type Topic = keyof typeof ANSWERS;
export type Answer<About extends Topic> = ReturnType<(typeof ANSWERS)[About]>;
export type Details<About extends Topic> =
  Parameters<(typeof ANSWERS)[About]> extends [Game, ...infer Rest] ? Rest : never;

export interface Question {
  topic: Topic;
  details: unknown[];
}

export function answer(game: Game, { topic, details }: Question): unknown {
  return (ANSWERS[topic] as (game: Game, ...details: unknown[]) => unknown)(game, ...details);
}
