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
  buildings: Counts;
  unfinished: Counts;
  stalled: Counts;
  starved: Counts;
  resting: Counts;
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

/** Unlike `{}`, it gets no new shape for each set of keys. */
const dictionary = (): Record<string, number> => Object.create(null) as Record<string, number>;

function tally(counts: Partial<Record<string, number>>, id: string): void {
  counts[id] = (counts[id] ?? 0) + 1;
}

/** A list by good, as counts by id without the zeros. */
export function countsById({ rules }: Game, byGood: ArrayLike<number>): Counts {
  const counts = dictionary();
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
  const { rules } = game;
  const owed = new Int32Array(rules.goods.length);
  const byType = new Int32Array(rules.buildings.length);
  const [unfinished, stalled, starved, resting] = [dictionary(), dictionary(), dictionary(), dictionary()];
  let sites = 0;
  let outposts = 0;
  let unmanned = 0;
  for (const id of player.buildings) {
    const building = get(game.state.buildings, id);
    const { entry } = typeOf(game, building);
    byType[building.type]++;
    if (building.claims) outposts++;
    else if (entry.territory > 0 && isFinished(building) && building.soldiers.length === 0) unmanned++;
    if (!isFinished(building)) {
      tally(unfinished, entry.id);
      sites++;
      for (const { good, capacity, held, coming } of building.inputs) owed[good] += capacity - held - coming;
    } else if (building.idle === 'notNeeded') tally(resting, entry.id);
    else if (building.idle === 'nothingInReach' && hardlyWorks(game, building)) tally(stalled, entry.id);
    else if (isLacking(building) && hardlyWorks(game, building)) tally(starved, entry.id);
  }
  const buildings = dictionary();
  for (let type = 0; type < byType.length; type++)
    if (byType[type] > 0) buildings[rules.buildings[type].entry.id] = byType[type];
  const room = housing(game, player);
  const stock = totalStock(game, player);
  const { people, soldiers } = headCount(game, player);
  const soldierKinds = rules.goods[tribeOf(game, player.index).soldier].standIns;
  return {
    stock: countsById(game, stock),
    lacking: countsById(game, player.lacking),
    owed: countsById(game, owed),
    buildings,
    unfinished,
    stalled,
    starved,
    resting,
    sites,
    outposts,
    unmanned,
    land: player.land,
    people,
    soldiers,
    spareSoldiers: soldierKinds.reduce((sum, kind) => sum + stock[kind], 0),
    seniors: seniorsOf(game, player),
    start: player.start,
    housing: room === Infinity ? null : room,
    home: player.warehouses.length > 0 ? warehouseOf(game, player.warehouses[0]).node : null,
  };
}

/** The workers who come only of experience, wherever they are. */
function seniorsOf({ rules: { goods } }: Game, player: Player): Counts {
  const seniors = dictionary();
  for (const { worker, becomes } of goods) {
    if (becomes !== NONE && worker?.experience !== undefined && existing(player, becomes) > 0)
      seniors[goods[becomes].id] = existing(player, becomes);
  }
  return seniors;
}

const isLacking = ({ idle }: Building): boolean => idle === 'noInput' || idle === 'noWorker';

const hardlyWorks = (game: Game, building: Building): boolean =>
  productivity(game, building) < STALLED_PERCENT;

export function listBuildings(game: Game, player: Player, { types, idle }: BuildingFilter): BuildingState[] {
  const listed = types && new Set(types.map((id) => game.rules.buildingIndex.get(id)));
  return buildingsOf(game, player)
    .filter((building) => (listed?.has(building.type) ?? true) && (idle ?? building.idle) === building.idle)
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
