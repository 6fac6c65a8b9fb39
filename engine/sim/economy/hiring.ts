import { NONE } from '../../map/lattice';
import { Due, NO_TICKET, schedule } from '../events';
import { type Game, isFinished, isWall, tribeOf, typeOf } from '../game';
import { staffGarrison } from '../military/garrison';
import { pathFromFlag } from '../military/walls';
import type { Building, Player, Road, Role, Unit } from '../state';
import { get } from '../store';
import { seconds } from '../time';
import { addCarrier, carrierCount, carriersOf } from '../transport/road-ends';
import { walk } from '../units';
import { continueConstruction, dismissBuilder, isSupplied } from './construction';
import { wants } from './demand';
import { mayRecruit } from './population';
import { wakeBuilding } from './recipes';
import { releaseSenior } from './seniors';
import { networkStock, warehouseOf } from './warehouses';
import { sendWorker } from './workforce';

const HIRING_DELAY = seconds(2);

/** Open posts are not listed anywhere: one pass finds them all, shortly after anything that could matter. */
export function requestHiring(game: Game, owner: number): void {
  const player = game.state.players[owner];
  if (player.hiringTicket === NO_TICKET)
    player.hiringTicket = schedule(game, HIRING_DELAY, Due.hiring, owner);
}

/** Where people are short, carriers come first, then empty outposts, builders and crews, and recruits last. */
export function fillPosts(game: Game, player: Player): void {
  const { roads } = game.state;
  player.hiringTicket = NO_TICKET;
  player.lacking.fill(0);
  for (const id of player.warehouses) warehouseOf(game, id).storage.wanted.fill(0);
  for (const id of player.roads) {
    const road = get(roads, id);
    while (carrierCount(road) < (road.paved ? 2 : 1) && staffRoad(game, player, road));
  }
  let short = understaffed(game, player);
  for (const building of short) staffGarrison(game, building, 1);
  if (staffSeniorPosts(game, player, short)) short = understaffed(game, player);
  const wallSites: Building[] = [];
  for (const building of short) {
    if (isFinished(building)) staffCrew(game, building);
    else if (isWall(game, building)) wallSites.push(building);
    else staffSite(game, player, building);
  }
  staffWallSites(game, player, wallSites);
  for (const building of short) {
    staffGarrison(game, building, building.soldiersWanted);
    supplyPeople(game, player, building);
  }
}

function understaffed(game: Game, player: Player): Building[] {
  const short: Building[] = [];
  for (const id of player.buildings) {
    const building = get(game.state.buildings, id);
    let isShort = !isFinished(building) || building.soldiers.length < building.soldiersWanted;
    for (const worker of building.crew) isShort ||= worker === NONE;
    if (isShort || typeOf(game, building).takesPeople) short.push(building);
  }
  return short;
}

export function sendTo(game: Game, building: Building, kinds: readonly number[], role: Role): Unit | null {
  // A builder stops one step short, which for all but walls is at the flag.
  const to = {
    flag: building.flag,
    beyond: () => pathFromFlag(game, building).slice(1, role === 'builder' ? -1 : undefined),
  };
  const unit = sendWorker(game, game.state.players[building.owner], kinds, role, to);
  if (unit) unit.home = building.id;
  return unit;
}

/** False if nobody could be sent. */
function staffRoad(game: Game, player: Player, road: Road): boolean {
  const { carrier, packAnimal } = tribeOf(game, player.index);
  // A flag that splits a paved road can leave the animal alone on one half.
  const hasCarrier = carriersOf(road).some((id) => get(game.state.units, id).good !== packAnimal);
  const kind = hasCarrier ? packAnimal : carrier;
  if (kind === NONE) return false;
  const unit = sendWorker(game, player, [kind], 'carrier', { flag: road.flag0 });
  if (!unit) return false;
  // It stops at the first node of its road, not at whichever end came first in the list.
  if (unit.path.includes(road.path[road.path.length - 1]))
    cutWalkShort(game, unit, road.path[road.path.length - 1]);
  unit.road = road.id;
  addCarrier(road, unit.id);
  return true;
}

function cutWalkShort(game: Game, unit: Unit, node: number): void {
  walk(game, unit, 'travel', unit.path.slice(0, unit.path.indexOf(node) + 1));
}

function staffSite(game: Game, player: Player, site: Building): void {
  if (site.builder === NONE && isSupplied(site)) {
    if (wouldTakeLastTools(game, player, site)) return;
    const { standIns } = game.rules.goods[tribeOf(game, player.index).builder];
    site.builder = sendTo(game, site, standIns, 'builder')?.id ?? NONE;
  } else if (site.builder !== NONE && site.inputs.every(({ held, coming }) => held + coming === 0)) {
    dismissBuilder(game, site);
    continueConstruction(game, site);
  }
}

/** A builder who is out will be free soon, while the smith who could make more tools may need the same ones. */
function wouldTakeLastTools(game: Game, player: Player, site: Building): boolean {
  const { goods } = game.rules;
  const { index, cost } = goods[tribeOf(game, player.index).builder];
  const stockOf = (good: number): number => networkStock(game, player, good, site.flag);
  const { TOOLS_KEPT } = game.settings.economy;
  if (stockOf(index) > 0 || cost.every(({ good }) => goods[good].worker || stockOf(good) > TOOLS_KEPT))
    return false;
  return player.buildings.some((id) => get(game.state.buildings, id).builder !== NONE);
}

/** A run of wall is many quick sites, which would otherwise turn every hammer into a builder. */
function staffWallSites(game: Game, player: Player, sites: Building[]): void {
  let busy = sites.filter(({ builder }) => builder !== NONE).length;
  for (const site of sites) {
    if (site.builder !== NONE) busy--;
    else if (busy >= game.settings.economy.WALL_BUILDERS) continue;
    staffSite(game, player, site);
    if (site.builder !== NONE) busy++;
  }
}

function staffCrew(game: Game, building: Building): void {
  const posts = typeOf(game, building).crew;
  for (let post = 0; post < building.crew.length; post++) {
    if (building.crew[post] === NONE && game.rules.goods[posts[post]].cost.length > 0)
      fillPost(game, building, post);
  }
}

/**
 * The posts that no warehouse can make a worker for, from the highest grade down, or lower ones would take them.
 * True if a senior has left another post for one of them.
 */
function staffSeniorPosts(game: Game, player: Player, short: Building[]): boolean {
  const open: { building: Building; post: number; grades: number }[] = [];
  for (const building of short) {
    for (let post = -1; (post = building.crew.indexOf(NONE, post + 1)) >= 0;) {
      const { cost, standIns } = game.rules.goods[typeOf(game, building).crew[post]];
      if (cost.length === 0) open.push({ building, post, grades: standIns.length });
    }
  }
  if (open.length === 0) return false;
  for (const { building, post } of open.sort((a, b) => a.grades - b.grades)) fillPost(game, building, post);
  let hasLeft = false;
  for (const id of player.buildings) {
    const building = get(game.state.buildings, id);
    if (building.recipe !== NONE || !releaseSenior(game, building)) continue;
    wakeBuilding(game, building);
    hasLeft = true;
  }
  return hasLeft;
}

function fillPost(game: Game, building: Building, post: number): void {
  const { standIns } = game.rules.goods[typeOf(game, building).crew[post]];
  building.crew[post] = sendTo(game, building, standIns, 'crew')?.id ?? NONE;
  if (building.crew[post] !== NONE) wakeBuilding(game, building);
}

function supplyPeople(game: Game, player: Player, building: Building): void {
  for (const input of building.inputs) {
    if (!game.rules.goods[input.good].worker) continue;
    while (wants(game, building, input) && mayRecruit(game, player, building, input.good)) {
      if (!sendTo(game, building, [input.good], 'input')) break;
      input.coming++;
    }
  }
}
