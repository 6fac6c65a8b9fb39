import { NONE, SOUTH_EAST } from '../../map/lattice';
import type { BuildingType } from '../../mod/rule-types';
import { Due, NO_TICKET, schedule } from '../events';
import { type Game, isFinished, typeOf } from '../game';
import { footprint } from '../land/placement';
import { flagAt, occupantOf, occupy } from '../land/structures';
import { claimLand } from '../land/territory';
import { updateSight } from '../land/vision';
import { startGuarding } from '../military/alerts';
import { barTheWay, supplyFlag } from '../military/walls';
import type { Building } from '../state';
import { add, get, nextId } from '../store';
import { placeFlag } from '../transport/flags';
import { networkChanged } from '../transport/network';
import { continueConstruction } from './construction';
import { inputFor, NORMAL_PRIORITY, setInputs } from './demand';
import { wakeBuilding } from './recipes';
import { addToStock, createStorage, type Warehouse } from './warehouses';

/** Takes its plot and gets a flag. The caller goes on with `startConstruction` or `openBuilding`. */
export function createBuilding(game: Game, owner: number, type: BuildingType, node: number): Building {
  const { buildings, players, time } = game.state;
  const door = game.lattice.neighbour(node, SOUTH_EAST);
  const hasDoor = type.entry.size !== 'wall';
  const flag = hasDoor
    ? (flagAt(game, door) ?? placeFlag(game, owner, door)).id
    : supplyFlag(game, owner, node);
  const building = add(buildings, {
    id: nextId(buildings),
    type: type.index,
    owner,
    node,
    flag,
    // What passes over all buildings read lies together, in fewer lines of the processor's cache.
    storage: null,
    outbox: [],
    inputs: [],
    unbuilt: 0,
    paused: false,
    idle: 'none',
    claims: false,
    crew: [],
    soldiers: [],
    soldiersWanted: 0,
    priority: NORMAL_PRIORITY,
    ticket: NO_TICKET,
    recipe: NONE,
    nextRecipe: 0,
    step: 0,
    target: NONE,
    idleAbout: NONE,
    activity: 0,
    activityAt: time,
    producedAt: NONE,
    rotation: 0,
    placedAt: time,
    cost: 0,
    builder: NONE,
    damage: 0,
    shotAt: NONE,
    shotNode: NONE,
  });
  if (hasDoor) get(game.state.flags, flag).building = building.id;
  else barTheWay(game, node);
  players[owner].buildings.push(building.id);
  for (const covered of footprint(game, type, node)) occupy(game, covered, occupantOf(type), building.id);
  return building;
}

/** Puts a finished building into service. */
export function openBuilding(game: Game, building: Building): void {
  const { entry, holds, crew } = typeOf(game, building);
  setInputs(game, building, holds);
  building.crew = crew.map(() => NONE);
  const limit = entry.territory > 0 ? game.state.players[building.owner].newGarrison : 0;
  building.soldiersWanted = limit > 0 ? Math.min(limit, entry.garrison) : entry.garrison;
  building.idle = 'none';
  building.damage = 0;
  if (entry.shoots) {
    startGuarding(game, building.node, entry.shoots.reach);
    schedule(game, 1, Due.alert, building.node);
  }
  if (entry.storage) {
    building.storage = createStorage(game);
    game.state.players[building.owner].warehouses.push(building.id);
  }
  if (entry.territory > 0 && (entry.garrison === 0 || entry.storage || building.claims))
    claimLand(game, building);
  else updateSight(game, building);
  wakeBuilding(game, building);
  networkChanged(game, building.owner);
}

/** A ware, or a person who is an input, has come in. */
export function receive(game: Game, building: Building, good: number): void {
  if (building.storage) {
    addToStock(game, building as Warehouse, good);
    return;
  }
  inputFor(building, good).held++;
  if (isFinished(building)) wakeBuilding(game, building);
  else continueConstruction(game, building);
}
