import { percent } from '../../util/words';
import type { Plan } from '../tournament/plan';
import { type Estimate, estimateMean, type Interval, rounded, shareInterval } from '../tournament/statistics';
import { rangeOf, rulesPlayed, signedPercent } from '../tournament/wording';

/** One game, as the line-up's first player has it. */
export interface Duel {
  /** Above an even share of land. */
  lead: number;
  won: boolean;
}

export interface DuelRecord {
  wins: number;
  games: number;
  winRate: number;
  /** Of the win rate, at 95%. */
  interval: Interval;
  lead: Estimate;
}

export interface Check {
  /** The new values' games on seeds that the search never saw. */
  unseen: DuelRecord;
  /** For balance: the old values' games on the same seeds. */
  before?: DuelRecord;
  /** The lead in land that was won or, for balance, removed. */
  gain: Estimate;
  /** The gain is above 0 beyond chance. */
  confirmed: boolean;
  sentence: string;
}

const pairLeads = (duels: Duel[]): number[] =>
  duels.flatMap(({ lead }, at) => (at % 2 === 0 ? [(lead + duels[at + 1].lead) / 2] : []));

function recordOf(duels: Duel[]): DuelRecord {
  const wins = duels.filter(({ won }) => won).length;
  const winRate = wins / duels.length;
  const interval = shareInterval(winRate, duels.length / 2);
  return {
    wins,
    games: duels.length,
    winRate: rounded(winRate),
    interval,
    lead: estimateMean(pairLeads(duels)),
  };
}

/** Duels come in pairs on one seed. With `old`, the goal was balance. */
export function judgeTuning(plan: Plan, duels: Duel[], old?: Duel[]): Check {
  const unseen = recordOf(duels);
  const before = old && recordOf(old);
  const towardsEven = (record: DuelRecord, games: Duel[]): number[] =>
    pairLeads(games).map((lead) => lead * Math.sign(record.lead.mean));
  const left = towardsEven(unseen, duels);
  const gain = before
    ? estimateMean(towardsEven(before, old).map((lead, at) => lead - left[at]))
    : unseen.lead;
  const confirmed = gain.interval[0] > 0;
  const [one, other] = plan.lineUps[0].map(({ tribe }) => plan.names.tribes[tribe]);
  const facts = before
    ? `${one} win ${percent(unseen.winRate)} against ${other} with ${signedPercent(unseen.lead.mean)} land, where they won ${percent(before.winRate)} with ${signedPercent(before.lead.mean)}`
    : `the new values beat the old in ${percent(unseen.winRate)} of the games, with ${signedPercent(gain.mean)} land (${rangeOf(gain.interval, signedPercent)})`;
  const head = confirmed ? (before ? 'Closer to even' : 'Better') : 'No sure gain';
  const sentence = `${head}: on unseen seeds, ${facts}, in ${rulesPlayed(plan, duels.length)}.`;
  return { unseen, before, gain, confirmed, sentence };
}
