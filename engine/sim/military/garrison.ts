import { NONE } from '../../map/lattice';
import { sendTo } from '../economy/hiring';
import { promote, wakeBuilding } from '../economy/recipes';
import { type Game, tribeOf, typeOf } from '../game';
import { claimLand } from '../land/territory';
import type { Building, Unit } from '../state';
import { drop, get } from '../store';
import { sendHome } from '../transport/travel';
import { createUnit } from '../units';

/** A building that trains and holds no land is a school: it takes only those whom it can teach. */
function isSchool(game: Game, building: Building): boolean {
  const { trains, entry } = typeOf(game, building);
  return trains.length > 0 && entry.territory === 0;
}

/** Sends for soldiers until `count`, or as many as the building wants, are in or coming. */
export function staffGarrison(game: Game, building: Building, count: number): void {
  while (building.soldiers.length < Math.min(count, building.soldiersWanted)) {
    const { standIns } = game.rules.goods[tribeOf(game, building.owner).soldier];
    const soldier = sendTo(
      game,
      building,
      isSchool(game, building) ? typeOf(game, building).trains : standIns,
      'garrison',
    );
    if (!soldier) return;
    building.soldiers.push(soldier.id);
  }
}

/** A soldier from nowhere, who is inside at once. */
export function grantGuard(game: Game, building: Building, rank: number): void {
  const guard = createUnit(game, building.owner, rank, 'garrison', building.node);
  game.state.players[building.owner].ledger.granted[rank]++;
  guard.home = building.id;
  building.soldiers.push(guard.id);
  enterGarrison(game, building);
}

export function enterGarrison(game: Game, building: Building): void {
  for (const soldier of soldiersInside(game, building)) {
    if (soldier.restsSince === NONE) soldier.restsSince = game.state.time;
  }
  if (!building.claims && typeOf(game, building).entry.territory > 0) claimLand(game, building);
  releaseSurplus(game, building);
  wakeBuilding(game, building);
}

export function soldiersInside({ state }: Game, building: Building): Unit[] {
  return building.soldiers.map((id) => get(state.units, id)).filter((soldier) => soldier.task === 'inside');
}

export function soldierInside({ state }: Game, building: Building, level: number): Unit | undefined {
  for (const id of building.soldiers) {
    const soldier = get(state.units, id);
    if (soldier.good === level && soldier.task === 'inside') return soldier;
  }
  return undefined;
}

/** Sends the latest arrivals back until no more are inside than are wanted. */
export function releaseSurplus(game: Game, building: Building): void {
  for (const soldier of soldiersInside(game, building).slice(building.soldiersWanted))
    dismiss(game, building, soldier);
}

export function trainSoldier(game: Game, building: Building, level: number): boolean {
  const soldier = soldierInside(game, building, level);
  if (!soldier) return false;
  promote(game, soldier);
  if (isSchool(game, building) && !typeOf(game, building).trains.includes(soldier.good))
    dismiss(game, building, soldier);
  return true;
}

function dismiss(game: Game, building: Building, soldier: Unit): void {
  drop(building.soldiers, soldier.id);
  sendHome(game, soldier);
}
