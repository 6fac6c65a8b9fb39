import { sumOf } from '../../util/numbers';
import { listed } from '../../util/words';
import { measure } from './measures';
import { type Reach, reachesOf } from './reach';
import type { Analysis, StartReport } from './report';
import type { Survey } from './survey';

/** A measure is a weakness if it costs a start this many points against the mean of the others. */
const NOTABLE_LOSS = 0.5;
const MOST_WEAKNESSES = 3;

export interface Standings extends Omit<Analysis, 'problems'> {
  reaches: Reach[];
}

const tenths = (value: number): number => Math.round(value * 10) / 10;

/** Measures each start on its own: a mirrored map need not be fair, since every door faces south-east. */
export function compareStarts(survey: Survey): Standings {
  const { profile, lattice } = survey;
  const reaches = reachesOf(survey);
  const allWeight = sumOf(Object.values(profile.measures).map(({ weight }) => weight)) || 1;
  const rows = Object.entries(profile.measures).map(([id, rule]) => {
    const amounts = measure(survey, reaches, rule);
    const points = amounts.map(
      (amount) => ((100 * rule.weight) / allWeight) * (1 - 1 / (1 + amount / rule.half)),
    );
    return { id, amounts, points };
  });
  const scores = reaches.map((_, at) => tenths(sumOf(rows.map(({ points }) => points[at]))));
  const starts = survey.starts.map(({ slot, node }, at): StartReport => {
    const losses = rows.map(({ id, points }) => ({
      id,
      loss: (sumOf(points) - points[at]) / (points.length - 1) - points[at],
    }));
    return {
      slot,
      position: [lattice.x(node), lattice.y(node)],
      score: scores[at],
      rank: 1 + scores.filter((score) => score > scores[at]).length,
      parts: Object.fromEntries(
        rows.map(({ id, amounts }) => [id, Number.isFinite(amounts[at]) ? Math.round(amounts[at]) : null]),
      ),
      weaknesses: losses
        .filter(({ loss }) => loss >= NOTABLE_LOSS)
        .sort((one, other) => other.loss - one.loss)
        .slice(0, MOST_WEAKNESSES)
        .map(({ id }) => id),
    };
  });
  return { profile: profile.id, ...judge(survey, starts), starts, reaches };
}

function judge(
  { profile }: Survey,
  starts: StartReport[],
): Pick<Analysis, 'balanced' | 'spread' | 'verdict'> {
  if (starts.length < 2)
    return { balanced: null, spread: 0, verdict: `${profile.name} profile: comparing takes two starts.` };
  const [first, ...rest] = starts.toSorted((one, other) => other.score - one.score);
  const last = rest.at(-1)!;
  const spread = first.score > 0 ? tenths((100 * (first.score - last.score)) / first.score) : 0;
  if (spread <= profile.tolerance) {
    const verdict = `Balanced for ${profile.name}: the starts are within ${spread}% of each other.`;
    return { balanced: true, spread, verdict };
  }
  const reasons = last.weaknesses.map((id) => {
    const most = Math.max(...starts.map(({ parts }) => parts[id] ?? 0));
    const against = starts.some(({ parts }) => parts[id] === null) ? 'none by land' : `up to ${most}`;
    return `${profile.measures[id].name.toLowerCase()} (${last.parts[id]} against ${against})`;
  });
  const why = reasons.length > 0 ? ` It falls short in ${listed(reasons)}.` : '';
  const verdict = `Unbalanced for ${profile.name}: player ${last.slot} ranks last, ${spread}% behind player ${first.slot}.${why}`;
  return { balanced: false, spread, verdict };
}
