import type { Inspection } from '../../script/decisions';
import type { Game } from '../../sim/game';
import type { Advice } from '../advisor/advice';
import type { Episode } from '../advisor/memory';
import type { Figures, Trend } from '../advisor/trends';
import type { DecisionFilter, FoundDecisions } from './decision-log';
import { type Area, type Field, searchField, worthField } from './fields';
import { inspectFighter } from './fighter';
import { inspectRoute, listJourneys } from './journeys';
import { inspectPlace } from './place';
import { planFor } from './plans';
import { inspectEconomy, inspectRealm } from './realm';
import { listSites } from './sites';
import { inspectSigns, inspectTraffic } from './traffic';
import { explainBuilding, explainDecision, type Watched } from './why';

export type { Watched };

const MAX_ALERTS = 200;

/** What can be asked of a running game. No answer changes it. */
const ANSWERS = {
  place: inspectPlace,
  plan: planFor,
  sites: listSites,
  realm: inspectRealm,
  economy: inspectEconomy,
  fighter: inspectFighter,
  searchMap: searchField,
  traffic: inspectTraffic,
  signs: inspectSigns,
  journeys: listJourneys,
  route: inspectRoute,
} satisfies Record<string, (game: Game, ...details: never[]) => unknown>;

/** These need the game's AIs or its past. */
const WATCHERS_ANSWERS = {
  advice: ({ records }: Watched, player: number): Advice[] => records.advisor.adviceFor(player),
  alerts: ({ records }: Watched, player: number): Episode[] =>
    records.alerts
      .filter((episode) => episode.player === player)
      .slice(-MAX_ALERTS)
      .reverse(),
  trend: ({ records }: Watched, player: number, ware: number): Trend => records.trends.of(player, ware),
  figures: ({ match, records }: Watched): Figures[] =>
    match.seats.map((_, player) => records.trends.figures(player)),
  agent: ({ match }: Watched, player: number): Inspection | null => match.inspect(player),
  worth: ({ match }: Watched, player: number, area: Area): Field => worthField(match, player, area),
  decisions: ({ records }: Watched, filter: DecisionFilter): FoundDecisions => records.log.find(filter),
  decision: explainDecision,
  why: explainBuilding,
};

type Answers = typeof ANSWERS & typeof WATCHERS_ANSWERS;

export type Topic = keyof Answers;
export type Answer<About extends Topic> = Awaited<ReturnType<Answers[About]>>;
export type Details<About extends Topic> =
  Parameters<Answers[About]> extends [unknown, ...infer Rest] ? Rest : never;

export interface Question {
  topic: Topic;
  details: unknown[];
}

/** A promise, if the answer takes a replay. */
export function answer(watched: Watched, { topic, details }: Question): unknown {
  const reply = { ...ANSWERS, ...WATCHERS_ANSWERS }[topic] as (...all: unknown[]) => unknown;
  return reply(topic in WATCHERS_ANSWERS ? watched : watched.match.game, ...details);
}
