import { NONE, SOUTH_EAST } from '../../map/lattice';
import { nearestOverLand } from '../economy/warehouses';
import type { Game } from '../game';
import { closeEye, moveEye, openEye } from '../land/vision';
import { canPass } from '../military/walls';
import { notify } from '../notices';
import { PATH_END, type Player, type Rover, type RoverOrder, type Unit } from '../state';
import { get } from '../store';
import { seconds } from '../time';
import { sendHome } from '../transport/travel';
import { holdTask, loseUnit, setCourse, startTask, walkingTicks } from '../units';
import { chooseTarget } from './exploring';
import { isHut, visitHut } from './huts';
import { planRoute } from './routes';

/** The wagon's number. Scouts count from 1. */
export const WAGON = 0;

export function addRover(game: Game, player: Player, unit: Unit, number: number): Rover {
  const { SCOUT_VISION, WAGON_VISION } = game.settings.scouting;
  const node = unit.path[0];
  const rover: Rover = {
    number,
    unit: unit.id,
    player: player.index,
    node,
    radius: number === WAGON ? WAGON_VISION : SCOUT_VISION,
    order: 'wait',
    target: NONE,
    aim: 'none',
    route: [],
    plansAt: 0,
    habits: null,
  };
  player.rovers.push(rover);
  setCourse(game, unit, [node], 0, 0, 0);
  holdTask(unit, 'idle');
  openEye(game, rover);
  return rover;
}

/** The caller disposes of its unit. */
export function removeRover(game: Game, rover: Rover): Unit {
  const { rovers } = game.state.players[rover.player];
  rovers.splice(rovers.indexOf(rover), 1);
  closeEye(game, rover);
  return get(game.state.units, rover.unit);
}

export function disbandRovers(game: Game, player: Player): void {
  for (const rover of [...player.rovers]) loseUnit(game, removeRover(game, rover));
}

/** Where it stands, or will once it has taken the step that it is taking. */
export function footOf(game: Game, rover: Rover): number {
  const { path } = get(game.state.units, rover.unit);
  return path[path.length - 1];
}

/** False, with nothing changed, if no known way leads to the target. */
export function sendRover(game: Game, rover: Rover, order: RoverOrder, target: number): boolean {
  const route = planRoute(game, rover.player, footOf(game, rover), target, Infinity);
  if (route) giveOrder(game, rover, order, target, route);
  return route !== null;
}

export function giveOrder(
  game: Game,
  rover: Rover,
  order: RoverOrder,
  target: number,
  route: number[],
): void {
  Object.assign(rover, { order, target, route, aim: 'none' });
  if (get(game.state.units, rover.unit).task !== 'rove') goOn(game, rover);
}

/** The flag of the nearest warehouse, or NONE. */
export function homeDoor(game: Game, rover: Rover): number {
  const warehouse = nearestOverLand(game, game.state.players[rover.player], rover.node);
  return warehouse ? game.lattice.neighbour(warehouse.node, SOUTH_EAST) : NONE;
}

export function endStep(game: Game, unit: Unit): void {
  const player = game.state.players[unit.owner];
  const rover = player.rovers.find((each) => each.unit === unit.id) as Rover;
  moveEye(game, rover, unit.path[1]);
  if (isHut(game, game.state.objects[rover.node]) && !visitHut(game, player, rover)) return;
  goOn(game, rover);
}

function goOn(game: Game, rover: Rover): void {
  const { route, target } = rover;
  const isBlocked = route.length > 0 && !canPass(game, rover.player, route[route.length - 1]);
  if (rover.order === 'explore') {
    if (isBlocked || route.length === 0 || game.state.time >= rover.plansAt) chooseTarget(game, rover);
  } else if (isBlocked) {
    rover.route = planRoute(game, rover.player, rover.node, target, Infinity) ?? [];
  }
  const next = rover.route.pop();
  if (next === undefined) stop(game, rover);
  else step(game, rover, next);
}

function step(game: Game, rover: Rover, next: number): void {
  const { SCOUT_PACE, WAGON_PACE } = game.settings.scouting;
  const unit = get(game.state.units, rover.unit);
  const path = [rover.node, next];
  const ticks = Math.ceil(walkingTicks(game, path) * (rover.number === WAGON ? WAGON_PACE : SCOUT_PACE));
  setCourse(game, unit, path, 0, PATH_END, ticks);
  startTask(game, unit, 'rove', ticks);
}

function stop(game: Game, rover: Rover): void {
  const { order, node, target } = rover;
  const unit = get(game.state.units, rover.unit);
  holdTask(unit, 'idle');
  if (order === 'settle' && node === target) {
    startTask(game, unit, 'settle', seconds(game.settings.scouting.SETTLE_SECONDS));
    return;
  }
  Object.assign(rover, { order: 'wait', target: NONE, aim: 'none' });
  const door = order === 'return' ? homeDoor(game, rover) : NONE;
  if (door === node) sendHome(game, removeRover(game, rover));
  else if (door !== NONE && door !== target && sendRover(game, rover, 'return', door)) return;
  else if (order === 'explore') notify(game, rover.player, 'exploredAll', node);
  else if (node !== target) notify(game, rover.player, 'noWay', node);
}
