import { type BuildingId, type BuildingInfo, type Counts, type GoodId, tribe } from 'waystead';

// What each building and ware is for, worked out from the tribe's data.

export const TYPES = Object.values(tribe.buildings);
const BUILDINGS = TYPES.filter((type) => type.size !== 'wall' && (type.buildable || type.upgradeOf !== null));

export const totalCost = (type: BuildingInfo): number =>
  entries(type.cost).reduce((sum, [, count]) => sum + count, 0);
export const ids = (types: BuildingInfo[]): BuildingId[] => types.map((type) => type.id);

/** What can be built comes before what takes an upgrade. */
const cheapestFirst = (types: BuildingInfo[]): BuildingInfo[] =>
  types.sort((a, b) => Number(b.buildable) - Number(a.buildable) || totalCost(a) - totalCost(b));

export const OUTPOSTS = cheapestFirst(BUILDINGS.filter((type) => type.territory > 0 && !type.storage));
export const STOREHOUSES = cheapestFirst(BUILDINGS.filter((type) => type.storage));
export const HOUSES = cheapestFirst(BUILDINGS.filter((type) => type.housing > 0 && !type.storage));
export const SCHOOLS = cheapestFirst(BUILDINGS.filter((type) => type.trains && type.territory === 0));
export const RENEWERS = BUILDINGS.filter((type) => Object.keys(type.renews).length > 0);
export const GATHERERS = BUILDINGS.filter((type) => type.gathers.length > 0);

/** By renewer: the goods that come of what it plants. */
export const HARVESTS = Object.fromEntries(
  RENEWERS.map(({ id, renews }) => [
    id,
    unique(
      GATHERERS.filter(({ gathers }) => gathers.some(({ key }) => renews[key])).flatMap(({ makes }) =>
        entries(makes).map(([good]) => good),
      ),
    ),
  ]),
);

export const WAREHOUSE_IDS = ids(TYPES.filter((type) => type.storage));
export const CLAIMANT_IDS = ids(TYPES.filter((type) => type.territory > 0));

/** Each building material, with how much of it the average building takes. */
export const MATERIALS = entries(
  BUILDINGS.reduce<Counts>((materials, type) => {
    for (const [ware, count] of entries(type.cost))
      materials[ware] = (materials[ware] ?? 0) + count / BUILDINGS.length;
    return materials;
  }, {}),
).map(([ware, each]) => ({ ware, each }));

/** The wares that workers are made from. */
export const TOOLS = unique(Object.values(tribe.goods).flatMap((good) => Object.keys(good.cost))).filter(
  (good) => !tribe.goods[good].isWorker,
);

const MINES = BUILDINGS.filter((type) => type.size === 'mine');
/** What keeps the mines going. */
export const FOODS = unique(inputsOf(MINES));
/** The makers of food that another type can stand in for. */
export const FOOD_CHOICES = makersOf(FOODS).filter((type) =>
  MINES.every(({ uses }) => uses.every(({ goods }) => !isSoleMaker(type, goods))),
);

/** The wares that outposts use up to raise their soldiers. */
export const PROMOTIONS = unique(inputsOf(OUTPOSTS));

/** Wares with a target stock that nothing in the tribe uses, such as one that a modder has just added. */
export const END_PRODUCTS = endProducts();

/** Everything that has a part in making tools, soldiers or materials. */
export const TOOL_CHAIN = chainOf(TOOLS);
export const SOLDIER_CHAIN = chainOf([tribe.soldier]);
/** The last links, without which the rest of those chains is of no use. */
export const KEY_WORKSHOPS = makersOf([...TOOLS, tribe.soldier]).filter(({ buildable }) => buildable);
export const MATERIAL_CHAIN = chainOf(MATERIALS.map(({ ware }) => ware));

export function makersOf(goods: GoodId[]): BuildingInfo[] {
  return unique(goods.flatMap((good) => tribe.goods[good].makers)).map((id) => tribe.buildings[id]);
}

export function entries<Key extends string>(counts: Counts<Key>): [Key, number][] {
  return Object.entries(counts) as [Key, number][];
}

function endProducts(): GoodId[] {
  const used = new Set([...TOOLS, ...inputsOf(TYPES), ...MATERIALS.map(({ ware }) => ware)]);
  return unique(TYPES.flatMap(({ makes }) => entries(makes).map(([good]) => good))).filter((good) => {
    const { isWorker, targetStock } = tribe.goods[good];
    return !isWorker && targetStock > 0 && !used.has(good);
  });
}

/** What it takes to make a ware above ground: its makers, their suppliers, and those who replant for them. */
export function sourcesOf(ware: GoodId): BuildingInfo[] {
  const chain = chainOf([ware], ({ size, buildable }) => buildable && size !== 'mine');
  return [
    ...chain,
    ...RENEWERS.filter(({ renews }) => chain.some(({ gathers }) => gathers.some(({ key }) => renews[key]))),
  ];
}

function chainOf(goods: GoodId[], counts: (type: BuildingInfo) => boolean = () => true): BuildingInfo[] {
  const chain = new Set(makersOf(goods).filter(counts));
  for (const type of chain)
    for (const supplier of makersOf(inputsOf([type])).filter(counts)) chain.add(supplier);
  return [...chain];
}

function isSoleMaker(type: BuildingInfo, goods: GoodId[]): boolean {
  const makers = makersOf(goods);
  return makers.length === 1 && makers[0] === type;
}

function inputsOf(types: BuildingInfo[]): GoodId[] {
  return types.flatMap((type) => type.uses.flatMap((use) => use.goods));
}

export function unique<Id extends string>(list: Id[]): Id[] {
  return [...new Set(list)];
}
