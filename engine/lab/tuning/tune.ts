import { InputError } from '../../map/input-error';
import { meanOf } from '../../util/numbers';
import { describeScriptError } from '../script-errors';
import { leadOf } from '../tournament/judge-change';
import { isPlayed, type Outcome, type Played } from '../tournament/outcome';
import { fixtureOf } from '../tournament/plan';
import { LEAST_SAMPLES, rounded } from '../tournament/statistics';
import type { PlayTasks, Task } from '../tournament/task';
import { CANDIDATE, type CellName, type CellValue, placeOf, valueAtPlace } from './cells';
import { CrossEntropy, POPULATION } from './cross-entropy';
import { type Check, type Duel, judgeTuning } from './judge-tuning';
import type { TuningStudy } from './tuning-study';

/** The part of the games that is kept back for the check. */
const CHECK_SHARE = 0.15;
/** A distance from balance takes more games to measure than a lead, since noise adds to it either way. */
const PAIRS_PER_CANDIDATE = { win: 1, balance: 2 };

export interface CellChange extends CellName {
  from: number;
  to: number;
}

/** What `waystead tune --json` prints. */
export interface Tuning extends Check {
  goal: TuningStudy['goal'];
  changes: CellChange[];
  /** For each generation: its candidates' mean lead in land, or distance from balance. */
  progress: number[];
}

/** How the plan's games are spent. A pair is one seed, played from both starts. */
export function budgetOf({ plan, goal }: TuningStudy): {
  generations: number;
  checkPairs: number;
  games: number;
} {
  // Balance is checked with the old values too.
  const gamesPerCheck = goal === 'win' ? 2 : 4;
  const perGeneration = POPULATION * PAIRS_PER_CANDIDATE[goal] * 2;
  const kept = Math.max(LEAST_SAMPLES * gamesPerCheck, plan.games * CHECK_SHARE);
  const generations = Math.max(1, Math.floor((plan.games - kept) / perGeneration));
  const searched = generations * perGeneration;
  const checkPairs = Math.max(LEAST_SAMPLES, Math.floor((plan.games - searched) / gamesPerCheck));
  return { generations, checkPairs, games: searched + checkPairs * gamesPerCheck };
}

/** All candidates of a generation play the same seeds, and each generation, and then the check, new ones. */
export async function tune(
  study: TuningStudy,
  play: PlayTasks,
  onGeneration?: (progress: number[]) => void,
): Promise<Tuning> {
  const { plan, goal, cells } = study;
  const { generations, checkPairs } = budgetOf(study);
  const { ai } = plan.lineUps[0][0];
  const valuesAt = (places: number[]): CellValue[] =>
    cells.map((cell, at) => ({ ...cell, value: valueAtPlace(cell, places[at]) }));

  let usedPairs = 0;
  /** For each set of values, its duels, or the first fault in them. */
  async function playNextPairs(pairs: number, candidates: CellValue[][]): Promise<(Duel[] | string)[]> {
    const fixtures = Array.from({ length: 2 * pairs }, (_, at) => fixtureOf(plan, 2 * usedPairs + at + 1));
    usedPairs += pairs;
    const tasks = candidates.flatMap((values) =>
      fixtures.map((fixture): Task => {
        if (goal === 'balance') return { ...fixture, variant: { values } };
        const seats = fixture.seats.map((seat, at) =>
          fixture.entrants[at] === 0 ? { ...seat, ai: CANDIDATE } : seat,
        );
        return { ...fixture, seats, variant: { values, ai } };
      }),
    );
    const outcomes = await play(tasks);
    return candidates.map(() => {
      const own = outcomes.splice(0, fixtures.length);
      return (
        own.map(faultIn).find(Boolean) ??
        fixtures.map(({ entrants }, at) => duelOf(own[at] as Played, entrants))
      );
    });
  }
  const orFail = (duels: Duel[] | string): Duel[] => {
    if (typeof duels !== 'string') return duels;
    throw new InputError(`${cells[0].table}.csv`, `cannot be tuned, since its games fail: ${duels}`);
  };

  const search = new CrossEntropy(cells.map(placeOf), plan.seed);
  const progress: number[] = [];
  while (progress.length < generations) {
    const candidates = search.ask();
    const played = await playNextPairs(PAIRS_PER_CANDIDATE[goal], candidates.map(valuesAt));
    if (played.every((duels) => typeof duels === 'string')) orFail(played[0]);
    const scores = played.map((duels) => {
      if (typeof duels === 'string') return -Infinity;
      const lead = meanOf(duels.map((duel) => duel.lead));
      return goal === 'win' ? lead : -Math.abs(lead);
    });
    search.tell(candidates, scores);
    progress.push(rounded(meanOf(scores.filter(Number.isFinite)) * (goal === 'win' ? 1 : -1)));
    onGeneration?.(progress);
  }

  const values = valuesAt(search.mean);
  const changes = cells
    .map(({ table, row, column, value }, at) => ({ table, row, column, from: value, to: values[at].value }))
    .filter(({ from, to }) => from !== to);
  const [after, before] = (await playNextPairs(checkPairs, goal === 'win' ? [values] : [values, []])).map(
    orFail,
  );
  return { goal, changes, ...judgeTuning(plan, after, before), progress };
}

function faultIn(outcome: Outcome): string | undefined {
  if (!isPlayed(outcome)) return outcome.error;
  return outcome.scriptErrors.map(describeScriptError).at(0);
}

const duelOf = (played: Played, entrants: number[]): Duel => ({
  lead: leadOf({ played, entrants }),
  won: played.players[entrants.indexOf(0)].won,
});
