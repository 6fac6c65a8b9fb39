import { type BuildingId, type BuildingInfo, type GoodId, type Survey, table, tribe } from 'waystead';
import type { Request, Turn } from './behaviour';
import { ids, KEY_WORKSHOPS, MATERIAL_CHAIN, MATERIALS, RENEWERS, sourcesOf, TYPES } from './roles';

const T = table('ai/build-on-demand');
const PROVIDERS = ids([...MATERIAL_CHAIN, ...RENEWERS]);
/** By material: the types that also work with it. */
const USERS = Object.fromEntries(
  Object.keys(tribe.goods).map((ware) => [
    ware,
    ids(TYPES.filter(({ uses }) => uses.some(({ goods }) => goods[0] === ware))),
  ]),
);

/** By material: the types that make it, and are themselves built of it. */
const SOURCES: Partial<Record<GoodId, BuildingInfo[]>> = Object.fromEntries(
  MATERIALS.map(({ ware }) => [ware, sourcesOf(ware).filter(({ cost }) => cost[ware])]),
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

/**
 * Even what is vital must leave enough for the ware's own chain, and for the workshops of tools and soldiers.
 * Of what its tribe cannot make at all, it keeps enough for one of each type that it lacks.
 */
function reserveOf({ survey }: Turn, { building, vital }: Request, ware: GoodId): number {
  if (tribe.goods[ware].makers.length === 0)
    return survey.buildings[building] ? costOfMissing(survey, TYPES, ware) : 0;
  const sources = SOURCES[ware] ?? [];
  const type = tribe.buildings[building];
  if (isMissing(survey, building) && sources.includes(type)) return 0;
  if (isMissing(survey, building) && KEY_WORKSHOPS.includes(type))
    return costOfMissing(survey, sources, ware);
  if (!vital) return T.RESERVE;
  return costOfMissing(survey, PROVIDERS.includes(building) ? sources : [...sources, ...KEY_WORKSHOPS], ware);
}

function isMissing({ buildings, stalled }: Survey, id: BuildingId): boolean {
  return (buildings[id] ?? 0) === (stalled[id] ?? 0);
}

function costOfMissing(survey: Survey, types: BuildingInfo[], ware: GoodId): number {
  return types.reduce((sum, { id, cost }) => sum + (isMissing(survey, id) ? (cost[ware] ?? 0) : 0), 0);
}
