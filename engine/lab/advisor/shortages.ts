import { isFinished } from '../../sim/game';
import type { Building } from '../../sim/state';
import { grouped } from '../../util/collections';
import { statusOf } from '../inspect/status';
import { type Advice, type Evidence, isLasting } from './advice';
import { idlePercent, lackOf, traceLack } from './roots';
import { chained, namesOf, repeated } from './wording';

/** One for each root, with all the types of building that it keeps idle. Construction sites are told apart. */
export function shortages(evidence: Evidence): Advice[] {
  const { game, buildings } = evidence;
  const starved = buildings.filter((building) => isStarved(evidence, building));
  const found = grouped(
    starved,
    (building) => `${isFinished(building)} ${lackOf(evidence, building).join()}`,
  ).map((group) => ({ group, ...traceLack(evidence, group[0], lackOf(evidence, group[0])) }));
  // A link of a longer chain is told there.
  const ends = found.filter(
    ({ group, via }) =>
      !found.some((other) => other.via.length > via.length && other.via.some((link) => group.includes(link))),
  );
  const lasting = ends.filter(({ isMending }) => !isMending);
  return grouped(lasting, ({ group, root }) => `${isFinished(group[0])} ${root}`).map((alike) => {
    const [{ group, links, via, root, node }] = alike.toSorted((a, b) => b.links.length - a.links.length);
    const idle = alike.flatMap((each) => each.group);
    return {
      kind: 'shortage',
      node: node ?? (via.at(-1) ?? group[0]).node,
      summary: isFinished(group[0])
        ? `${namesOf(game, idle)} idle ${idlePercent(game, idle)}%`
        : `${repeated('Construction site', idle.length)} held up`,
      root,
      cause: chained(links),
    };
  });
}

function isStarved(evidence: Evidence, building: Building): boolean {
  const { game, thresholds } = evidence;
  // An outpost does its job without the wares that would promote its soldiers.
  if (building.claims || idlePercent(game, [building]) < thresholds.IDLE_PERCENT) return false;
  if (!isLasting(evidence, ({ lacks }) => lacks.has(building.node))) return false;
  const { tone, isShortage } = statusOf(game, building);
  return (isShortage ?? (tone === 'good' && isFinished(building))) && lackOf(evidence, building).length > 0;
}
