import { NONE } from '../map/lattice';
import { productivity } from '../sim/economy/productivity';
import { existing, headCount, housing } from '../sim/economy/population';
import { warehouseOf } from '../sim/economy/warehouses';
import { type Game, isFinished, tribeOf, typeOf } from '../sim/game';
import type { Building, IdleReason, Player } from '../sim/state';
import { get } from '../sim/store';
import type { BuildingFilter } from './queries';
import { stepsHome } from './road-planning';
import type { Counts } from './tribe-info';

/** Under this productivity, a building that finds no work counts as stalled. */
const STALLED_PERCENT = 15;

export interface Survey {
  stock: Counts;
  lacking: Counts;
  owed: Counts;
  buildings: Record<
    string,
    { total: number; sites: number; stalled: number; starved: number; resting: number }
  >;
  sites: number;
  outposts: number;
  unmanned: number;
  land: number;
  people: number;
  housing: number | null;
  home: number | null;
  start: number;
  soldiers: number;
  spareSoldiers: number;
  seniors: Counts;
}

export interface BuildingState {
  node: number;
  type: string;
  finished: boolean;
  idle: IdleReason;
  productivity: number;
  soldiers: number;
  soldiersWanted: number;
  stepsHome: number;
}

export const buildingsOf = (game: Game, player: Player): Building[] =>
  player.buildings.map((id) => get(game.state.buildings, id));

const zeros = ({ rules }: Game): number[] => new Array<number>(rules.goods.length).fill(0);

/** Unlike `{}`, it gets no new shape for each set of keys. */
const dictionary = <Value>(): Record<string, Value> => Object.create(null) as Record<string, Value>;

/** A list by good, as counts by id without the zeros. */
export function countsById({ rules }: Game, byGood: ArrayLike<number>): Counts {
  const counts = dictionary<number>();
  for (let good = 0; good < byGood.length; good++)
    if (byGood[good] !== 0) counts[rules.goods[good].id] = byGood[good];
  return counts;
}

export function totalStock(game: Game, player: Player): Int32Array {
  const total = new Int32Array(game.rules.goods.length);
  for (const id of player.warehouses) {
    const { stock } = warehouseOf(game, id).storage;
    for (let good = 0; good < total.length; good++) total[good] += stock[good];
  }
  return total;
}

export function survey(game: Game, player: Player): Survey {
  const owed = zeros(game);
  const counts = new Array<Survey['buildings'][string] | undefined>(game.rules.buildings.length);
  const byType = dictionary<Survey['buildings'][string]>();
  let sites = 0;
  let outposts = 0;
  let unmanned = 0;
  for (const id of player.buildings) {
    const building = get(game.state.buildings, id);
    const { entry } = typeOf(game, building);
    const count =
      (counts[building.type] ??=
      byType[entry.id] =
        { total: 0, sites: 0, stalled: 0, starved: 0, resting: 0 });
    count.total++;
    if (building.claims) outposts++;
    else if (isFinished(building) && entry.territory > 0 && building.soldiers.length === 0) unmanned++;
    if (building.idle === 'nothingInReach' && hardlyWorks(game, building)) count.stalled++;
    if (isFinished(building) && isLacking(building) && hardlyWorks(game, building)) count.starved++;
    if (building.idle === 'notNeeded') count.resting++;
    if (isFinished(building)) continue;
    count.sites++;
    sites++;
    for (const { good, capacity, held, coming } of building.inputs) owed[good] += capacity - held - coming;
  }
  const room = housing(game, player);
  const stock = totalStock(game, player);
  const soldierKinds = game.rules.goods[tribeOf(game, player.index).soldier].standIns;
  return {
    stock: countsById(game, stock),
    lacking: countsById(game, player.lacking),
    owed: countsById(game, owed),
    buildings: byType,
    sites,
    outposts,
    unmanned,
    land: player.land,
    ...headCount(game, player),
    spareSoldiers: soldierKinds.reduce((sum, kind) => sum + stock[kind], 0),
    seniors: countsById(game, seniorsOf(game, player)),
    start: player.start,
    housing: room === Infinity ? null : room,
    home: player.warehouses.length > 0 ? warehouseOf(game, player.warehouses[0]).node : null,
  };
}

/** The workers who come only of experience, wherever they are. */
function seniorsOf(game: Game, player: Player): number[] {
  const seniors = zeros(game);
  for (const { worker, becomes } of game.rules.goods) {
    if (worker?.experience !== undefined && becomes !== NONE) seniors[becomes] = existing(player, becomes);
  }
  return seniors;
}

const isLacking = ({ idle }: Building): boolean => idle === 'noInput' || idle === 'noWorker';

const hardlyWorks = (game: Game, building: Building): boolean =>
  productivity(game, building) < STALLED_PERCENT;

export function listBuildings(game: Game, player: Player, { types, idle }: BuildingFilter): BuildingState[] {
  return buildingsOf(game, player)
    .filter((building) => (idle ?? building.idle) === building.idle)
    .filter((building) => types?.includes(typeOf(game, building).entry.id) ?? true)
    .map((building) => ({
      node: building.node,
      type: typeOf(game, building).entry.id,
      finished: isFinished(building),
      idle: building.idle,
      productivity: productivity(game, building),
      soldiers: building.soldiers.length,
      soldiersWanted: building.soldiersWanted,
      stepsHome: stepsHome(game, player, building.flag),
    }));
}
