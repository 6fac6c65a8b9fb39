import { type BuildingInfo, type Node, table, tribe } from 'waystead';
import { a, type Behaviour, type Request, type Self, type Turn } from './behaviour';
import { place } from './placing';
import { entries, ids, MATERIAL_CHAIN, RENEWERS, TYPES } from './roles';

const T = table('ai/build-on-demand');
const PROVIDERS = ids([...MATERIAL_CHAIN, ...RENEWERS]);
/** By material: the types that also work with it. */
const USERS = Object.fromEntries(
  Object.keys(tribe.goods).map((ware) => [
    ware,
    ids(TYPES.filter(({ uses }) => uses.some(({ goods }) => goods[0] === ware))),
  ]),
);

/** Serves everyone's requests by priority, as far as builders and materials go. */
export const buildOnDemand: Behaviour<{ cityCenterPoint: Node | null }> = {
  name: 'BuildOnDemand',
  uses: 'builders',
  start: () => ({ cityCenterPoint: null }),

  run(turn, { indicators, memory, units }) {
    const { game, survey, blockers } = turn;
    memory.cityCenterPoint ??= game.towardCentre(turn.home, T.CITY_CENTER_DISTANCE_FROM_CIVIC_CENTER);
    const askers = Object.values(turn.selves).filter(
      (self) => self?.indicators.neededBuildings?.length,
    ) as Self[];
    const requests = askers.flatMap(({ indicators }) => indicators.neededBuildings ?? []);
    requests.sort((one, other) => other.priority - one.priority);
    const obstacles: string[] = (indicators.obstacles = []);
    // A material that a higher request waits for is not spent on a lower one.
    const awaited: string[] = [];

    for (const request of requests) {
      const type = tribe.buildings[request.building];
      // That a search found no site says nothing about one position.
      const blocker = request.position === undefined ? blockers[type.id] : undefined;
      if (blocker) obstacles.push(`wants ${a(type)}: ${blocker.reason}`);
      if (blocker || turn.orders.forbidden.includes(type.id) || awaited.some((ware) => type.cost[ware]))
        continue;
      const short = entries(type.cost).find(([ware, count]) => !canSpend(turn, request, ware, count))?.[0];
      if (short !== undefined) {
        if (isMade(turn, short)) awaited.push(short);
        obstacles.push(`wants ${a(type)}: too little ${tribe.goods[short].name.toLowerCase()}`);
      } else if (survey.sites >= Math.max(1, units) + (request.vital ? T.VITAL_SITES : 0)) {
        obstacles.push(`wants ${a(type)}: all builders are busy`);
        break;
      } else {
        answer(askers, request, serve(turn, request, type, memory.cityCenterPoint), game.time);
      }
    }
    forgetOldBlockers(turn);
    indicators.desiredNumberOfUnits = survey.sites + requests.length + 1;
    return T.SLEEP_SECONDS;
  },
};

/** Whoever asked thinks again in the next round, so behaviours can sleep long while their requests wait. */
function answer(askers: Self[], request: Request, isSettled: boolean, time: number): void {
  for (const self of askers) {
    const requests = self.indicators.neededBuildings ?? [];
    if (!requests.includes(request)) continue;
    if (isSettled) requests.splice(requests.indexOf(request), 1);
    self.wakesAt = Math.min(self.wakesAt, time + T.SLEEP_SECONDS);
  }
}

/** New land soon makes another search worth it. Without any, only felled trees and the like can. */
function forgetOldBlockers({ game, survey, blockers }: Turn): void {
  for (const [id, blocker] of Object.entries(blockers)) {
    const wait = blocker?.land === survey.land ? T.RETRY_SECONDS_IN_SAME_LAND : T.RETRY_SECONDS;
    if (game.time >= (blocker?.since ?? 0) + wait) Reflect.deleteProperty(blockers, id);
  }
}

/** Whether something makes it now, from inputs that will not run out with the stock. */
function isMade(turn: Turn, ware: string, checksInputs = true): boolean {
  return tribe.goods[ware].makers.some((id) => {
    const count = turn.survey.buildings[id];
    if (!count || count.total <= count.stalled + count.sites + count.starved) return false;
    return (
      !checksInputs ||
      tribe.buildings[id].uses.every(({ goods }) => goods.some((good) => isMade(turn, good, false)))
    );
  });
}

/** What is being made can be spent a little ahead. Of anything else, a reserve is kept for what will make it. */
function canSpend(turn: Turn, request: Request, ware: string, count: number): boolean {
  const free = (turn.survey.stock[ware] ?? 0) - (turn.survey.owed[ware] ?? 0);
  if (free - count >= reserveOf(turn, request, ware)) return true;
  if (free <= -T.CREDIT || !isMade(turn, ware)) return false;
  // Sites are served first, so a workshop that needs the same ware would starve. Stock shows that it has enough.
  const { buildings } = turn.survey;
  const isContested = USERS[ware].some((id) => (buildings[id]?.total ?? 0) > (buildings[id]?.resting ?? 0));
  return !isContested || free >= count || request.vital === true || PROVIDERS.includes(request.building);
}

/** Of what its tribe cannot make at all, it keeps enough for one of each type that it lacks. */
function reserveOf({ survey: { buildings } }: Turn, request: Request, ware: string): number {
  if (tribe.goods[ware].makers.length > 0) return request.vital ? 0 : T.RESERVE;
  if (!buildings[request.building]) return 0;
  return TYPES.reduce((sum, { id, cost }) => sum + (buildings[id] ? 0 : (cost[ware] ?? 0)), 0);
}

/** True once the request is dealt with: built, or at a position that will not do. */
function serve(turn: Turn, request: Request, type: BuildingInfo, centre: Node): boolean {
  const { game, survey, blockers } = turn;
  const failure = place(turn, request, type, centre);
  if (failure === null) {
    for (const [ware, count] of entries(type.cost)) survey.owed[ware] = (survey.owed[ware] ?? 0) + count;
    survey.sites++;
    return true;
  }
  turn.explain(() => ({ summary: `wants ${a(type)}`, blocker: failure.reason, node: request.position }));
  if (request.position === undefined) blockers[type.id] = { ...failure, since: game.time, land: survey.land };
  return request.position !== undefined;
}
