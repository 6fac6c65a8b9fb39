import { objectOccupant, Occupant } from '../../map/build-space';
import { NONE } from '../../map/lattice';
import { setObject } from '../economy/objects';
import type { Game } from '../game';
import type { Building, Flag, Road } from '../state';
import { get } from '../store';

export function flagAt({ ground, state, structures }: Game, node: number): Flag | null {
  return ground.occupants[node] === Occupant.flag ? get(state.flags, structures[node]) : null;
}

/** Only between its flags. */
export function roadAt({ ground, state, structures }: Game, node: number): Road | null {
  return ground.occupants[node] === Occupant.road ? get(state.roads, structures[node]) : null;
}

/** On any node that it covers. */
export function buildingAt({ ground, state, structures }: Game, node: number): Building | null {
  return ground.occupants[node] >= Occupant.wall ? get(state.buildings, structures[node]) : null;
}

/** Whatever object is there gives way. */
export function occupy(game: Game, node: number, occupant: number, id: number): void {
  if (game.state.objects[node] !== NONE) setObject(game, node, NONE);
  game.ground.occupants[node] = occupant;
  game.structures[node] = id;
}

export function vacate(game: Game, node: number): void {
  game.ground.occupants[node] = objectOccupant(game.rules.content, game.state.objects[node]);
  game.structures[node] = NONE;
}
