import {
  type BuildingInfo,
  type Node,
  type Site,
  type SiteLack,
  type SiteQuery,
  table,
  tribe,
} from 'waystead';
import type { Behaviour, Blocker, Request, Turn } from './behaviour';
import { entries } from './roles';

const T = table('ai/build-on-demand');

interface Memory {
  cityCenterPoint: Node | null;
}

/** Serves everyone's requests by priority, as far as builders and materials go. */
export const buildOnDemand: Behaviour<Memory> = {
  name: 'BuildOnDemand',
  uses: 'builders',
  start: () => ({ cityCenterPoint: null }),

  run(turn, self) {
    const { game, survey, blockers } = turn;
    const centre = (self.memory.cityCenterPoint ??= game.towardCentre(
      turn.home,
      T.CITY_CENTER_DISTANCE_FROM_CIVIC_CENTER,
    ));
    const requests = turn.requests().sort((a, b) => b.priority - a.priority);
    // A material that a higher request waits for is not spent on a lower one.
    const awaited: string[] = [];
    for (const request of requests) {
      if (survey.sites >= Math.max(1, self.units)) break;
      const type = tribe.buildings[request.building];
      if (blockers[type.id] || awaited.some((ware) => type.cost[ware])) continue;
      const short = entries(type.cost).find(([ware, count]) => !canSpend(turn, request, ware, count))?.[0];
      if (short === undefined) blockers[type.id] = serve(turn, request, type, centre);
      else if (isMade(turn, short)) awaited.push(short);
    }
    self.indicators.blockers = Object.fromEntries(
      Object.entries(blockers).filter(([, blocker]) => blocker && blocker.until > game.time),
    );
    self.indicators.desiredNumberOfUnits = survey.sites + requests.length + 1;
    return T.SLEEP_SECONDS;
  },
};

function isMade({ survey }: Turn, ware: string): boolean {
  return tribe.goods[ware].makers.some((id) => {
    const count = survey.buildings[id];
    return count !== undefined && count.total > count.stalled;
  });
}

/** What is being made can be spent a little ahead. Of anything else, a reserve is kept for what will make it. */
function canSpend(turn: Turn, request: Request, ware: string, count: number): boolean {
  const free = (turn.survey.stock[ware] ?? 0) - (turn.survey.owed[ware] ?? 0);
  if (isMade(turn, ware)) return free > -T.CREDIT;
  return free - count >= (request.vital ? 0 : T.RESERVE);
}

function serve(turn: Turn, request: Request, type: BuildingInfo, centre: Node): Blocker | undefined {
  const { game, survey } = turn;
  const query = queryFor(request, centre);
  const site: Site | SiteLack = game.findSite(query);
  const until = game.time + T.RETRY_SECONDS;
  if ('lack' in site) return { ...explain(site, query, type), until };
  const refusal = game.command({
    type: 'build',
    building: type.id,
    node: site.node,
    rotation: request.rotation,
  });
  if (refusal) return { reason: refusal, lacks: null, until };
  if (site.road.length > 0) game.command({ type: 'buildRoad', path: site.road });
  for (const [ware, count] of entries(type.cost)) survey.owed[ware] = (survey.owed[ware] ?? 0) + count;
  survey.sites++;
  turn.fulfil(request);
  return undefined;
}

function queryFor({ building, position, allowNeighborhood, terms = [] }: Request, centre: Node): SiteQuery {
  const costs = {
    building,
    terms,
    roadStepCost: T.ROAD_STEP_COST,
    maxRoadSteps: T.MAX_ROAD_STEPS,
    wasteCost: T.WASTE_COST,
  };
  if (position !== undefined) {
    return {
      ...costs,
      near: { node: position, weight: T.CIRCLE_COST, within: allowNeighborhood ? T.NEIGHBORHOOD : 0 },
    };
  }
  if (terms.length > 0) return { ...costs, near: { node: centre, weight: T.DISTANCE_COST } };
  return { ...costs, near: { node: centre, weight: T.CIRCLE_COST, spacing: T.DISTANCE_BETWEEN_CIRCLES } };
}

function explain(site: SiteLack, query: SiteQuery, type: BuildingInfo): Omit<Blocker, 'until'> {
  if (site.lack === 'road') return { reason: 'no road can reach a site for it', lacks: 'space' };
  if (site.lack === 'space') {
    const where = query.near?.within === undefined ? 'in its land' : 'at the position asked for';
    return { reason: `no ${type.size} site ${where}`, lacks: 'space' };
  }
  const { feature } = query.terms[site.term];
  const [what] = Object.values(feature) as unknown[];
  if ('buildings' in feature || 'land' in feature) return { reason: 'no site is worth it', lacks: null };
  return { reason: `no ${type.size} site with enough ${String(what)} in reach`, lacks: feature };
}
