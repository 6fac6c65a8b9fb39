import { counted } from '../../util/words';
import type { Level, ScriptError } from '../match-types';
import {
  byMeasure,
  CURVE_STEPS,
  finalOf,
  type GameRecord,
  isPlayed,
  type Measure,
  type Outcome,
  type Played,
} from './outcome';
import { type Entrant, fixtureOf, fullRotation, gamesOf, type Plan, type Shard } from './plan';
import { type PlayedGame, type Standing, standingsBy } from './standings';
import { rounded } from './statistics';
import { type Verdict, verdictOf } from './verdict';
import { aiName, notesOnMaps, numberRuns, rulesPlayed } from './wording';

const RESULT_FORMAT = 1;
const MOST_BLOCKERS = 3;

type Player = Pick<Entrant, 'tribe' | 'ai'> & { name: string; player: number; level: Level };

export interface GameRow extends Partial<Pick<Played, 'gameSeconds' | 'hash' | 'decidedBy'>> {
  game: number;
  map: string;
  seed: number;
  winner: number | null;
  players: (Player & { slot: number } & Record<Measure, number> &
    Omit<Played['players'][number], 'curves'>)[];
  scriptErrors: ScriptError[];
  /** Why it could not be played. */
  error?: string;
}

export interface Stall {
  map: string;
  slot: number;
  tribe: string;
  /** The games in which it stalled, of `of`. */
  games: number[];
  of: number;
  /** The commonest first. */
  blockers: { text: string; count: number }[];
}

/** What `waystead tournament --json` prints. It depends on nothing but the plan and its games. */
export interface Results {
  format: number;
  title: string;
  rules: string;
  verdict: Verdict | null;
  /** What a reader should know before trusting the numbers. */
  notes: string[];
  missing: number[];
  duplicated: number[];
  /** The times of the points of every curve. */
  curveMinutes: number[];
  bySlot: (Standing & { slot: number })[];
  byPlayer: (Standing & Player)[];
  byTribe: (Standing & { tribe: string })[];
  byAi: (Standing & { ai: string; level: Level })[];
  byMap: { name: string; bySlot: Results['bySlot'] }[];
  stalls: Stall[];
  games: GameRow[];
}

/** In the plan's order, and each game once. A game that was played counts before a failed try at it. */
function outcomesOf(records: GameRecord[]): [number, Outcome][] {
  const sorted = records.toSorted(
    (a, b) => a.game - b.game || Number(isPlayed(a.outcome)) - Number(isPlayed(b.outcome)),
  );
  return [...new Map(sorted.map(({ game, outcome }) => [game, outcome]))];
}

export const playedGames = (plan: Plan, records: GameRecord[]): PlayedGame[] =>
  outcomesOf(records).flatMap(([game, played]) =>
    isPlayed(played) ? [{ game, played, ...fixtureOf(plan, game) }] : [],
  );

/** With a shard, only its games are looked at. */
export function resultsOf(plan: Plan, allRecords: GameRecord[], shard?: Shard): Results {
  const expected = new Set(gamesOf(plan, shard));
  const records = allRecords.filter(({ game }) => expected.has(game));
  const outcomes = new Map(outcomesOf(records));
  const games = playedGames(plan, records);
  const numbers = records.map(({ game }) => game).sort((a, b) => a - b);
  const missing = [...expected].filter((game) => !outcomes.has(game));
  const duplicated = [...new Set(numbers.filter((game, at) => numbers[at - 1] === game))];
  const bySlot = (among: PlayedGame[]): Results['bySlot'] =>
    standingsBy(among, ({ seats }, seat) => {
      const slot = seats[seat].start + 1;
      return { slot, name: `Start ${slot}` };
    }).sort((a, b) => a.slot - b.slot);
  const tribes = plan.lineUps.flat().map(({ tribe }) => tribe);
  const rows = [...outcomes].map(([game, outcome]) => rowOf(plan, game, outcome));
  return {
    format: RESULT_FORMAT,
    title: plan.title,
    rules: rulesPlayed(plan, games.length),
    verdict: verdictOf(plan, games, plan.games - outcomes.size),
    notes: notesOn(plan, rows, missing, duplicated, records, outcomes),
    missing,
    duplicated,
    curveMinutes: Array.from({ length: CURVE_STEPS + 1 }, (_, at) =>
      rounded((plan.minutes * at) / CURVE_STEPS, 2),
    ),
    bySlot: bySlot(games),
    byPlayer: standingsBy(games, (game, seat) => playerOf(plan, game, seat)).sort(
      (a, b) => a.player - b.player,
    ),
    byTribe: standingsBy(games, (game, seat) => {
      const { tribe } = entrantOf(plan, game, seat);
      return { tribe, name: plan.names.tribes[tribe] + versionMark(game) };
    }).sort((a, b) => tribes.indexOf(a.tribe) - tribes.indexOf(b.tribe)),
    byAi: standingsBy(games, (game, seat) => {
      const entrant = entrantOf(plan, game, seat);
      return { ai: entrant.ai, level: entrant.level, name: aiName(plan, entrant) + versionMark(game) };
    }),
    byMap: plan.maps.map(({ name }, index) => ({
      name,
      bySlot: bySlot(games.filter(({ map }) => map === index)),
    })),
    stalls: stallsOf(plan, games),
    games: rows,
  };
}

const entrantOf = (plan: Plan, { lineUp, entrants }: PlayedGame, seat: number): Entrant =>
  plan.lineUps[lineUp][entrants[seat]];

const versionMark = ({ version }: PlayedGame): string => (version > 0 ? ', before' : '');

/** Players count from 1, on through all line-ups. */
function playerOf(plan: Plan, game: PlayedGame, seat: number): Player {
  const entrant = entrantOf(plan, game, seat);
  const { tribe, ai, level } = entrant;
  const player = plan.lineUps.slice(0, game.lineUp).flat().length + game.entrants[seat] + 1;
  const name = `${plan.names.tribes[tribe]}, ${aiName(plan, entrant)}${versionMark(game)}`;
  return { player, name, tribe, ai, level };
}

function rowOf(plan: Plan, game: number, played: Outcome): GameRow {
  const fixture = fixtureOf(plan, game);
  const head = { game, map: plan.maps[fixture.map].name, seed: fixture.seed };
  if (!isPlayed(played)) return { ...head, winner: null, players: [], scriptErrors: [], error: played.error };
  const { winner, decidedBy, gameSeconds, hash, scriptErrors } = played;
  const players = played.players.map(({ won, defeated, stalled, blockers }, seat) => ({
    slot: fixture.seats[seat].start + 1,
    ...playerOf(plan, { game, played, ...fixture }, seat),
    ...byMeasure((measure) => finalOf(played, seat, measure)),
    won,
    defeated,
    stalled,
    blockers,
  }));
  return { ...head, winner, decidedBy, gameSeconds, hash, players, scriptErrors };
}

function stallsOf(plan: Plan, games: PlayedGame[]): Stall[] {
  const stalls = new Map<string, Stall>();
  for (const { game, map, seats, played } of games) {
    for (const [seat, { start, tribe }] of seats.entries()) {
      const key = [map, start, tribe].join();
      const place = { map: plan.maps[map].name, slot: start + 1, tribe: plan.names.tribes[tribe] };
      const stall = stalls.get(key) ?? { ...place, games: [], of: 0, blockers: [] };
      stalls.set(key, stall);
      stall.of++;
      if (!played.players[seat].stalled) continue;
      stall.games.push(game);
      for (const text of new Set(played.players[seat].blockers)) {
        const known = stall.blockers.find((blocker) => blocker.text === text);
        if (known) known.count++;
        else stall.blockers.push({ text, count: 1 });
      }
    }
  }
  return [...stalls.values()]
    .filter((stall) => stall.games.length > 0)
    .map((stall) => ({
      ...stall,
      blockers: stall.blockers.sort((a, b) => b.count - a.count).slice(0, MOST_BLOCKERS),
    }))
    .sort((a, b) => b.games.length - a.games.length);
}

function notesOn(
  plan: Plan,
  rows: GameRow[],
  missing: number[],
  duplicated: number[],
  records: GameRecord[],
  counting: Map<number, Outcome>,
): string[] {
  const about = (games: number[], what: string): string[] =>
    games.length > 0 ? [`${counted(games.length, 'game')} ${what}: ${numberRuns(games)}.`] : [];
  const where = (holds: (row: GameRow) => boolean): number[] => rows.filter(holds).map(({ game }) => game);
  const differing = new Set(
    records
      .filter(
        ({ game, outcome }) => isPlayed(outcome) && outcome.hash !== (counting.get(game) as Played).hash,
      )
      .map(({ game }) => game),
  );
  const rotation = fullRotation(
    plan.maps.map(({ starts }) => starts.length),
    plan.lineUps.map(({ length }) => length),
  );
  return [
    ...about(missing, 'missing'),
    ...about(duplicated, 'found more than once, and counted once'),
    ...about(
      where(({ game }) => differing.has(game)),
      'ended differently when played twice',
    ),
    ...about(
      where(({ error }) => error !== undefined),
      'failed and left out',
    ),
    ...about(
      where(({ scriptErrors }) => scriptErrors.length > 0),
      'with script errors',
    ),
    ...(plan.question === null && plan.games % rotation !== 0
      ? [`The players did not have each start equally often; that takes a multiple of ${rotation} games.`]
      : []),
    ...notesOnMaps(plan),
  ];
}
