import { type GoodId, table, tribe } from 'waystead';
import type { Request, Turn } from './behaviour';
import { ids, MATERIAL_CHAIN, RENEWERS, TYPES } from './roles';

const T = table('ai/build-on-demand');
const PROVIDERS = ids([...MATERIAL_CHAIN, ...RENEWERS]);
/** By material: the types that also work with it. */
const USERS = Object.fromEntries(
  Object.keys(tribe.goods).map((ware) => [
    ware,
    ids(TYPES.filter(({ uses }) => uses.some(({ goods }) => goods[0] === ware))),
  ]),
);

/** Whether something makes it now, from inputs that will not run out with the stock. */
export function isMade(turn: Turn, ware: GoodId, checksInputs = true): boolean {
  const { buildings, stalled, unfinished, starved } = turn.survey;
  for (const id of tribe.goods[ware].makers) {
    if ((buildings[id] ?? 0) <= (stalled[id] ?? 0) + (unfinished[id] ?? 0) + (starved[id] ?? 0)) continue;
    if (
      !checksInputs ||
      tribe.buildings[id].uses.every(({ goods }) => goods.some((good) => isMade(turn, good, false)))
    )
      return true;
  }
  return false;
}

/** What is being made can be spent a little ahead. Of anything else, a reserve is kept for what will make it. */
export function canSpend(turn: Turn, request: Request, ware: GoodId, count: number): boolean {
  const free = (turn.survey.stock[ware] ?? 0) - (turn.survey.owed[ware] ?? 0);
  if (free - count >= reserveOf(turn, request, ware)) return true;
  if (free <= -T.CREDIT || !isMade(turn, ware)) return false;
  // Sites are served first, so a workshop that needs the same ware would starve. Stock shows that it has enough.
  if (free >= count || request.vital || PROVIDERS.includes(request.building)) return true;
  const { buildings, resting } = turn.survey;
  return USERS[ware].every((id) => (buildings[id] ?? 0) === (resting[id] ?? 0));
}

/** Of what its tribe cannot make at all, it keeps enough for one of each type that it lacks. */
function reserveOf({ survey: { buildings } }: Turn, request: Request, ware: GoodId): number {
  if (tribe.goods[ware].makers.length > 0) return request.vital ? 0 : T.RESERVE;
  if (!buildings[request.building]) return 0;
  return TYPES.reduce((sum, { id, cost }) => sum + (buildings[id] ? 0 : (cost[ware] ?? 0)), 0);
}
