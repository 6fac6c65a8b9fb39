import { Footing, type Ground, Occupant, Space, SPACE_REACH, spaceAt } from '../build-space';
import { NONE } from '../lattice';
import { MAX_STARTS } from '../map-data';
import type { Draft } from './draft';
import type { Site } from './placement';

/** Closer than this, two headquarters and their flags would stand in each other's way. */
const MIN_START_DISTANCE = 2 * SPACE_REACH + 1;

export type StartFault = 'ground' | 'objects' | 'slope' | 'neighbour';

/** Whether an object on this node could keep a headquarters from fitting. */
export function isStartYard({ map, lattice }: Site, node: number): boolean {
  return map.starts.some((start) => start !== NONE && lattice.distance(start, node) <= SPACE_REACH);
}

/** Why this player's headquarters would not fit on a node; undefined if it would. */
export function startFault(
  ground: Ground,
  starts: number[],
  player: number,
  node: number,
): StartFault | undefined {
  const { lattice, footings, occupants } = ground;
  const isNear = (start: number, other: number): boolean =>
    other !== player && start !== NONE && lattice.distance(start, node) < MIN_START_DISTANCE;
  if (starts.some(isNear)) return 'neighbour';
  if (spaceAt(ground, node) === Space.large) return undefined;
  if (lattice.disc(node, 1).some((near) => footings[near] !== Footing.building)) return 'ground';
  const isInTheWay = (near: number): boolean =>
    occupants[near] >= (lattice.distance(node, near) < SPACE_REACH ? Occupant.plant : Occupant.rock);
  return lattice.disc(node, SPACE_REACH).some(isInTheWay) ? 'objects' : 'slope';
}

/** The first player without a start, or else a new one; NONE if the map has all that it can hold. */
export function nextPlayer(starts: number[]): number {
  if (starts.includes(NONE)) return starts.indexOf(NONE);
  return starts.length < MAX_STARTS ? starts.length : NONE;
}

/** Places or moves a start. The player may be one past the last. */
export function placeStart(draft: Draft, player: number, node: number): void {
  draft.setField('starts', draft.map.starts.toSpliced(player, 1, node));
}

/** The later players move up, in the suggested teams too. */
export function removeStart(draft: Draft, player: number): void {
  const { starts, info } = draft.map;
  const renumber = (team: number[]): number[] =>
    team.filter((member) => member !== player).map((member) => (member > player ? member - 1 : member));
  const teams = info.teams
    .map((lineUp) => lineUp.map(renumber).filter((team) => team.length > 0))
    .filter((lineUp) => lineUp.length > 0);
  draft.setField('starts', starts.toSpliced(player, 1));
  draft.setField('info', { ...info, teams });
}
