import { Footing, isWalkable, Occupant } from '../../map/build-space';
import { NONE } from '../../map/lattice';
import { destroyBuilding } from '../economy/demolition';
import { nearestWarehouse } from '../economy/warehouses';
import { type Game, isFinished, isWall, typeOf } from '../game';
import { buildingAt } from '../land/structures';
import { notify } from '../notices';
import type { Building, Road } from '../state';
import { get } from '../store';
import { areEnemies, fightersOf, halt } from './fighters';

// A wall has no flag of its own. Its `flag` is the live flag that supplies it, which does not name it in return.

export function wallRefusal(game: Game, isGate: boolean, node: number): string | null {
  const occupant = game.ground.occupants[node];
  if (occupant === Occupant.road) return isGate ? null : 'only a gate can stand on a road';
  const isFree = occupant === Occupant.none && game.ground.footings[node] !== Footing.blocked;
  return isFree ? null : 'a wall needs free, walkable ground';
}

/** The nearest flag, where possible one that a warehouse can reach. NONE if the player has none. */
export function supplyFlag(game: Game, owner: number, node: number): number {
  const player = game.state.players[owner];
  let best = NONE;
  let lowest = Infinity;
  for (const id of player.flags) {
    let cost = game.lattice.distance(node, get(game.state.flags, id).node);
    if (cost < lowest && !nearestWarehouse(game, player, id, () => true)) cost += game.lattice.size;
    if (cost < lowest) [best, lowest] = [id, cost];
  }
  return best;
}

/** After roads have changed, sites look for a better flag. After a flag has gone, so does all that used it. */
export function resupplyWalls(game: Game, owner: number, goneFlag = NONE): void {
  for (const id of game.state.players[owner].buildings.slice()) {
    const wall = get(game.state.buildings, id);
    if (!(goneFlag === NONE ? !isFinished(wall) : wall.flag === goneFlag) || !isWall(game, wall)) continue;
    wall.flag = supplyFlag(game, owner, wall.node);
    if (wall.flag === NONE) destroyBuilding(game, wall);
  }
}

/** From a building's flag into the building: one step, or for a wall a walk across country. */
export function pathFromFlag(game: Game, building: Building): number[] {
  const { node } = get(game.state.flags, building.flag);
  if (!isWall(game, building)) return [node, building.node];
  const reach = 2 * game.lattice.distance(node, building.node) + game.settings.war.SIGHT_STEPS;
  const isThere = (near: number): boolean => near === building.node;
  // A piece that others have closed in is still supplied, over them.
  if (game.search.find(node, reach, isThere) === NONE) game.search.find(node, reach, isThere, () => true);
  return game.search.pathTo(building.node);
}

export function roadThroughGate({ state }: Game, { owner, node }: Building): Road | undefined {
  return state.players[owner].roads.map((id) => get(state.roads, id)).find(({ path }) => path.includes(node));
}

/** Whether a player's people, or with NONE creatures, can walk over a node. */
export function canPass(game: Game, player: number, node: number): boolean {
  if (game.ground.occupants[node] !== Occupant.gate) return isWalkable(game.ground, node);
  return enemyWallAt(game, player, node) === null;
}

export function enemyWallAt(game: Game, player: number, node: number): Building | null {
  const building = buildingAt(game, node);
  return building && isWall(game, building) && areEnemies(game, player, building.owner) ? building : null;
}

/** Those whose march leads over a new wall have to think again. */
export function barTheWay(game: Game, node: number): void {
  for (const unit of fightersOf(game)) if (unit.path.includes(node)) halt(game, unit);
}

/** A site falls at the first blow. */
export function damageWall(game: Game, wall: Building, damage: number): void {
  if (wall.damage === 0) notify(game, wall.owner, 'attacked', wall.node);
  wall.damage += Math.max(1, Math.round(damage));
  if (!isFinished(wall) || wall.damage >= typeOf(game, wall).entry.health)
    destroyBuilding(game, wall, 'lost');
}
