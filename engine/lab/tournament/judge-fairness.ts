import { landShare } from './outcome';
import type { PlanMap } from './plan';
import type { PlayedGame } from './standings';
import { ERROR_RATE, estimateMean } from './statistics';
import type { Finding } from './verdict';
import { percent } from './wording';

// No two starts are exactly equal, and enough games would prove that of any map. So size counts, not only certainty.
/** A start that is surely further than this from an even share of land makes a map unfair. */
const HARMLESS = 0.1;
/** A map is fair if every start is surely within this. */
const TOLERATED = 0.2;

const METHOD =
  `All starts have the same tribe and AI in a game, and are compared by their land at its end. ` +
  `A map whose starts are all within ${percent(HARMLESS)} of an even share is called unfair, or one with a start ` +
  `more than ${percent(TOLERATED)} off is called fair, at most ${percent(ERROR_RATE)} of the time.`;

export function judgeFairness({ starts, apart }: PlanMap, games: PlayedGame[]): Finding {
  // Each start is one more chance of a false alarm. Of two, one mirrors the other.
  const errorRate = ERROR_RATE / (starts.length === 2 ? 1 : starts.length);
  const effects = starts.map(({ slot }, seat) => ({
    name: `Start ${slot}`,
    slot,
    ...estimateMean(
      games.map(({ played }) => landShare(played, seat) * starts.length - 1),
      errorRate,
    ),
  }));
  const method = `${METHOD}${apart ? ' Not all players can reach each other here, so this says little about war.' : ''}`;
  const ranked = effects.toSorted((one, other) => one.mean - other.mean);
  const weak = ranked.filter(({ interval }) => interval[1] < -HARMLESS);
  const strong = ranked.filter(({ interval }) => interval[0] > HARMLESS).reverse();
  const named = weak.length > 0 ? weak : strong;
  if (named.length > 0) {
    const parts = named.map(({ slot, mean }) => `start ${slot} ends with ${percent(Math.abs(mean))}`);
    const side = weak.length > 0 ? 'less' : 'more';
    const claim = `Unfair: ${parts.join(` ${side}, and `)} ${side} land than an even share`;
    return { answer: 'unfair', claim, method, effects, slots: named.map(({ slot }) => slot) };
  }
  const widest = Math.max(...effects.flatMap(({ interval }) => interval.map(Math.abs)));
  if (widest <= TOLERATED) {
    const claim = `Fair: every start ends within ${Math.ceil(widest * 100)}% of an even share of land`;
    return { answer: 'fair', claim, method, effects };
  }
  const [{ slot, mean }] = ranked;
  const claim = `Too few games to tell: start ${slot} ends with ${percent(-mean)} less land than an even share, which may be chance`;
  return { answer: 'unknown', claim, method, effects };
}
