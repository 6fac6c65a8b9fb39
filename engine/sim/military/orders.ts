import { NONE } from '../../map/lattice';
import { clearLair, lairAt } from '../creatures/lairs';
import type { Game } from '../game';
import { buildingAt } from '../land/structures';
import type { Building, Unit } from '../state';
import { nodeOf } from '../units';
import { capture } from './conquest';
import { answerDoor } from './defence';
import { areEnemies, fighterType, move, stand, turnTicks } from './fighters';
import { doorOf, goHome, passesByForce, routeTo } from './marching';
import { attackersOf, targetAt } from './targets';
import { damageWall, enemyWallAt } from './walls';
import { withLuck } from './wounds';

/** How far from a door soldiers wait while it is fought over. */
const DOORSTEP = 2;

const stepsToDoor = (game: Game, unit: Unit): number =>
  game.lattice.distance(nodeOf(game, unit), doorOf(game, unit.site));

/** The building at whose door an attacker stands, if he does. */
export function besiegedBy(game: Game, unit: Unit): Building | null {
  if (unit.role !== 'attacker' || stepsToDoor(game, unit) > DOORSTEP) return null;
  const kind = targetAt(game, unit.owner, unit.site)?.kind;
  return kind === 'outpost' || kind === 'warehouse' ? buildingAt(game, unit.site) : null;
}

/** What an attacker does while he is not fighting. */
export function pressAttack(game: Game, soldier: Unit): void {
  const { owner, site } = soldier;
  const target = targetAt(game, owner, site);
  const besieged = besiegedBy(game, soldier);
  const steps = stepsToDoor(game, soldier);
  const breach = soldier.task === 'breach' ? enemyWallAt(game, owner, soldier.facing) : null;
  if (target?.node !== site) goHome(game, soldier);
  else if (breach) batter(game, soldier, breach);
  else if (target.kind === 'lair' && steps <= 1) raze(game, soldier);
  else if (besieged && steps === 0 && !answerDoor(game, besieged)) capture(game, besieged, soldier);
  else if (besieged && steps === 0) stand(game, soldier, 'wait', turnTicks(game), site);
  else
    advance(
      game,
      soldier,
      target.kind === 'lair' ? 1 : steps > DOORSTEP && target.kind !== 'wall' ? DOORSTEP : 0,
    );
}

/** Marches to within some steps of the goal, or up to the first wall on the way if there is no way round. */
function advance(game: Game, soldier: Unit, shortBy: number): void {
  const goal = doorOf(game, soldier.site);
  const route = routeTo(game, soldier, goal) ?? routeTo(game, soldier, goal, passesByForce);
  if (!route) {
    goHome(game, soldier);
    return;
  }
  const walls = route.map((node, step) => (step > 0 ? enemyWallAt(game, soldier.owner, node) : null));
  const barred = walls.findIndex((wall) => wall !== null);
  if (walls[1]) batter(game, soldier, walls[1]);
  else if (route.length === 1) goHome(game, soldier);
  else move(game, soldier, 'march', route.slice(0, barred > 0 ? barred : route.length - shortBy));
}

function batter(game: Game, soldier: Unit, wall: Building): void {
  stand(game, soldier, 'breach', turnTicks(game), wall.node);
  damageWall(game, wall, withLuck(game, fighterType(game, soldier.good).attack));
}

function raze(game: Game, soldier: Unit): void {
  const isEmpty = lairAt(game, soldier.site)?.creatures.every((id) => id === NONE);
  stand(game, soldier, isEmpty ? 'breach' : 'wait', turnTicks(game), soldier.site);
  if (isEmpty) clearLair(game, soldier.site, soldier.owner);
}

/** A defender who is not fighting keeps to the door for as long as it is under attack. */
export function holdDoor(game: Game, soldier: Unit): void {
  const building = buildingAt(game, soldier.site);
  const isNeeded =
    building &&
    !areEnemies(game, soldier.owner, building.owner) &&
    attackersOf(game, soldier.site).some(({ owner }) => areEnemies(game, soldier.owner, owner));
  const route = isNeeded ? routeTo(game, soldier, doorOf(game, soldier.site)) : null;
  if (!route) goHome(game, soldier);
  else if (route.length > 2) move(game, soldier, 'march', route.slice(0, -1));
  else stand(game, soldier, 'wait', turnTicks(game));
}
