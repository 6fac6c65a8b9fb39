import { type Game, isFinished } from '../../sim/game';
import type { Building } from '../../sim/state';
import { statusOf } from '../inspect/status';
import { type Advice, type Evidence, isLasting } from './advice';
import { idlePercent, lackOf, traceLack } from './roots';
import { chained, counted, grouped, nameOf } from './wording';

/** One for each lack, with all the types of building that it keeps idle. Construction sites are told apart. */
export function shortages(evidence: Evidence): Advice[] {
  const { game, buildings } = evidence;
  const starved = buildings.filter((building) => isStarved(evidence, building));
  const found = grouped(
    starved,
    (building) => `${isFinished(building)} ${lackOf(evidence, building).join()}`,
  ).map((group) => ({ group, ...traceLack(evidence, lackOf(evidence, group[0])) }));
  // A link of a longer chain is told there.
  const ends = found.filter(
    ({ group, via }) =>
      !found.some((other) => other.via.length > via.length && other.via.some((link) => group.includes(link))),
  );
  return ends.map(({ group, links, via }) => ({
    kind: 'shortage',
    node: (via.at(-1) ?? group[0]).node,
    summary: isFinished(group[0])
      ? `${namesOf(game, group)} idle ${idlePercent(game, group)}%`
      : `${counted('Construction site', group.length)} held up`,
    cause: chained(links),
  }));
}

const namesOf = (game: Game, buildings: Building[]): string =>
  grouped(buildings, ({ type }) => type)
    .map((alike) => counted(nameOf(game, alike[0]), alike.length))
    .join(', ');

function isStarved(evidence: Evidence, building: Building): boolean {
  const { game, thresholds } = evidence;
  if (idlePercent(game, [building]) < thresholds.IDLE_PERCENT) return false;
  if (!isLasting(evidence, ({ lacks }) => lacks.has(building.node))) return false;
  const { tone, isShortage } = statusOf(game, building);
  return (isShortage ?? (tone === 'good' && isFinished(building))) && lackOf(evidence, building).length > 0;
}
