import { isWalkable, Occupant } from '../../map/build-space';
import { NONE, SOUTH_EAST } from '../../map/lattice';
import { type Game, isFinished, isWall, typeOf } from '../game';
import { buildingAt } from '../land/structures';
import type { Building, Role, Unit } from '../state';
import { drop, get } from '../store';
import { sendHome } from '../transport/travel';
import { nodeOf, walk } from '../units';
import { discharge, enlist } from './fighters';
import { canPass, enemyWallAt } from './walls';

/** The flag of a building with a door, and otherwise the node itself. */
export function doorOf(game: Game, node: number): number {
  const building = buildingAt(game, node);
  return building && !isWall(game, building) ? game.lattice.neighbour(building.node, SOUTH_EAST) : node;
}

export function passesByForce(game: Game, player: number, node: number): boolean {
  const { ground } = game;
  if (ground.occupants[node] < Occupant.gate) return isWalkable(ground, node);
  return canPass(game, player, node) || enemyWallAt(game, player, node) !== null;
}

/** Across country, from where a unit is to a node that need not be walkable itself. Null if there is no way. */
export function routeTo(game: Game, unit: Unit, goal: number, passes = canPass): number[] | null {
  const { search, settings } = game;
  const here = nodeOf(game, unit);
  const start = buildingAt(game, here)?.node === here ? doorOf(game, here) : here;
  const isOpen = (node: number): boolean => passes(game, unit.owner, node);
  const path = search.route(start, goal, settings.war.MARCH_STEPS, isOpen);
  return path && start !== here ? [here, ...path] : path;
}

/** A soldier leaves his building to fight over `site`. His place there falls vacant. */
export function sendOut(game: Game, soldier: Unit, role: Role, site: number, ticks: number): void {
  const home = get(game.state.buildings, soldier.home);
  drop(home.soldiers, soldier.id);
  soldier.role = role;
  soldier.site = site;
  soldier.origin = home.node;
  soldier.home = NONE;
  enlist(game, soldier, ticks);
}

/** Into the outpost that he fought for if it has room, or back to where he came from, or to a warehouse. */
export function goHome(game: Game, soldier: Unit): void {
  const ownAt = (node: number): Building | null => {
    const building = buildingAt(game, node);
    return building?.owner === soldier.owner && isFinished(building) ? building : null;
  };
  const withRoom = (building: Building | null): Building | null =>
    building && building.soldiers.length < typeOf(game, building).entry.garrison ? building : null;
  const won = soldier.role === 'attacker' ? withRoom(ownAt(soldier.site)) : null;
  const origin = ownAt(soldier.origin);
  const home = won ?? withRoom(origin) ?? (origin?.storage ? origin : null);
  const path = home && routeTo(game, soldier, doorOf(game, home.node));
  discharge(game, soldier);
  if (!path) {
    sendHome(game, soldier);
    return;
  }
  soldier.role = withRoom(home) ? 'garrison' : 'stock';
  soldier.home = home.id;
  if (soldier.role === 'garrison') home.soldiers.push(soldier.id);
  walk(game, soldier, 'travel', [...path, home.node]);
}
