import { grouped } from '../../util/collections';
import type { Profile } from '../content';
import type { Problem } from './report';

/** Fewer read well enough one by one. */
const LEAST_ALIKE = 3;

export interface ProblemGroup {
  /** What they have in common, or the message of the only one. */
  message: string;
  problems: Problem[];
}

/** Ends a sentence that begins with "5 players". Undefined for a problem that is not of one start. */
function sharedFault({ kind, measure = '' }: Problem, { name, measures }: Profile): string | undefined {
  const needs = (): string => `${name} needs ${measures[measure].least}`;
  if (kind === 'no-start') return 'have no start';
  if (kind === 'no-headquarters') return 'have no room for a headquarters';
  if (kind === 'cramped') return `have too little building room, and ${needs()}`;
  if (kind === 'crowded') return `are too near an enemy, and ${needs()} steps`;
  if (kind === 'shortage')
    return `have too little ${measures[measure].name.toLowerCase()} in reach, and ${needs()}`;
  return undefined;
}

/** Gathers what many starts have alike, so that a list for 16 players stays short. */
export function groupProblems(problems: Problem[], profile: Profile): ProblemGroup[] {
  const keyOf = (problem: Problem): unknown => {
    const fault = sharedFault(problem, profile);
    return fault ? `${problem.severity} ${problem.measure} ${fault}` : problem;
  };
  return grouped(problems, keyOf).flatMap((alike) =>
    alike.length < LEAST_ALIKE
      ? alike.map((problem) => ({ message: problem.message, problems: [problem] }))
      : [{ message: `${alike.length} players ${sharedFault(alike[0], profile)}.`, problems: alike }],
  );
}
