import { Footing } from '../../map/build-space';
import { type StartFault, startFault } from '../../map/edit/starts';
import { NONE } from '../../map/lattice';
import type { Measure } from '../content';
import type { Reach } from './reach';
import type { Fix, Problem } from './report';
import type { Standings } from './scores';
import { planSupply } from './supply';
import type { Start, Survey } from './survey';

const HEADQUARTERS_RADIUS = 2;
/** Levelling this far around a start gives it room for a first town. */
const TOWN_RADIUS = 9;

const FAULTS: Record<StartFault, string> = {
  ground: 'the ground carries no buildings',
  objects: 'objects are in the way',
  slope: 'the ground is too steep',
  neighbour: 'another start is too near',
};

export function startProblems(survey: Survey, { starts: reports, reaches }: Standings): Problem[] {
  const { map, profile } = survey;
  if (map.starts.length === 0)
    return [{ kind: 'no-start', severity: 'error', message: 'The map has no start.' }];
  const unplaced = map.starts.flatMap((node, index): Problem[] => {
    const slot = index + 1;
    return node === NONE
      ? [{ kind: 'no-start', severity: 'error', slot, message: `Player ${slot} has no start.` }]
      : [];
  });
  const placed = survey.starts.flatMap((start, at) => [
    ...headquartersProblem(survey, start),
    ...Object.entries(profile.measures).flatMap(([id, rule]): Problem[] => {
      const amount = reports[at].parts[id];
      if (amount === null || amount >= rule.least) return [];
      return [
        { ...start, severity: 'warning', measure: id, ...shortage(survey, start, reaches[at], rule, amount) },
      ];
    }),
  ]);
  return [...unplaced, ...placed];
}

function headquartersProblem(survey: Survey, start: Start): Problem[] {
  const fault = startFault(survey.ground, survey.map.starts, start.slot - 1, start.node);
  if (!fault) return [];
  const message = `No headquarters fits at player ${start.slot}'s start: ${FAULTS[fault]}.`;
  const fix = fault === 'neighbour' ? undefined : levelling(survey, start.node, HEADQUARTERS_RADIUS);
  // Games clear and level a start themselves, but they do not make ground.
  const severity = fault === 'objects' || fault === 'slope' ? 'warning' : 'error';
  return [{ ...start, kind: 'no-headquarters', severity, message, fix }];
}

function shortage(
  survey: Survey,
  { slot, node }: Start,
  reach: Reach,
  rule: Measure,
  amount: number,
): Pick<Problem, 'kind' | 'message' | 'fix'> {
  const needs = `${survey.profile.name} needs ${rule.least}`;
  if (rule.counts === 'room') {
    const message = `Player ${slot}'s start is cramped: its building room is ${amount}, and ${needs}.`;
    return { kind: 'cramped', message, fix: levelling(survey, node, TOWN_RADIUS) };
  }
  if (rule.counts === 'enemy')
    return { kind: 'crowded', message: `Player ${slot} is ${amount} steps from an enemy, and ${needs}.` };
  const what = rule.name.toLowerCase();
  const has = amount === 0 ? `no ${what} in reach` : `too little ${what} in reach: ${amount}`;
  return {
    kind: 'shortage',
    message: `Player ${slot} has ${has}, and ${needs}.`,
    fix: planSupply(survey, reach, rule, Math.max(rule.half, rule.least) - amount),
  };
}

/** Nothing can be built on the closed rim of a map, however level it is. */
export function levelling({ lattice, ground }: Survey, node: number, radius: number): Fix | undefined {
  const isOnRim = (near: number): boolean =>
    ground.footings[near] === Footing.blocked && lattice.disc(near, 1).length < 7;
  if (lattice.disc(node, 1).some(isOnRim)) return undefined;
  return { kind: 'level', label: 'Level the ground', node, radius };
}
