import { type GoodId, table, tribe } from 'waystead';
import { type Balance, spare } from './balance';
import type { Turn } from './behaviour';
import type { Chains, Link } from './chains';
import {
  END_PRODUCTS,
  entries,
  FOODS,
  HARVESTS,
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
).map((type) => ({ type, worker: type.crew[0], goods: entries(type.makes).map(([good]) => good) }));
const RENEWALS = RENEWERS.map((type) => ({ type, needs: Object.keys(type.renews) }));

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
  /** Each rule adds to them. */
  wishes: Wish[];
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

function buildingMaterials(review: Review): void {
  for (const { ware, each } of MATERIALS) {
    const wish = aimFor(review, ware, each * review.buildingPace, 'MATERIAL_WEIGHT', true);
    if (wish) wish.vital = wish.priority >= T.MATERIAL_WEIGHT;
  }
}

function workersShort(review: Review): void {
  const { lacking } = review.turn.survey;
  const { supply } = review.balance;
  let unmade: GoodId | undefined;
  for (const tool of TOOLS) {
    if (lacking[tool]) {
      const wish = aimFor(review, tool, T.TOOL_PACE, 'WORKER_WEIGHT');
      if (wish) wish.vital = true;
      return;
    }
    if (!supply[tool]) unmade ??= tool;
  }
  if (unmade && review.size > T.OUTPOSTS_BEFORE_INDUSTRY) aimFor(review, unmade, T.TOOL_PACE, 'TOOL_WEIGHT');
}

/** Deposits run out, and buildings burn: whatever stands should not go hungry. */
function inputsShort({ turn, balance, chains, wishes }: Review): void {
  for (const goods of balance.inputs) {
    if (spare(balance, turn.survey, goods) >= 0) continue;
    const cell = FOR_BUILDERS.includes(goods[0])
      ? 'RAW_MATERIAL_WEIGHT'
      : FOODS.includes(goods[0])
        ? 'FOOD_WEIGHT'
        : 'INPUT_WEIGHT';
    wishes.push({
      aim: tribe.goods[goods[0]].name,
      link: chains.forGoods(goods),
      priority: T[cell],
      cell,
      vital: cell === 'RAW_MATERIAL_WEIGHT',
    });
  }
}

function replanting({ turn, balance: { supply, demand }, chains, wishes }: Review): void {
  const isWanted = (good: GoodId): boolean => (turn.survey.stock[good] ?? 0) < T.GLUT;
  const isShort = (need: string): boolean => (supply[need] ?? 0) < (demand[need] ?? 0) * T.RENEWED_SHARE;
  for (const { type, needs } of RENEWALS)
    if (needs.some(isShort) && HARVESTS[type.id].some(isWanted))
      wishes.push(wishFor('replanting', chains.forType(type), 'RENEWAL_WEIGHT'));
}

function largerPlan(review: Review): void {
  const { survey, stance } = review.turn;
  const grown = (review.size - T.OUTPOSTS_BEFORE_INDUSTRY) * (stance === 'expand' ? 1 : T.ARMING_FACTOR);
  aimFor(review, tribe.soldier, T.SOLDIER_PACE_PER_OUTPOST * grown, 'SOLDIER_WEIGHT');
  for (const ware of PROMOTIONS)
    aimFor(review, ware, T.PROMOTION_PACE_PER_OUTPOST * grown, 'PROMOTION_WEIGHT');
  if (tribe.packAnimal && survey.lacking[tribe.packAnimal])
    aimFor(review, tribe.packAnimal, T.ANIMAL_PACE, 'ANIMAL_WEIGHT');
  for (const school of SCHOOLS) {
    if ((survey.buildings[school.id] ?? 0) < Math.floor(review.size / T.OUTPOSTS_PER_SCHOOL))
      review.wishes.push(wishFor('training', review.chains.forType(school), 'SCHOOL_WEIGHT'));
  }
}

/** Nothing else asks for these, so each gets one maker. */
function endProducts(review: Review): void {
  const { balance, turn } = review;
  for (const ware of END_PRODUCTS) {
    if (!balance.supply[ware] && (turn.survey.stock[ware] ?? 0) < tribe.goods[ware].targetStock)
      aimFor(review, ware, 1, 'END_PRODUCT_WEIGHT');
  }
}

/** A tradesman who sits in a warehouse gets a workplace, if it needs nothing else and its wares do not pile up. */
function idleWorkers({ turn, chains, wishes }: Review): void {
  const { stock, unfinished } = turn.survey;
  const isScarce = (good: GoodId): boolean => (stock[good] ?? 0) < T.WORKING_STOCK;
  for (const { type, worker, goods } of WORKPLACES) {
    if (stock[worker] && !unfinished[type.id] && goods.some(isScarce) && chains.forType(type) === type)
      wishes.push(wishFor('idle workers', type, 'IDLE_WORKER_WEIGHT'));
  }
}

function wishFor(aim: string, link: Link, cell: keyof typeof T): Wish {
  return { aim, link, priority: T[cell], cell };
}

/** Adds a wish, unless the good is at its pace. The further it is from that, the more of its weight the wish has. */
function aimFor(
  { turn, balance, chains, wishes }: Review,
  good: GoodId,
  pace: number,
  cell: keyof typeof T,
  isInDemand = false,
): Wish | null {
  const supply = balance.supply[good] ?? 0;
  const wanted = (balance.demand[good] ?? 0) + (isInDemand ? 0 : pace);
  const shortfall = supply === 0 ? 1 : Math.min(0.99, (wanted - supply) / pace);
  const isGlut = (turn.survey.stock[good] ?? 0) >= (supply > 0 ? T.GLUT : T.GLUT_WITHOUT_MAKER);
  if (pace <= 0 || shortfall <= 0 || isGlut) return null;
  const wish = wishFor(tribe.goods[good].name, chains.forGoods([good]), cell);
  wish.priority *= T.LEAST_URGENCY + (1 - T.LEAST_URGENCY) * shortfall;
  wishes.push(wish);
  return wish;
}
