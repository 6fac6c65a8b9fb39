import { finalOf, landShare } from './outcome';
import type { Plan } from './plan';
import type { PlayedGame } from './standings';
import { ERROR_RATE, estimateMean, meanOf, sumOf } from './statistics';
import type { Finding } from './verdict';
import { aiName, listed, percent, rangeOf, signedPercent } from './wording';

type Change = Extract<Plan['question'], { kind: 'change' }>;

/** An effect that is surely smaller than this is no difference. */
const NEGLIGIBLE = 0.03;

/** How far the line-up's first player is above an even share of land in a duel. */
export const leadOf = ({ played, entrants }: Pick<PlayedGame, 'played' | 'entrants'>): number =>
  2 * landShare(played, entrants.indexOf(0)) - 1;

const buildingsOf = ({ played }: PlayedGame): number =>
  sumOf(played.players.map((_, seat) => finalOf(played, seat, 'buildings')));

/** One number for each pair of games. A change that does nothing gives 0. */
const EFFECTS: Record<Change['measure'], (pair: PlayedGame[]) => number> = {
  duel: (pair) => meanOf(pair.map(leadOf)),
  tribe: ([now, before]) => leadOf(now) - leadOf(before),
  growth: (pair) =>
    (buildingsOf(pair[0]) - buildingsOf(pair[1])) / Math.max(1, meanOf(pair.map(buildingsOf))),
};

const SETUPS: Record<Change['measure'], string> = {
  duel: 'The changed AI plays the earlier one twice on each seed, with the same tribe and swapped starts. Land is measured against an even share.',
  tribe:
    'The changed tribe plays an unchanged one on each seed, once under each version. Land is measured against an even share.',
  growth:
    'The change touches every player, so each seed is played under both versions, and more buildings count as better.',
};

export function judgeChange(plan: Plan, { measure, baseline }: Change, pairs: PlayedGame[][]): Finding {
  const values = pairs.map(EFFECTS[measure]);
  const { mean, interval } = estimateMean(values);
  const tribes = new Set(plan.lineUps.map(([{ tribe }]) => plan.names.tribes[tribe]));
  const [subject, noun] = {
    duel: [`${aiName(plan, plan.lineUps[0][0])} ends`, 'land'],
    tribe: [`${listed([...tribes])} end`, 'land'],
    growth: ['the players end', 'buildings'],
  }[measure];
  const method = `${SETUPS[measure]} A change that makes no difference is called better or worse at most ${percent(ERROR_RATE)} of the time.`;
  const side = mean >= 0 ? 'more' : noun === 'land' ? 'less' : 'fewer';
  const amount = `${(Math.abs(mean) * 100).toFixed(1)}% ${side} ${noun}`;
  const size = `against ${baseline}, ${subject} with ${amount} (${rangeOf(interval, signedPercent)})`;
  const finding = (answer: Finding['answer'], claim: string): Finding => ({
    answer,
    claim,
    method,
    effects: [{ name: `Change in ${noun}`, mean, interval }],
  });
  // A start that conquers whoever has it makes every pair level, and hides any change.
  const isStartsWin = ([{ played: one }, { played: other }]: PlayedGame[]): boolean =>
    one.decidedBy === 'conquest' && other.decidedBy === 'conquest' && one.winner === other.winner;
  if (measure !== 'growth' && pairs.every(isStartsWin))
    return finding(
      'unknown',
      'The games cannot tell: in every pair the same start conquers, so try a fairer or larger map',
    );
  if (values.every((value) => Math.abs(value) < 1e-9))
    return finding('same', `No difference: against ${baseline}, every pair of games ends level`);
  if (interval[0] > 0) return finding('better', `It helped: ${size}`);
  if (interval[1] < 0) return finding('worse', `It hurt: ${size}`);
  if (interval.every((end) => Math.abs(end) < NEGLIGIBLE))
    return finding('same', `No difference to speak of: ${size}`);
  return finding('unknown', `Too few games to tell: ${size}`);
}
