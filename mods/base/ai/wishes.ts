import { type GoodId, table, tribe } from 'waystead';
import { type Balance, spare } from './balance';
import type { Turn } from './behaviour';
import type { Chains, Link } from './chains';
import {
  END_PRODUCTS,
  entries,
  FOODS,
  MATERIAL_CHAIN,
  MATERIALS,
  PROMOTIONS,
  RENEWERS,
  SCHOOLS,
  TOOLS,
  TYPES,
} from './roles';

const T = table('ai/manage-economy');
const FOR_BUILDERS = MATERIAL_CHAIN.filter(({ size }) => size !== 'mine').flatMap(({ uses }) =>
  uses.map(({ goods }) => goods[0]),
);
const WORKPLACES = TYPES.filter(
  ({ crew, makes }) => crew.length === 1 && crew[0] !== tribe.settler && entries(makes).length > 0,
);

export interface Wish {
  /** What it is for. */
  aim: string;
  link: Link;
  priority: number;
  /** The row that gives its weight. */
  cell: string;
  vital?: boolean;
}

export interface Review {
  turn: Turn;
  balance: Balance;
  chains: Chains;
  /** How far the realm has come, in outposts. Time counts too, so that one that cannot grow still matures. */
  size: number;
  /** Buildings a minute. */
  buildingPace: number;
}

/** The rules of the economy, most pressing first. Houses come before them all, from WatchPopulation. */
export const RULES = [
  buildingMaterials,
  workersShort,
  inputsShort,
  replanting,
  largerPlan,
  endProducts,
  idleWorkers,
];

function buildingMaterials(review: Review): Wish[] {
  const wishes = MATERIALS.flatMap(([ware, each]) =>
    aimFor(review, ware, each * review.buildingPace, 'MATERIAL_WEIGHT', true),
  );
  for (const wish of wishes) wish.vital = wish.priority >= T.MATERIAL_WEIGHT;
  return wishes;
}

function workersShort(review: Review): Wish[] {
  const { lacking } = review.turn.survey;
  const awaited = TOOLS.find((tool) => lacking[tool]);
  if (awaited)
    return aimFor(review, awaited, T.TOOL_PACE, 'WORKER_WEIGHT').map((wish) => ({ ...wish, vital: true }));
  const unmade =
    review.size > T.OUTPOSTS_BEFORE_INDUSTRY ? TOOLS.find((tool) => !review.balance.supply[tool]) : undefined;
  return unmade ? aimFor(review, unmade, T.TOOL_PACE, 'TOOL_WEIGHT') : [];
}

/** Deposits run out, and buildings burn: whatever stands should not go hungry. */
function inputsShort({ turn, balance, chains }: Review): Wish[] {
  return balance.inputs
    .filter((goods) => spare(balance, turn.survey, goods) < 0)
    .map((goods) => {
      const cell = FOR_BUILDERS.includes(goods[0])
        ? 'RAW_MATERIAL_WEIGHT'
        : FOODS.includes(goods[0])
          ? 'FOOD_WEIGHT'
          : 'INPUT_WEIGHT';
      return {
        aim: tribe.goods[goods[0]].name,
        link: chains.forGoods(goods),
        priority: T[cell],
        cell,
        vital: cell === 'RAW_MATERIAL_WEIGHT',
      };
    });
}

function replanting({ balance: { supply, demand }, chains }: Review): Wish[] {
  const isShort = (need: string): boolean => (supply[need] ?? 0) < (demand[need] ?? 0) * T.RENEWED_SHARE;
  return RENEWERS.filter((type) => Object.keys(type.renews).some(isShort)).map((type) => ({
    aim: 'replanting',
    link: chains.forType(type),
    priority: T.RENEWAL_WEIGHT,
    cell: 'RENEWAL_WEIGHT',
  }));
}

function largerPlan(review: Review): Wish[] {
  const { survey, stance } = review.turn;
  const grown = (review.size - T.OUTPOSTS_BEFORE_INDUSTRY) * (stance === 'expand' ? 1 : T.ARMING_FACTOR);
  const wishes = aimFor(review, tribe.soldier, T.SOLDIER_PACE_PER_OUTPOST * grown, 'SOLDIER_WEIGHT');
  for (const ware of PROMOTIONS)
    wishes.push(...aimFor(review, ware, T.PROMOTION_PACE_PER_OUTPOST * grown, 'PROMOTION_WEIGHT'));
  if (tribe.packAnimal && survey.lacking[tribe.packAnimal]) {
    wishes.push(...aimFor(review, tribe.packAnimal, T.ANIMAL_PACE, 'ANIMAL_WEIGHT'));
  }
  for (const school of SCHOOLS) {
    if ((survey.buildings[school.id]?.total ?? 0) >= Math.floor(review.size / T.OUTPOSTS_PER_SCHOOL))
      continue;
    wishes.push({
      aim: 'training',
      link: review.chains.forType(school),
      priority: T.SCHOOL_WEIGHT,
      cell: 'SCHOOL_WEIGHT',
    });
  }
  return wishes;
}

/** Nothing else asks for these, so each gets one maker. */
function endProducts(review: Review): Wish[] {
  const { balance, turn } = review;
  return END_PRODUCTS.filter(
    (ware) => !balance.supply[ware] && (turn.survey.stock[ware] ?? 0) < tribe.goods[ware].targetStock,
  ).flatMap((ware) => aimFor(review, ware, 1, 'END_PRODUCT_WEIGHT'));
}

/** A tradesman who sits in a warehouse gets a workplace, if it needs nothing else and its wares do not pile up. */
function idleWorkers({ turn: { survey }, chains }: Review): Wish[] {
  const { stock, buildings } = survey;
  return WORKPLACES.filter(({ id, crew }) => stock[crew[0]] && !buildings[id]?.sites)
    .filter(
      (type) =>
        entries(type.makes).some(([good]) => (stock[good] ?? 0) < T.WORKING_STOCK) &&
        chains.forType(type) === type,
    )
    .map((link) => ({
      aim: 'idle workers',
      link,
      priority: T.IDLE_WORKER_WEIGHT,
      cell: 'IDLE_WORKER_WEIGHT',
    }));
}

/** The further a good is from its pace, the more of its weight the wish has. */
function aimFor(
  { turn, balance, chains }: Review,
  good: GoodId,
  pace: number,
  cell: keyof typeof T,
  isInDemand = false,
): Wish[] {
  const supply = balance.supply[good] ?? 0;
  const wanted = (balance.demand[good] ?? 0) + (isInDemand ? 0 : pace);
  const shortfall = supply === 0 ? 1 : Math.min(0.99, (wanted - supply) / pace);
  if (
    pace <= 0 ||
    shortfall <= 0 ||
    (turn.survey.stock[good] ?? 0) >= (supply > 0 ? T.GLUT : T.GLUT_WITHOUT_MAKER)
  )
    return [];
  const priority = T[cell] * (T.LEAST_URGENCY + (1 - T.LEAST_URGENCY) * shortfall);
  return [{ aim: tribe.goods[good].name, link: chains.forGoods([good]), priority, cell }];
}
