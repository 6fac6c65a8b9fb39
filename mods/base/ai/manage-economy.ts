import { type BuildingInfo, type GoodId, table, tribe } from 'waystead';
import { type Balance, balanceOf, spare } from './balance';
import type { Behaviour, Request, Turn } from './behaviour';
import { linkFor, nextLink } from './chains';
import { entries, ids, MATERIALS, PROMOTIONS, STOREHOUSES, TOOLS, TYPES, WAREHOUSE_IDS } from './roles';
import { SITE_TERMS } from './site-terms';

const T = table('ai/manage-economy');
const RENEWERS = TYPES.filter((type) => Object.keys(type.renews).length > 0);
const GATHERER_IDS = ids(TYPES.filter((type) => type.gathers.length > 0 || type.crew.length > 0));

interface Memory {
  /** By node: the game second since which a building has found nothing to work on. */
  stalledSince: Record<number, number>;
}

interface Wish {
  type: BuildingInfo | null;
  priority: number;
  vital?: boolean;
}

/** Sets a pace for each final good, and asks for the link that each chain lacks most. */
export const manageEconomy: Behaviour<Memory> = {
  name: 'ManageEconomy',
  start: () => ({ stalledSince: {} }),

  run(turn, { indicators, memory }) {
    const balance = balanceOf(turn.survey);
    const wishes = [
      ...forFinalGoods(turn, balance),
      ...forShortInputs(turn, balance),
      ...forRenewal(turn, balance),
    ];
    indicators.requests = [...asRequests(wishes), ...forStorage(turn)];
    clearStalled(turn, memory);
    return T.SLEEP_SECONDS;
  },
};

function forFinalGoods(turn: Turn, balance: Balance): Wish[] {
  const { outposts, stock, lacking } = turn.survey;
  const wishes: Wish[] = [];
  const aimFor = (good: GoodId, pace: number, weight: number, isMaterial = false): void => {
    const supply = balance.supply[good] ?? 0;
    const shortfall = 1 - (supply - (balance.demand[good] ?? 0)) / pace;
    if (pace <= 0 || shortfall <= 0 || (supply > 0 && (stock[good] ?? 0) >= T.GLUT)) return;
    const priority = weight * (T.LEAST_URGENCY + (1 - T.LEAST_URGENCY) * Math.min(1, shortfall));
    wishes.push({ type: nextLink(turn, balance, [good]), priority, vital: isMaterial && supply === 0 });
  };
  const buildingPace = Math.min(
    T.BUILDING_PACE + T.BUILDING_PACE_PER_OUTPOST * outposts,
    T.TOP_BUILDING_PACE,
  );
  for (const [ware, each] of entries(MATERIALS)) aimFor(ware, each * buildingPace, T.MATERIAL_WEIGHT, true);
  const grown = outposts - T.OUTPOSTS_BEFORE_INDUSTRY;
  const tool = TOOLS.find((ware) => lacking[ware]) ?? TOOLS.find((ware) => !balance.supply[ware]);
  if (tool && (grown > 0 || lacking[tool])) aimFor(tool, T.TOOL_PACE, T.TOOL_WEIGHT);
  aimFor(tribe.soldier, T.SOLDIER_PACE_PER_OUTPOST * grown, T.SOLDIER_WEIGHT);
  for (const ware of PROMOTIONS) aimFor(ware, T.PROMOTION_PACE_PER_OUTPOST * grown, T.PROMOTION_WEIGHT);
  if (tribe.packAnimal && lacking[tribe.packAnimal]) aimFor(tribe.packAnimal, T.ANIMAL_PACE, T.ANIMAL_WEIGHT);
  return wishes;
}

/** Deposits run out, and buildings burn: whatever stands should not go hungry. */
function forShortInputs(turn: Turn, balance: Balance): Wish[] {
  const wishes: Wish[] = [];
  const seen = new Set<string>();
  for (const id in turn.survey.buildings) {
    const type = tribe.buildings[id];
    for (const { goods } of type.garrison > 0 ? [] : type.uses) {
      if (seen.has(goods[0]) || goods[0] === tribe.settler || spare(balance, turn.survey, goods) >= 0)
        continue;
      seen.add(goods[0]);
      const feedsBuilders = Object.keys(type.makes).some((good) => MATERIALS[good]);
      wishes.push({
        type: nextLink(turn, balance, goods),
        priority: feedsBuilders ? T.MATERIAL_WEIGHT : T.INPUT_WEIGHT,
      });
    }
  }
  return wishes;
}

function forRenewal(turn: Turn, balance: Balance): Wish[] {
  const isShort = ([need]: [string, number]): boolean =>
    (balance.supply[need] ?? 0) < (balance.demand[need] ?? 0) * T.RENEWED_SHARE;
  return RENEWERS.filter((type) => entries(type.renews).some(isShort)).map((type) => ({
    type: linkFor(turn, balance, type),
    priority: T.RENEWAL_WEIGHT,
  }));
}

/** One request for each type, at the highest priority that was wished for it. */
function asRequests(wishes: Wish[]): Request[] {
  const requests: Request[] = [];
  for (const { type, priority, vital } of wishes.sort((a, b) => b.priority - a.priority)) {
    if (!type || requests.some(({ building }) => building === type.id)) continue;
    requests.push({ building: type.id, priority, vital, terms: SITE_TERMS[type.id] });
  }
  return requests;
}

/** A drop site where much is made far from any warehouse. */
function forStorage({ survey }: Turn): Request[] {
  const storehouse = STOREHOUSES.at(0);
  const warehouses = WAREHOUSE_IDS.reduce((sum, id) => sum + (survey.buildings[id]?.total ?? 0), 0);
  if (!storehouse || survey.outposts < warehouses * T.OUTPOSTS_PER_WAREHOUSE) return [];
  const terms = [
    {
      feature: { buildings: GATHERER_IDS },
      reach: T.STORAGE_REACH,
      weight: T.STORAGE_WEIGHT,
      enough: 10,
      atLeast: 3,
    },
    {
      feature: { buildings: WAREHOUSE_IDS },
      reach: T.STORAGE_SPACING,
      weight: -T.STORAGE_WEIGHT,
      enough: 1,
      atMost: 0,
    },
  ];
  return [{ building: storehouse.id, priority: T.STORAGE_WEIGHT, terms }];
}

/** Tears down what has had nothing to work on for long, which frees its worker and its plot. */
function clearStalled({ game, survey }: Turn, memory: Memory): void {
  const before = memory.stalledSince;
  memory.stalledSince = {};
  if (!Object.values(survey.buildings).some((count) => count?.stalled)) return;
  for (const { node, type, productivity } of game.buildings({ idle: 'nothingInReach' })) {
    if (productivity > T.STALLED_PERCENT) continue;
    const growsBack = tribe.buildings[type].gathers.some(({ key }) =>
      RENEWERS.some((other) => other.renews[key]),
    );
    const since = node in before ? before[node] : game.time;
    if (game.time - since < (growsBack ? T.PATIENCE_IF_RENEWED : T.PATIENCE))
      memory.stalledSince[node] = since;
    else game.command({ type: 'demolish', node });
  }
}
