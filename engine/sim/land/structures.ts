import { objectOccupant, Occupant } from '../../map/build-space';
import { NONE } from '../../map/lattice';
import type { BuildingType } from '../../mod/rule-types';
import { setObject } from '../economy/objects';
import type { Game } from '../game';
import type { Building, Flag, Road } from '../state';
import { get } from '../store';

export function flagAt({ ground, state, structures }: Game, node: number): Flag | null {
  return ground.occupants[node] === Occupant.flag ? get(state.flags, structures[node]) : null;
}

/** Only between its flags, and not in a gate. */
export function roadAt({ ground, state, structures }: Game, node: number): Road | null {
  return ground.occupants[node] === Occupant.road ? get(state.roads, structures[node]) : null;
}

/** On any node that it covers. */
export function buildingAt({ ground, state, structures }: Game, node: number): Building | null {
  const occupant = ground.occupants[node];
  return occupant >= Occupant.wall || occupant === Occupant.gate
    ? get(state.buildings, structures[node])
    : null;
}

export const occupantOf = ({ entry }: BuildingType): number =>
  entry.gate ? Occupant.gate : entry.size === 'wall' ? Occupant.wall : Occupant.building;

/** Whatever object is there gives way. A gate keeps its node when a road passes it. */
export function occupy(game: Game, node: number, occupant: number, id: number): void {
  if (game.ground.occupants[node] === Occupant.gate) return;
  if (game.state.objects[node] !== NONE) setObject(game, node, NONE);
  game.ground.occupants[node] = occupant;
  game.structures[node] = id;
}

export function vacate(game: Game, node: number): void {
  game.ground.occupants[node] = objectOccupant(game.rules.content, game.state.objects[node]);
  game.structures[node] = NONE;
}
