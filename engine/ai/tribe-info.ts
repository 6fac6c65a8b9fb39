import { NONE } from '../map/lattice';
import { flowsOf, renews } from '../mod/flows';
import type { Amount, BuildingType, Rules, Tribe, Work } from '../mod/rule-types';
import { typesOf } from '../mod/tribe-types';
import type { BuildingSize } from '../mod/schema/building';
import type { Feature } from './queries';

export type Counts = Record<string, number>;

export interface BuildingInfo {
  id: string;
  name: string;
  size: BuildingSize;
  buildable: boolean;
  cost: Counts;
  crew: string[];
  housing: number;
  storage: boolean;
  territory: number;
  garrison: number;
  upgradesTo: string | null;
  upgradeOf: string | null;
  makes: Counts;
  uses: { goods: string[]; perMinute: number }[];
  gathers: { key: string; feature: Feature; tags: string[]; reach: number; perMinute: number }[];
  renews: Counts;
  trains: boolean;
  gate: boolean;
  shoots: boolean;
}

export interface TribeInfo {
  id: string;
  buildings: Record<string, BuildingInfo>;
  goods: Record<
    string,
    {
      name: string;
      isWorker: boolean;
      targetStock: number;
      cost: Counts;
      makers: string[];
      junior: string | null;
    }
  >;
  settler: string;
  builder: string;
  soldier: string;
  packAnimal: string | null;
}

const FEATURE_KINDS = { object: 'tag', resource: 'resource', ground: 'ground' } as const;
const keyOf = (work: Work): string => `${FEATURE_KINDS[work.find]}:${work.sought}`;

/** What an AI needs to know of a tribe, all derived from its data. */
export function describeTribe(rules: Rules, tribe: Tribe, stepSeconds: number): TribeInfo {
  const idOf = (good: number): string => rules.goods[good].id;
  const types = typesOf(rules, tribe);
  const buildings = types.map((type) => describeBuilding(rules, tribe, types, type, stepSeconds));
  const goods = goodsOf(rules, tribe, types).map((index) => {
    const { id, name, worker, targetStock, cost } = rules.goods[index];
    const makers = buildings.filter(({ makes }) => Object.hasOwn(makes, id)).map((maker) => maker.id);
    const junior = rules.goods.find((good) => good.becomes === index)?.id ?? null;
    return [
      id,
      { name, isWorker: worker !== null, targetStock, cost: countsOf(rules, cost), makers, junior },
    ] as const;
  });
  return {
    id: tribe.entry.id,
    buildings: Object.fromEntries(buildings.map((building) => [building.id, building])),
    goods: Object.fromEntries(goods),
    settler: idOf(tribe.settler),
    builder: idOf(tribe.builder),
    soldier: idOf(tribe.soldier),
    packAnimal: tribe.packAnimal === NONE ? null : idOf(tribe.packAnimal),
  };
}

/** Every ware and worker that a tribe makes, uses or starts with. */
export function goodsOf(rules: Rules, tribe: Tribe, types: BuildingType[]): number[] {
  const amounts = types.flatMap(({ cost, holds, recipes, upgrade }) => [
    ...cost,
    ...holds,
    ...(upgrade?.cost ?? []),
    ...recipes.flatMap((recipe) => recipe.outputs),
  ]);
  const { settler, carrier, packAnimal, builder, soldier, scout } = tribe;
  const people = [
    settler,
    carrier,
    packAnimal,
    builder,
    soldier,
    scout,
    ...types.flatMap((type) => type.crew),
  ];
  const goods = new Set([...[...amounts, ...tribe.stock].map(({ good }) => good), ...people]);
  goods.delete(NONE);
  for (const good of goods) {
    const { cost, standIns } = rules.goods[good];
    for (const related of [...cost.map((part) => part.good), ...standIns]) goods.add(related);
  }
  return [...goods];
}

function countsOf(rules: Rules, amounts: readonly Amount[]): Counts {
  return Object.fromEntries(amounts.map(({ good, count }) => [rules.goods[good].id, count]));
}

function describeBuilding(
  rules: Rules,
  tribe: Tribe,
  types: BuildingType[],
  type: BuildingType,
  stepSeconds: number,
): BuildingInfo {
  const idOf = (good: number): string => rules.goods[good].id;
  const { id, name, size, housing, storage, territory, garrison } = type.entry;
  const { makes, uses, works } = flowsOf(type, stepSeconds);
  const buildable = tribe.buildings.includes(type.index);
  const base = types.find(({ upgrade }) => upgrade?.to === type.index);

  const gathers = new Map<string, BuildingInfo['gathers'][number]>();
  const renewed: Counts = {};
  const othersWork = types.flatMap((other) =>
    other === type ? [] : other.recipes.flatMap((recipe) => recipe.works),
  );
  for (const { work, perMinute } of works) {
    for (const key of new Set(othersWork.filter((other) => renews(rules, work, other)).map(keyOf))) {
      renewed[key] = (renewed[key] ?? 0) + perMinute;
    }
    if (works.some((own) => renews(rules, own.work, work))) continue;
    const feature = { [FEATURE_KINDS[work.find]]: work.sought } as Feature;
    const found = work.find === 'object' ? rules.objects.filter((_, object) => work.matches[object]) : [];
    const tags = [...new Set(found.flatMap(({ entry }) => entry.tags))];
    const before = gathers.get(keyOf(work))?.perMinute ?? 0;
    gathers.set(keyOf(work), {
      key: keyOf(work),
      feature,
      tags,
      reach: work.reach,
      perMinute: before + perMinute,
    });
  }
  return {
    id,
    name,
    size,
    buildable,
    cost: countsOf(rules, buildable ? type.cost : (base?.upgrade?.cost ?? [])),
    crew: type.crew.map(idOf),
    housing,
    storage,
    territory,
    garrison,
    upgradesTo: type.upgrade && rules.buildings[type.upgrade.to].entry.id,
    upgradeOf: base?.entry.id ?? null,
    makes: Object.fromEntries([...makes].map(([good, perMinute]) => [idOf(good), perMinute])),
    uses: uses.map(({ goods, perMinute }) => ({ goods: goods.map(idOf), perMinute })),
    gathers: [...gathers.values()],
    renews: renewed,
    trains: type.trains.length > 0,
    gate: type.entry.gate,
    shoots: type.entry.shoots !== undefined,
  };
}
