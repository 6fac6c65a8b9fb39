import type { Game } from '../../sim/game';
import type { Advice } from '../advisor/advice';
import type { Advisor } from '../advisor/advisor';
import type { Trend } from '../advisor/trends';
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

/** These need the game's past. */
const ADVISOR_ANSWERS = {
  advice: (advisor: Advisor, player: number): Advice[] => advisor.adviceFor(player),
  trend: (advisor: Advisor, player: number, ware: number): Trend => advisor.trends.of(player, ware),
};

type Answers = typeof ANSWERS & typeof ADVISOR_ANSWERS;

export type Topic = keyof Answers;
export type Answer<About extends Topic> = ReturnType<Answers[About]>;
export type Details<About extends Topic> =
  Parameters<Answers[About]> extends [unknown, ...infer Rest] ? Rest : never;

export interface Question {
  topic: Topic;
  details: unknown[];
}

export function answer(game: Game, advisor: Advisor, { topic, details }: Question): unknown {
  const reply = { ...ANSWERS, ...ADVISOR_ANSWERS }[topic] as (...all: unknown[]) => unknown;
  return reply(topic in ADVISOR_ANSWERS ? advisor : game, ...details);
}
