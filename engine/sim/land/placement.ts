import {
  flagFits,
  Footing,
  LARGE_FOOTPRINT,
  Occupant,
  Space,
  spaceAt,
  spaceHolds,
} from '../../map/build-space';
import { NONE, SOUTH_EAST } from '../../map/lattice';
import type { BuildingType } from '../../mod/rule-types';
import type { BuildingSize } from '../../mod/schema/building';
import type { Game } from '../game';
import { roadThroughGate, wallRefusal } from '../military/walls';
import { get } from '../store';
import { flagAt } from './structures';

// Each `...Refusal` says why something cannot be placed, or is null if it can.

export const SPACE_FOR: Record<BuildingSize, Space> = {
  small: Space.small,
  medium: Space.medium,
  large: Space.large,
  mine: Space.mine,
  wall: Space.flag,
};

const OUTSIDE = 'that is not inside your borders';

/** The border itself carries nothing, so that no two players' flags ever touch. */
export const isInland = ({ holdings }: Game, player: number, node: number): boolean =>
  holdings.inland[node] === player;

export function footprint({ lattice }: Game, type: BuildingType, node: number): number[] {
  return type.entry.size === 'large'
    ? [node, ...LARGE_FOOTPRINT.map((side) => lattice.neighbour(node, side))]
    : [node];
}

export function flagRefusal(game: Game, player: number, node: number): string | null {
  if (!isInland(game, player, node)) return OUTSIDE;
  return flagFits(game.ground, node) ? null : 'a flag needs free, walkable ground with no flag next to it';
}

export function buildingRefusal(game: Game, player: number, type: BuildingType, node: number): string | null {
  const { ground, state, rules } = game;
  const { size, builtOn } = type.entry;
  if (!isInland(game, player, node)) return OUTSIDE;
  const object = state.objects[node];
  if (builtOn && (object === NONE || !rules.content.objects[object].tags.includes(builtOn))) {
    return `it must be built on something tagged "${builtOn}"`;
  }
  // What it is built on makes way for it.
  const occupant = ground.occupants[node];
  if (builtOn) ground.occupants[node] = Occupant.none;
  const space = spaceAt(ground, node);
  const asWall = size === 'wall' && wallRefusal(game, type.entry.gate, node);
  ground.occupants[node] = occupant;
  if (asWall !== false) return asWall;
  if (!spaceHolds(space, SPACE_FOR[size]))
    return size === 'mine'
      ? 'a mine needs room on a mountain'
      : `there is no room for a ${size} building here`;
  return isInland(game, player, game.lattice.neighbour(node, SOUTH_EAST))
    ? null
    : 'its flag would be on the border';
}

/** Whether a new road of this player can run over a node, between its flags. */
export function takesRoad(game: Game, player: number, node: number): boolean {
  const { footings, occupants } = game.ground;
  if (!isInland(game, player, node) || footings[node] === Footing.blocked) return false;
  if (occupants[node] !== Occupant.gate) return occupants[node] === Occupant.none;
  return !roadThroughGate(game, get(game.state.buildings, game.structures[node]));
}

/** A road starts on a flag, and ends on one or where one can be placed. */
export function roadRefusal(game: Game, player: number, path: readonly number[]): string | null {
  const last = path[path.length - 1];
  if (flagAt(game, path[0])?.owner !== player) return 'a road must start on one of your flags';
  if (path.length < 3) return 'a road must be at least two steps long';
  if (new Set(path).size < path.length) return 'a road cannot cross itself';
  for (let step = 1; step < path.length; step++) {
    if (game.lattice.direction(path[step - 1], path[step]) === NONE)
      return 'a road must go from node to next node';
    if (path[step] !== last && !takesRoad(game, player, path[step]))
      return 'something is in the way of the road';
  }
  return flagAt(game, last)?.owner === player ? null : flagRefusal(game, player, last);
}
