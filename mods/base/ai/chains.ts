import { type BuildingInfo, type GoodId, table, tribe } from 'waystead';
import { type Balance, spare } from './balance';
import type { Turn } from './behaviour';
import { entries, TYPES } from './roles';

const T = table('ai/manage-economy');

/** Follows a good back along its chain to the first link that is short, and that can be built. */
export function nextLink(
  turn: Turn,
  balance: Balance,
  goods: GoodId[],
  chain: BuildingInfo[] = [],
): BuildingInfo | null {
  const count = (type: BuildingInfo): number => turn.survey.buildings[type.id]?.total ?? 0;
  // The rarest kind first, so that no one source has to carry everything.
  const makers = goods
    .flatMap((good) => tribe.goods[good].makers.map((id) => tribe.buildings[id]))
    .filter((maker) => !chain.includes(maker))
    .sort((a, b) => count(a) - count(b) || a.uses.length - b.uses.length);
  for (const maker of makers) {
    const link = linkFor(turn, balance, maker, chain);
    if (link) return link;
  }
  return null;
}

/** The building itself, or what it needs first; null if that cannot be had. */
export function linkFor(
  turn: Turn,
  balance: Balance,
  type: BuildingInfo,
  chain: BuildingInfo[] = [],
): BuildingInfo | null {
  const longer = [...chain, type];
  if (turn.blockers[type.id]) return renewerFor(turn, balance, type, longer);
  const tool = missingTool(turn, type);
  if (tool) return (balance.supply[tool] ?? 0) > 0 ? null : nextLink(turn, balance, [tool], longer);
  for (const { goods, perMinute } of type.uses) {
    const isBorn = goods.includes(tribe.settler);
    if (!isBorn && spare(balance, turn.survey, goods) < perMinute * T.INPUT_COVER) {
      return nextLink(turn, balance, goods, longer);
    }
  }
  return type;
}

/** Where a gatherer finds nothing, somebody may be able to plant it. */
function renewerFor(
  turn: Turn,
  balance: Balance,
  type: BuildingInfo,
  chain: BuildingInfo[],
): BuildingInfo | null {
  for (const { key, perMinute } of type.gathers) {
    const isShort = (balance.supply[key] ?? 0) < (balance.demand[key] ?? 0) + perMinute;
    const renewer = TYPES.find((other) => other.renews[key] && !chain.includes(other));
    if (renewer && isShort) return linkFor(turn, balance, renewer, chain);
  }
  return null;
}

/** A tool that the crew would wait for, once the sites that are under way have had theirs. */
function missingTool({ survey }: Turn, type: BuildingInfo): GoodId | null {
  for (const worker of type.crew) {
    const promised = survey.buildings[type.id]?.sites ?? 0;
    const ready = survey.stock[worker] ?? 0;
    for (const [tool, count] of entries(tribe.goods[worker].cost)) {
      if (tribe.goods[tool].isWorker) continue;
      if (ready + (survey.stock[tool] ?? 0) / count <= promised) return tool;
    }
  }
  return null;
}
