import { type BuildingInfo, type GoodId, type Node, table, tribe } from 'waystead';
import { a, type Behaviour, type Request, type Self, type Turn, WANTS } from './behaviour';
import { canSpend, isMade } from './materials';
import { place } from './placing';
import { entries, TYPES } from './roles';

const T = table('ai/build-on-demand');
const CIRCLES_DRAWN = 5;
const COSTS = Object.fromEntries(
  TYPES.map(({ id, cost }) => [id, entries(cost).map(([ware, count]) => ({ ware, count }))]),
);

/** Serves everyone's requests by priority, as far as builders and materials go. */
export const buildOnDemand: Behaviour<{ cityCenterPoint: Node | null }> = {
  name: 'BuildOnDemand',
  uses: 'builders',
  start: () => ({ cityCenterPoint: null }),

  run(turn, { indicators, memory, units }) {
    const { game, survey, blockers } = turn;
    memory.cityCenterPoint ??= game.towardCentre(turn.home, T.CITY_CENTER_DISTANCE_FROM_CIVIC_CENTER);
    const askers: Self[] = [];
    const requests: Request[] = [];
    for (const self of Object.values(turn.selves)) {
      if (!self?.indicators.neededBuildings?.length) continue;
      askers.push(self);
      requests.push(...self.indicators.neededBuildings);
    }
    requests.sort((one, other) => other.priority - one.priority);
    const obstacles: string[] = (indicators.obstacles = []);
    // A material that a higher request waits for is not spent on a lower one.
    const awaited: GoodId[] = [];
    // The last settlers must be left to carry the wares for the next house.
    const isFull = survey.people >= (survey.housing ?? Infinity);
    const lacksSettlers = isFull && (survey.stock[tribe.settler] ?? 0) < T.LAST_SETTLERS;

    for (const request of requests) {
      const type = tribe.buildings[request.building];
      // That a search found no site says nothing about one position.
      const blocker = request.position === undefined ? blockers[type.id] : undefined;
      if (blocker) obstacles.push(WANTS[type.id] + blocker.reason);
      if (
        blocker ||
        turn.orders.forbidden.includes(type.id) ||
        (awaited.length > 0 && awaited.some((ware) => type.cost[ware]))
      )
        continue;
      const short = COSTS[type.id].find(({ ware, count }) => !canSpend(turn, request, ware, count))?.ware;
      if (short !== undefined) {
        if (isMade(turn, short)) awaited.push(short);
        obstacles.push(`${WANTS[type.id]}not enough ${tribe.goods[short].name.toLowerCase()}`);
      } else if (lacksSettlers && type.housing === 0 && !request.vital) {
        obstacles.push(`${WANTS[type.id]}its houses are full, so no settlers are born`);
      } else if (survey.sites >= Math.max(1, units) + (request.vital ? T.VITAL_SITES : 0)) {
        obstacles.push(`${WANTS[type.id]}its ${survey.sites} other sites are not finished`);
        break;
      } else {
        answer(askers, request, serve(turn, request, type, memory.cityCenterPoint), game.time);
        const found = request.position === undefined && blockers[type.id];
        if (found) obstacles.push(WANTS[type.id] + found.reason);
      }
    }
    forgetOldBlockers(turn);
    indicators.desiredNumberOfUnits = survey.sites + requests.length + 1;
    return T.SLEEP_SECONDS;
  },

  draw({ cityCenterPoint: centre }) {
    if (centre === null) return null;
    const rings = Array.from({ length: CIRCLES_DRAWN + 1 }, (_, circle) => ({
      centre,
      radius: circle * T.DISTANCE_BETWEEN_CIRCLES,
      labels: [circle === 0 ? 'City centre' : `Circle ${circle}, which costs ${circle * T.CIRCLE_COST}`],
    }));
    return { title: 'Build circles', rings };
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

/** True once the request is dealt with: built, or at a position that will not do. */
function serve(turn: Turn, request: Request, type: BuildingInfo, centre: Node): boolean {
  const { game, survey, blockers } = turn;
  const failure = place(turn, request, type, centre);
  if (failure === null) {
    for (const { ware, count } of COSTS[type.id]) survey.owed[ware] = (survey.owed[ware] ?? 0) + count;
    survey.sites++;
    return true;
  }
  turn.explain(() => ({ summary: `wants ${a(type)}`, blocker: failure.reason, node: request.position }));
  if (request.position === undefined) blockers[type.id] = { ...failure, since: game.time, land: survey.land };
  return request.position !== undefined;
}
