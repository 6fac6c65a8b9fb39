import { listed, percent } from '../../util/words';
import { JUDGED, shareOf } from './outcome';
import type { PlanMap } from './plan';
import type { PlayedGame } from './standings';
import { ERROR_RATE, estimateAcross } from './statistics';
import type { Finding } from './verdict';
import { amountOf } from './wording';

// No two starts are exactly equal, and enough games would prove that of any map. So size counts, not only certainty.
/** A start that is surely further than this from an even share makes a map unfair. */
const HARMLESS = 0.1;
/** A map is fair if every start is surely within this. */
const TOLERATED = 0.2;

const METHOD =
  `All starts have the same tribe and AI in a game, and are compared by their land and buildings at its end. ` +
  `Unfair means that one is surely more than ${percent(HARMLESS)} off an even share, and fair that all are surely ` +
  `within ${percent(TOLERATED)}. Such an answer is wrong at most ${percent(ERROR_RATE)} of the time.`;

export function judgeFairness({ starts, apart }: PlanMap, games: PlayedGame[]): Finding {
  // Each start and measure is one more chance of a false alarm. Of two starts, one mirrors the other.
  const errorRate = ERROR_RATE / JUDGED.length / (starts.length === 2 ? 1 : starts.length);
  const byTribe = [...new Set(games.map(({ lineUp }) => lineUp))].map((lineUp) =>
    games.filter((game) => game.lineUp === lineUp),
  );
  const effects = starts.flatMap(({ slot }, seat) =>
    JUDGED.map((measure) => {
      const leadIn = ({ played }: PlayedGame): number => shareOf(played, seat, measure) * starts.length - 1;
      const leads = byTribe.map((own) => own.map(leadIn));
      return { name: `Start ${slot}, ${measure}`, slot, measure, ...estimateAcross(leads, errorRate) };
    }),
  );
  const method = `${METHOD}${apart ? ' Not all players can reach each other here, so this says little about war.' : ''}`;
  const describe = ({ slot, measure, mean }: (typeof effects)[number]): string =>
    `start ${slot} ends with ${amountOf(mean, measure, percent)}`;

  const ranked = effects.toSorted((one, other) => one.mean - other.mean);
  const weak = ranked.filter(({ interval }) => interval[1] < -HARMLESS);
  const strong = ranked.filter(({ interval }) => interval[0] > HARMLESS).reverse();
  const named = (weak.length > 0 ? weak : strong).filter(
    ({ slot }, at, all) => all.findIndex((other) => other.slot === slot) === at,
  );
  if (named.length > 0) {
    const suspect = weak.length > 0 ? '' : `, and start ${ranked[0].slot} seems the weakest`;
    const claim = `Unfair: ${listed(named.map(describe))} than an even share${suspect}`;
    return { answer: 'unfair', claim, method, effects, slots: named.map(({ slot }) => slot) };
  }
  const widest = Math.max(...effects.flatMap(({ interval }) => interval.map(Math.abs)));
  if (widest <= TOLERATED) {
    const claim = `Fair: every start ends within ${Math.ceil(widest * 100)}% of an even share of land and buildings`;
    return { answer: 'fair', claim, method, effects };
  }
  const claim = `Too few games to tell: ${describe(ranked[0])} than an even share, which may be chance`;
  return { answer: 'unknown', claim, method, effects };
}
