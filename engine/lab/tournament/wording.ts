import { counted, listed, percent } from '../../util/words';
import type { Judged } from './outcome';
import type { Entrant, Plan } from './plan';
import type { Interval } from './statistics';

const finePercent = (share: number): string => `${(share * 100).toFixed(1)}%`;

export const signedPercent = (share: number): string =>
  `${share < 0 ? '−' : '+'}${finePercent(Math.abs(share))}`;

/** Such as "3.1% fewer buildings". */
export const amountOf = (share: number, measure: Judged, format = finePercent): string =>
  `${format(Math.abs(share))} ${share >= 0 ? 'more' : measure === 'land' ? 'less' : 'fewer'} ${measure}`;

export const rangeOf = ([low, high]: Interval, format = percent): string =>
  `${format(low)} to ${format(high)}`;

export const aiName = ({ names }: Plan, { ai, level }: Entrant): string =>
  `${names.ais[ai]}${level === 'hard' ? '' : ` (${level})`}`;

export function rulesPlayed({ minutes, mods, start, router }: Plan, games: number): string {
  const extras = [
    ...mods,
    ...(start === 'nomad' ? ['nomad starts'] : []),
    ...(router === 'table' ? [] : [`the ${router} router`]),
  ];
  const rules = `Waystead’s rules${extras.length > 0 ? ` with ${listed(extras)}` : ''}`;
  return `${counted(games, 'AI game')} of ${counted(minutes, 'minute')} under ${rules}`;
}

/** Such as "1–3, 7". */
export function numberRuns(sorted: number[]): string {
  const firsts = sorted.filter((number, at) => sorted[at - 1] !== number - 1);
  const lasts = sorted.filter((number, at) => sorted[at + 1] !== number + 1);
  return firsts.map((first, at) => (first === lasts[at] ? first : `${first}–${lasts[at]}`)).join(', ');
}

/** Known before the first game, and worth telling then. */
export const notesOnMaps = ({ maps }: Plan): string[] =>
  maps.flatMap(({ name, apart }) =>
    apart ? `On ${name}, not all players can meet${apart === 'ships' ? ' without ships' : ''}.` : [],
  );
