import { NONE, SOUTH_EAST } from '../../map/lattice';
import { sendWorker } from '../economy/workforce';
import { type Game, tribeOf } from '../game';
import { buildingAt } from '../land/structures';
import { hasExplored, sees } from '../land/vision';
import { defaultHabits } from '../scouting/exploring';
import { settlingRefusal, wagonOf } from '../scouting/nomads';
import { addRover, giveOrder, homeDoor, sendRover } from '../scouting/rovers';
import type { Player, Rover, RoverOrder } from '../state';
import type { CommandOf, Refusal } from './command';

export function trainScout(game: Game, player: Player, { node }: CommandOf<'trainScout'>): Refusal {
  const { scout } = tribeOf(game, player.index);
  const { MAX_SCOUTS } = game.settings.scouting;
  const warehouse = buildingAt(game, node);
  if (scout === NONE) return 'your tribe has no scouts';
  if (warehouse?.owner !== player.index || !warehouse.storage) return 'no warehouse of yours stands there';
  if (player.rovers.length >= MAX_SCOUTS) return `you cannot have more than ${MAX_SCOUTS} scouts`;
  const unit = sendWorker(game, player, [scout], 'rover', { flag: warehouse.flag });
  if (!unit) {
    const { goods } = game.rules;
    const cost = goods[scout].cost.map(({ good, count }) => `${count} ${goods[good].name}`).join(', ');
    return cost ? `a scout takes ${cost}, all in one warehouse` : 'no warehouse holds a scout';
  }
  const door = game.lattice.neighbour(warehouse.node, SOUTH_EAST);
  const byRoad = unit.path.slice(1).reverse();
  giveOrder(game, addRover(game, player, unit, ++player.scoutsTrained), 'go', door, byRoad);
  return null;
}

export function orderScout(
  game: Game,
  player: Player,
  command: CommandOf<'sendScout' | 'explore' | 'recallScout'>,
): Refusal {
  const scout = player.rovers.find(({ number }) => number === command.scout);
  if (!scout) return `you have no scout ${command.scout}`;
  if (command.type === 'sendScout') return send(game, scout, 'go', command.node);
  if (command.type === 'recallScout') {
    const door = homeDoor(game, scout);
    return door === NONE ? 'you have no warehouse' : send(game, scout, 'return', door);
  }
  scout.habits = command.habits ?? defaultHabits(game);
  giveOrder(game, scout, 'explore', NONE, []);
  return null;
}

export function orderWagon(
  game: Game,
  player: Player,
  { type, node }: CommandOf<'moveWagon' | 'settle'>,
): Refusal {
  const wagon = wagonOf(player);
  if (!wagon) return 'you have no settler wagon';
  if (type === 'moveWagon') return send(game, wagon, 'go', node);
  if (!hasExplored(game, player.index, node)) return 'you have not explored that place';
  // A refusal must not tell what has changed in the fog.
  const refusal = sees(game, player.index, node) ? settlingRefusal(game, player, node) : null;
  return refusal ?? send(game, wagon, 'settle', node);
}

const send = (game: Game, rover: Rover, order: RoverOrder, node: number): Refusal =>
  sendRover(game, rover, order, node) ? null : 'no way leads there';
