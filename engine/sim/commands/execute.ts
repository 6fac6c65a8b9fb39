import { z } from 'zod';
import type { Game } from '../game';
import { buildingAt } from '../land/structures';
import { attack, retreat } from '../military/attack';
import type { Building, Player } from '../state';
import { build, demolish, layRoad, raiseFlag } from './building-commands';
import { type Command, commandSchema, type Refusal } from './command';
import { orderScout, orderWagon, trainScout } from './scouting-commands';
import * as settings from './setting-commands';
import { steer } from './steering';

const fastSchema = z.compile(commandSchema);

/** The only way in which humans, AIs and scripts change a game. The command is not trusted. */
export function execute(game: Game, playerIndex: number, input: unknown): Refusal {
  const parsed = fastSchema.safeParse(input);
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    return `not a valid command: ${path.join('.')}: ${message}`;
  }
  const command = parsed.data;
  const player = game.state.players[playerIndex];
  const nodes = 'node' in command ? [command.node] : 'path' in command ? command.path : [];
  if (nodes.some((node) => node >= game.lattice.size)) return 'that is off the map';
  return player.defeated ? 'you are defeated' : carryOut(game, player, command);
}

function carryOut(game: Game, player: Player, command: Command): Refusal {
  const atOwn = (node: number, act: (building: Building) => Refusal): Refusal => {
    const building = buildingAt(game, node);
    return building?.owner === player.index ? act(building) : 'no building of yours stands there';
  };
  switch (command.type) {
    case 'build':
      return build(game, player, command);
    case 'placeFlag':
      return raiseFlag(game, player, command);
    case 'buildRoad':
      return layRoad(game, player, command);
    case 'demolish':
      return demolish(game, player, command);
    case 'attack':
      return attack(game, player, command);
    case 'retreat':
      return retreat(game, player, command);
    case 'upgrade':
      return atOwn(command.node, (building) => settings.upgrade(game, building));
    case 'pause':
      return atOwn(command.node, (building) => settings.pause(game, building, command));
    case 'setPriority':
      return atOwn(command.node, (building) => settings.setPriority(building, command));
    case 'setGarrison':
      return atOwn(command.node, (building) => settings.setGarrison(game, building, command));
    case 'setNewGarrison':
      return settings.setNewGarrison(player, command);
    case 'setStorage':
      return atOwn(command.node, (building) => settings.setStorage(game, building, command));
    case 'setTransportOrder':
      return settings.setTransportOrder(game, player, command);
    case 'setShare':
      return settings.setShare(game, player, command);
    case 'setTargetStock':
      return settings.setTargetStock(game, player, command);
    case 'steer':
      return steer(game, player, command);
    case 'trainScout':
      return trainScout(game, player, command);
    case 'sendScout':
    case 'explore':
    case 'recallScout':
      return orderScout(game, player, command);
    case 'moveWagon':
    case 'settle':
      return orderWagon(game, player, command);
    case 'setSoldierShare':
      return settings.setSoldierShare(game, player, command);
  }
}
