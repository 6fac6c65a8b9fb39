import { type BuildingId, type BuildingInfo, type Counts, type GoodId, tribe } from 'waystead';

// What each building and ware is for, worked out from the tribe's data.

export const TYPES = Object.values(tribe.buildings);
const BUILDABLE = TYPES.filter((type) => type.buildable && type.size !== 'wall');

export const totalCost = (type: BuildingInfo): number =>
  entries(type.cost).reduce((sum, [, count]) => sum + count, 0);
const cheapestFirst = (types: BuildingInfo[]): BuildingInfo[] =>
  types.sort((a, b) => totalCost(a) - totalCost(b));

export const OUTPOSTS = cheapestFirst(BUILDABLE.filter((type) => type.territory > 0 && !type.storage));
export const STOREHOUSES = cheapestFirst(BUILDABLE.filter((type) => type.storage));
export const HOUSES = cheapestFirst(BUILDABLE.filter((type) => type.housing > 0 && !type.storage));

export const ids = (types: BuildingInfo[]): BuildingId[] => types.map((type) => type.id);
export const WAREHOUSE_IDS = ids(TYPES.filter((type) => type.storage));
export const CLAIMANT_IDS = ids(TYPES.filter((type) => type.territory > 0));

/** Each building material, with how much of it the average building takes. */
export const MATERIALS: Counts = BUILDABLE.reduce<Counts>((materials, type) => {
  for (const [ware, count] of entries(type.cost))
    materials[ware] = (materials[ware] ?? 0) + count / BUILDABLE.length;
  return materials;
}, {});

/** The wares that workers are made from. */
export const TOOLS = unique(Object.values(tribe.goods).flatMap((good) => Object.keys(good.cost))).filter(
  (good) => !tribe.goods[good].isWorker,
);

/** The wares that outposts use up to raise their soldiers. */
export const PROMOTIONS = unique(OUTPOSTS.flatMap((type) => type.uses.flatMap((use) => use.goods)));

export function entries(counts: Counts): [GoodId, number][] {
  return Object.entries(counts) as [GoodId, number][];
}

function unique(goods: GoodId[]): GoodId[] {
  return [...new Set(goods)];
}
