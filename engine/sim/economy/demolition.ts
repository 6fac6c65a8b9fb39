import { Occupant } from '../../map/build-space';
import { NONE } from '../../map/lattice';
import { Due, NO_TICKET, schedule } from '../events';
import { type Game, isWall, typeOf } from '../game';
import { tellScenario } from '../happenings';
import { footprint } from '../land/placement';
import { occupy, vacate } from '../land/structures';
import { redrawBorders } from '../land/territory';
import { updateSight } from '../land/vision';
import { stopGuarding } from '../military/alerts';
import { roadThroughGate } from '../military/walls';
import { notify } from '../notices';
import type { Building, Unit } from '../state';
import { all, drop, get, remove } from '../store';
import { networkChanged } from '../transport/network';
import { sendHome } from '../transport/travel';
import { createWare, loseWare } from '../transport/wares';
import { createUnit } from '../units';
import { startConstruction } from './construction';
import { setInputs } from './demand';
import { releaseTarget } from './map-work';
import { setRecipe } from './productivity';

/** Its wares are lost, and its people leave for a warehouse. */
export function destroyBuilding(
  game: Game,
  building: Building,
  fate: 'destroyed' | 'lost' = 'destroyed',
): void {
  const { state } = game;
  const { owner, node, claims } = building;
  const type = typeOf(game, building);
  if (building.storage && state.players[owner].warehouses.length === 1) schedule(game, 1, Due.defeat, owner);
  tellScenario(game, owner, fate, node);
  game.hooks.onFall?.(building);
  closeBuilding(game, building);
  // While it still stands, so that an alert can name it.
  notify(game, owner, fate, node);
  for (const covered of footprint(game, type, node)) vacate(game, covered);
  const road = type.entry.gate && roadThroughGate(game, building);
  if (road) occupy(game, node, Occupant.road, road.id);
  if (!isWall(game, building)) get(state.flags, building.flag).building = NONE;
  drop(state.players[owner].buildings, building.id);
  remove(state.buildings, building.id);
  if (claims) redrawBorders(game, node, type.entry.territory);
  updateSight(game, building);
}

/** Turns a building into the site of its upgrade. It keeps its land meanwhile. */
export function upgradeBuilding(game: Game, building: Building): void {
  const { upgrade, entry } = typeOf(game, building);
  if (!upgrade) return;
  closeBuilding(game, building, true);
  building.type = upgrade.to;
  building.paused = false;
  const { territory } = typeOf(game, building).entry;
  startConstruction(game, building, upgrade.cost);
  if (building.claims && territory < entry.territory) {
    building.claims = territory > 0;
    redrawBorders(game, building.node, entry.territory);
  }
  updateSight(game, building);
}

/** Empties a building of everything, and turns away what is coming. */
function closeBuilding(game: Game, building: Building, keepsWares = false): void {
  const { state, rules } = game;
  const player = state.players[building.owner];
  const { shoots } = typeOf(game, building).entry;
  if (shoots) stopGuarding(game, building.node, shoots.reach);
  releaseTarget(game, building);
  setRecipe(game, building, NONE);
  building.ticket = NO_TICKET;
  building.nextRecipe = 0;
  drop(player.warehouses, building.id);

  const people = peopleOf(game, building);
  if (building.storage || building.inputs.some(({ coming }) => coming > 0))
    for (const ware of state.wares.items) if (ware?.goal === building.id) ware.goal = NONE;
  if (!keepsWares) for (const id of building.outbox.splice(0)) loseWare(game, get(state.wares, id));
  const contents = building.storage
    ? Array.from(building.storage.stock, (held, good) => ({ good, held }))
    : building.inputs;
  setInputs(game, building, []);
  building.storage = null;

  for (const { good, held } of contents) {
    for (let count = 0; count < held; count++) {
      if (rules.goods[good].worker)
        people.push(createUnit(game, building.owner, good, 'stock', building.node));
      else if (keepsWares) building.outbox.push(createWare(game, building.owner, good).id);
      else player.ledger.lost[good]++;
    }
  }
  building.builder = NONE;
  building.crew = [];
  building.soldiers = [];
  building.soldiersWanted = 0;
  for (const unit of people) sendHome(game, unit);
  networkChanged(game, building.owner);
}

/** In the order of their ids. */
function peopleOf({ state: { units }, rules }: Game, building: Building): Unit[] {
  // It does not list those who come to be stored or used.
  if (building.storage || building.inputs.some(({ good, coming }) => coming > 0 && rules.goods[good].worker))
    return all(units).filter(({ home }) => home === building.id);
  const ids = [building.builder, ...building.crew, ...building.soldiers].filter((id) => id !== NONE);
  return ids.sort((a, b) => a - b).map((id) => get(units, id));
}
