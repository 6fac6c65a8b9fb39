import { type BuildingInfo, type Counts, type GoodId, type Survey, tribe } from 'waystead';
import { entries, ids, TOOL_CHAIN, TOOLS, TYPES } from './roles';

/** By type: the tools that its crew is made with, and the posts that only experience or a recipe can fill. */
const NEEDS = Object.fromEntries(
  TYPES.map((type) => {
    // The crew of what is upgraded stays, as far as it fits.
    const kept = type.upgradeOf === null ? [] : tribe.buildings[type.upgradeOf].crew;
    const tools = type.crew
      .filter((worker) => !kept.includes(worker))
      .flatMap((worker) => entries(tribe.goods[worker].cost).map(([tool]) => ({ worker, tool })))
      .filter(({ tool }) => !tribe.goods[tool].isWorker);
    const isRare = (worker: GoodId): boolean =>
      worker !== tribe.settler && entries(tribe.goods[worker].cost).length === 0;
    return [type.id, { tools, rare: type.crew.filter(isRare) }];
  }),
);

/** By tool: the types that work with it and have a part in making tools. */
const TOOL_USERS = Object.fromEntries(
  TOOLS.map((tool) => [
    tool,
    ids(TOOL_CHAIN).filter((id) => NEEDS[id].tools.some((need) => need.tool === tool)),
  ]),
);

/** By rare worker: the types with posts for him or his seniors. */
const POSTS = Object.fromEntries(
  TYPES.flatMap(({ id }) => NEEDS[id].rare).map((worker) => [
    worker,
    TYPES.map(({ id, crew }) => ({
      id,
      count: crew.filter((post) => isAtLeast(post, worker)).length,
    })).filter(({ count }) => count > 0),
  ]),
);

/** A tool that a new crew would wait for. Until tools are made, the chain that makes them keeps what it will need. */
export function missingTool(survey: Survey, type: BuildingInfo, supply: Counts): GoodId | null {
  const { stock, buildings, unfinished } = survey;
  for (const { worker, tool } of NEEDS[type.id].tools) {
    const atHand = (stock[worker] ?? 0) + (stock[tool] ?? 0);
    const promised = unfinished[type.id] ?? 0;
    if (atHand <= promised) return tool;
    if (supply[tool] || !buildings[type.id]) continue;
    const users = TOOL_USERS[tool].filter((id) => !buildings[id]);
    if (atHand <= promised + users.length) return tool;
  }
  return null;
}

/** A worker that no warehouse can make, and of whom there is none to spare. */
export function missingExpert({ seniors, stock, buildings }: Survey, type: BuildingInfo): GoodId | null {
  for (const worker of NEEDS[type.id].rare) {
    if (tribe.goods[worker].junior === null) {
      if (!stock[worker]) return worker;
      continue;
    }
    const posts = ({ id }: BuildingInfo): number => POSTS[worker].find((post) => post.id === id)?.count ?? 0;
    const taken = POSTS[worker].reduce((sum, { id, count }) => sum + count * (buildings[id] ?? 0), 0);
    const freed = type.upgradeOf === null ? 0 : posts(tribe.buildings[type.upgradeOf]);
    const able = entries(seniors).reduce(
      (sum, [senior, count]) => sum + (isAtLeast(senior, worker) ? count : 0),
      0,
    );
    if (able - taken + freed < posts(type)) return worker;
  }
  return null;
}

function isAtLeast(worker: GoodId | null, grade: GoodId): boolean {
  return worker !== null && (worker === grade || isAtLeast(tribe.goods[worker].junior, grade));
}
