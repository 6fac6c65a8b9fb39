// In a full land, the workshops of the main chains take turns on the plots that there are.
import { type BuildingInfo, type GoodId, type Survey, table, tribe } from 'waystead';
import { a, type Request, type Turn } from './behaviour';
import { isSpare, tearDownOne } from './deadlocks';
import { entries, FOOD_CHOICES, MATERIAL_CHAIN, RENEWERS, SOLDIER_CHAIN, TOOL_CHAIN, TYPES } from './roles';

const T = table('ai/tear-down');
const SIZES = ['small', 'medium', 'large'];
const CHAINS = [...MATERIAL_CHAIN, ...TOOL_CHAIN, ...SOLDIER_CHAIN];
const LUXURIES = TYPES.filter((type) => entries(type.makes).length > 0 && !CHAINS.includes(type));
const ESSENTIAL = CHAINS.filter(
  (type) => type.buildable && SIZES.includes(type.size) && !FOOD_CHOICES.includes(type),
);

/** The plot goes to the first building of a chain that it cannot do without. */
export function makeRoom(turn: Turn): Request[] {
  const candidates = crowdedOut(turn);
  // What is felled and not replanted frees more land than any plot.
  const planter = candidates.length > 0 ? RENEWERS.find((type) => isSpare(turn, type)) : undefined;
  if (planter) {
    tearDownOne(turn, planter, `to clear land for ${a(candidates[0])}`, 'GLUT');
    return [];
  }
  const wanted = candidates.find((type) => spareFor(turn, type));
  const spare = wanted && spareFor(turn, wanted);
  const node = spare ? tearDownOne(turn, spare, `to make room for ${a(wanted)}`, 'GLUT') : null;
  if (!wanted || node === null) return [];
  Reflect.deleteProperty(turn.blockers, wanted.id);
  return [
    {
      building: wanted.id,
      priority: T.PRIORITY,
      position: node,
      allowNeighborhood: true,
      vital: true,
      aim: 'a chain that had no room',
      cell: 'ai/tear-down.PRIORITY',
    },
  ];
}

/** Nobody asks for a workshop while its supplier is missing, but it can still work off what that has left in stock. */
function crowdedOut({ survey, blockers, orders }: Turn): BuildingInfo[] {
  const { buildings, stock } = survey;
  const missing = ESSENTIAL.filter(({ id }) => !buildings[id] && !orders.forbidden.includes(id));
  const blocked = missing.filter(({ id }) => blockers[id]?.lacks === 'space');
  if (blocked.length === 0) return [];
  const couldWork = ({ size, uses }: BuildingInfo): boolean =>
    blocked.some((other) => other.size === size) &&
    uses.length > 0 &&
    uses.every(({ goods }) => goods.some((good) => stock[good]));
  const runsLow = ({ makes }: BuildingInfo): boolean => entries(makes).some(([good]) => isLow(survey, good));
  return missing.filter((type) => (blocked.includes(type) || couldWork(type)) && runsLow(type));
}

/**
 * Well under what its maker rests at, or two workshops would keep taking one plot from each other. A war can use up
 * any stock of soldiers before their maker is built again.
 */
function isLow({ stock }: Survey, good: GoodId): boolean {
  const plenty = tribe.goods[good].targetStock || T.GLUT;
  return good === tribe.soldier || (stock[good] ?? 0) <= plenty * T.LOW_STOCK_SHARE;
}

/** One of several before the last of its kind, and one that only rests if there is no other. */
function spareFor(turn: Turn, { size }: BuildingInfo): BuildingInfo | undefined {
  const { buildings, resting } = turn.survey;
  const roomy = TYPES.filter((type) => buildings[type.id] && SIZES.indexOf(type.size) >= SIZES.indexOf(size));
  const spares = roomy.filter((type) => isSpare(turn, type) || LUXURIES.includes(type));
  return (
    spares.find(({ id }) => buildings[id] !== 1) ??
    spares.find((type) => LUXURIES.includes(type)) ??
    spares.at(0) ??
    roomy.find(({ id, makes }) => resting[id] && !makes[tribe.soldier])
  );
}
