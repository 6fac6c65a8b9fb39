import {
  type BuildingInfo,
  type Node,
  type Reason,
  type SiteLack,
  type SiteQuery,
  table,
  tribe,
} from 'waystead';
import { a, type Blocker, type Request, type Turn } from './behaviour';

const T = table('ai/build-on-demand');

type Failure = Pick<Blocker, 'reason' | 'lacks'>;

/** Starts one building, with its road. Null if that worked. */
export function place(turn: Turn, request: Request, type: BuildingInfo, centre: Node): Failure | null {
  const { game } = turn;
  if (!type.buildable) return upgradeTo(turn, type, request);
  const query = queryFor(request, centre);
  const site =
    type.size === 'wall' && request.position !== undefined
      ? { node: request.position, road: [] }
      : game.findSite(query);
  if ('lack' in site) return failureOf(site, query, type);
  const refusal = game.command({
    type: 'build',
    building: type.id,
    node: site.node,
    rotation: request.rotation,
  });
  if (refusal) return { reason: refusal, lacks: null };
  if (site.road.length > 0) game.command({ type: 'buildRoad', path: site.road });
  turn.explain(() => ({
    ...reasonFor(turn, request, `builds ${a(type)}`),
    node: site.node,
    withLastSearch: type.size !== 'wall',
    termCells: {
      road: 'ai/build-on-demand.ROAD_STEP_COST',
      'wasted space': 'ai/build-on-demand.WASTE_COST',
      distance: `ai/build-on-demand.${request.position === undefined && request.terms?.length ? 'DISTANCE_COST' : 'CIRCLE_COST'}`,
    },
  }));
  return null;
}

/** Who asked for a building, and what for. */
function reasonFor({ selves }: Turn, request: Request, deed: string): Omit<Reason, 'behaviour'> {
  const { aim, cell, priority } = request;
  const behaviour = Object.keys(selves).find((name) =>
    selves[name]?.indicators.neededBuildings?.includes(request),
  );
  return {
    summary: `${deed}${aim ? ` for ${aim}` : ''}, at priority ${Math.round(priority)}`,
    wantedBy: behaviour === undefined ? undefined : { behaviour, aim },
    cells: cell ? [cell] : [],
  };
}

function upgradeTo(turn: Turn, type: BuildingInfo, request: Request): Failure | null {
  const { game, explain } = turn;
  if (type.upgradeOf === null) return { reason: 'it cannot be built', lacks: null };
  const old = tribe.buildings[type.upgradeOf];
  const candidates = game
    .buildings({ types: [old.id] })
    .filter(({ finished, node }) => finished && (request.position ?? node) === node);
  if (candidates.length === 0)
    return { reason: `no finished ${old.name.toLowerCase()} to upgrade`, lacks: null };
  // The oldest has the most experienced crew.
  const base = candidates.find(({ node }) =>
    type.gathers.every(({ feature, reach }) => game.count(feature, node, reach) > 0),
  );
  if (!base) return { reason: `no ${old.name.toLowerCase()} has what it would need in reach`, lacks: null };
  const refusal = game.command({ type: 'upgrade', node: base.node });
  if (refusal) return { reason: refusal, lacks: null };
  explain(() => ({ ...reasonFor(turn, request, `upgrades ${a(old)} to ${a(type)}`), node: base.node }));
  return null;
}

function queryFor(request: Request, centre: Node): SiteQuery {
  return {
    building: request.building,
    terms: request.terms ?? [],
    near: nearnessFor(request, centre),
    roadStepCost: T.ROAD_STEP_COST,
    maxRoadSteps: T.MAX_ROAD_STEPS,
    wasteCost: T.WASTE_COST,
  };
}

function nearnessFor(
  { position, allowNeighborhood, terms, toward }: Request,
  centre: Node,
): SiteQuery['near'] {
  if (position !== undefined)
    return { node: position, weight: T.CIRCLE_COST, within: allowNeighborhood ? T.NEIGHBORHOOD : 0 };
  if (terms?.length) return { node: toward ?? centre, weight: T.DISTANCE_COST };
  return { node: centre, weight: T.CIRCLE_COST, spacing: T.DISTANCE_BETWEEN_CIRCLES };
}

function failureOf(site: SiteLack, query: SiteQuery, { size }: BuildingInfo): Failure {
  if (site.lack === 'road') return { reason: 'no road can reach a site for it', lacks: 'space' };
  if (site.lack === 'space') {
    const where = query.near?.within === undefined ? 'in its land' : 'at the position asked for';
    // Not any land will do for a mine, so it is sought where the ore is.
    const ore = size === 'mine' ? query.terms.at(0)?.feature : undefined;
    return { reason: `no ${size} site ${where}`, lacks: ore ?? 'space' };
  }
  const { feature } = query.terms[site.term];
  if ('buildings' in feature)
    return { reason: `every ${size} site that would do is too near its like`, lacks: null };
  if ('land' in feature)
    return { reason: `no ${size} site has enough ${feature.land} land around it`, lacks: null };
  return { reason: `no ${size} site with enough ${Object.values(feature).join()} in reach`, lacks: feature };
}
