import { meanOf, sumOf } from '../../util/numbers';
import { listed, percent } from '../../util/words';
import { finalOf, JUDGED, type Judged, shareOf } from './outcome';
import type { Plan } from './plan';
import type { PlayedGame } from './standings';
import { ERROR_RATE, estimateMean } from './statistics';
import type { Finding } from './verdict';
import { aiName, amountOf, rangeOf, signedPercent } from './wording';

type Change = Extract<Plan['question'], { kind: 'change' }>;

/** An effect that is surely smaller than this is no difference. */
const NEGLIGIBLE = 0.03;

/** How far the line-up's first player is above an even share in a duel. */
export const leadOf = (
  { played, entrants }: Pick<PlayedGame, 'played' | 'entrants'>,
  measure: Judged = 'land',
): number => 2 * shareOf(played, entrants.indexOf(0), measure) - 1;

const totalOf = ({ played }: PlayedGame, measure: Judged): number =>
  sumOf(played.players.map((_, seat) => finalOf(played, seat, measure)));

/** One number for each pair of games. A change that does nothing gives 0. */
const EFFECTS: Record<Change['measure'], (pair: PlayedGame[], measure: Judged) => number> = {
  duel: (pair, measure) => meanOf(pair.map((game) => leadOf(game, measure))),
  tribe: ([now, before], measure) => leadOf(now, measure) - leadOf(before, measure),
  growth(pair, measure) {
    const [now, before] = pair.map((game) => totalOf(game, measure));
    return (now - before) / Math.max(1, meanOf([now, before]));
  },
};

const SETUPS: Record<Change['measure'], string> = {
  duel: 'The changed AI plays the earlier one twice on each seed, with the same tribe and swapped starts. Land is measured against an even share.',
  tribe:
    'The changed tribe plays an unchanged one on each seed, once under each version. Land is measured against an even share.',
  growth:
    'The change touches every player, so each seed is played under both versions, and more buildings count as better.',
};

export function judgeChange(plan: Plan, { measure, baseline }: Change, pairs: PlayedGame[][]): Finding {
  // One measure decides, since a second would be a second chance of a false answer.
  const [main, other] = (measure === 'growth' ? JUDGED.toReversed() : JUDGED).map((judged) => {
    const values = pairs.map((pair) => EFFECTS[measure](pair, judged));
    return { values, effect: { name: `Change in ${judged}`, measure: judged, ...estimateMean(values) } };
  });
  const effects = [main.effect, other.effect];
  const { interval } = main.effect;
  const tribes = new Set(plan.lineUps.map(([{ tribe }]) => plan.names.tribes[tribe]));
  const subject = {
    duel: `${aiName(plan, plan.lineUps[0][0])} ends`,
    tribe: `${listed([...tribes])} end`,
    growth: 'the players end',
  }[measure];
  const method = `${SETUPS[measure]} A change that makes no difference is called better or worse at most ${percent(ERROR_RATE)} of the time.`;
  const [low, high] = other.effect.interval;
  const amounts = (low > NEGLIGIBLE || high < -NEGLIGIBLE ? effects : [main.effect]).map(
    (effect) => `${amountOf(effect.mean, effect.measure)} (${rangeOf(effect.interval, signedPercent)})`,
  );
  const size = `against ${baseline}, ${subject} with ${listed(amounts)}`;
  const finding = (answer: Finding['answer'], claim: string): Finding => ({ answer, claim, method, effects });
  // A start that conquers whoever has it makes every pair level, and hides any change.
  const isStartsWin = ([{ played: one }, { played: other }]: PlayedGame[]): boolean =>
    one.decidedBy === 'conquest' && other.decidedBy === 'conquest' && one.winner === other.winner;
  if (measure !== 'growth' && pairs.every(isStartsWin))
    return finding(
      'unknown',
      'The games cannot tell: in every pair the same start conquers, so try a fairer or larger map',
    );
  if ([...main.values, ...other.values].every((value) => Math.abs(value) < 1e-9))
    return finding('same', `No difference: against ${baseline}, every pair of games ends level`);
  if (interval.every((end) => Math.abs(end) < NEGLIGIBLE))
    return finding('same', `No difference in ${main.effect.measure} to speak of: ${size}`);
  if (interval[0] > 0) return finding('better', `It helped: ${size}`);
  if (interval[1] < 0) return finding('worse', `It hurt: ${size}`);
  return finding('unknown', `Too few games to tell: ${size}`);
}
