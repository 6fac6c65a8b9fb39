import { listed } from '../../util/words';
import { EARLIER } from './earlier-ai';
import { judgeChange } from './judge-change';
import { judgeFairness } from './judge-fairness';
import type { Judged } from './outcome';
import type { Plan } from './plan';
import type { PlayedGame } from './standings';
import { type Estimate, ERROR_RATE, LEAST_SAMPLES } from './statistics';
import { rulesPlayed } from './wording';

export interface Finding {
  answer: 'fair' | 'unfair' | 'better' | 'worse' | 'same' | 'unknown';
  /** Begins the sentence, which goes on to name the games and their rules. */
  claim: string;
  /** How the answer was reached, and how often that errs. */
  method: string;
  /** What was measured, as a share above or below 0. */
  effects: (Estimate & { name: string; measure: Judged })[];
  /** The starts that an unfair map treats worse or better, worst first. */
  slots?: number[];
}

export type Verdict = Omit<Finding, 'claim'> & { sentence: string; errorRate: number };

/** The answer to the plan's question, if it has one. `unplayed` counts the games that are still to come. */
export function verdictOf(plan: Plan, games: PlayedGame[], unplayed: number): Verdict | null {
  const { question } = plan;
  if (!question) return null;
  const pairs = pairsOf(games);
  const doubt = reasonToDoubt(
    plan,
    games,
    unplayed,
    question.kind === 'change' ? pairs.length : games.length,
  );
  const { claim, ...finding }: Finding = doubt
    ? { answer: 'unknown', effects: [], ...doubt }
    : question.kind === 'change'
      ? judgeChange(plan, question, pairs)
      : judgeFairness(plan.maps[0], games);
  const rules = rulesPlayed(plan, unplayed > 0 ? plan.games : games.length);
  return { ...finding, sentence: `${claim}, in ${rules}.`, errorRate: ERROR_RATE };
}

function pairsOf(games: PlayedGame[]): PlayedGame[][] {
  return games.flatMap((game, at) => (games.at(at + 1)?.seed === game.seed ? [[game, games[at + 1]]] : []));
}

function reasonToDoubt(
  plan: Plan,
  games: PlayedGame[],
  unplayed: number,
  trials: number,
): Pick<Finding, 'claim' | 'method'> | null {
  if (plan.maps.every(({ apart }) => apart === 'ships'))
    return {
      claim: `The games cannot tell: only ships or ferries, which Waystead lacks, join the players of ${listed(plan.maps.map(({ name }) => name))}`,
      method: 'The results show only how each start grows on its own shore.',
    };
  if (unplayed > 0)
    return {
      claim: 'No answer yet: until the last game any lead may be chance',
      method:
        'The answer waits for the last game, since stopping when it looks clear would make it wrong more often.',
    };
  // A fault of the earlier version is part of what the change is measured against.
  const fault = games
    .flatMap(({ version, played }) => (version === 0 ? played.scriptErrors : []))
    .find(({ file }) => !file.startsWith(`${EARLIER}/`));
  if (fault)
    return {
      claim: `The games cannot tell: a script failed at ${fault.file}:${fault.line}`,
      method: `An AI with a fault does not play as it is meant to. Mend it, and ask again: ${fault.message}`,
    };
  if (games.length < plan.games)
    return {
      claim: `The games cannot tell: ${plan.games - games.length} failed, which may skew the results`,
      method: 'The list of games gives the cause of each failure.',
    };
  if (trials >= LEAST_SAMPLES) return null;
  const least = LEAST_SAMPLES * (plan.question?.kind === 'change' ? 2 : 1);
  return {
    claim: 'Too few games to tell: chance decides too much',
    method: `It takes at least ${least} games.`,
  };
}
