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

/** The players who start on a node or on its images. */
function playersAround({ map, symmetry }: Draft, node: number): number[] {
  const images = node === NONE ? [] : symmetry.nodeImages(node);
  return [...map.starts.keys()].filter((player) => images.includes(map.starts[player]));
}

/**
 * Places or moves a start. The player may be one past the last. The starts on its images move with it,
 * and an image without one gets a new player. Does nothing if that would put two starts on one node.
 */
export function placeStart(draft: Draft, player: number, node: number): void {
  const { map, symmetry } = draft;
  const old = map.starts[player] ?? NONE;
  const moving = playersAround(draft, old);
  const isTaken = playersAround(draft, node).some((other) => !moving.includes(other));
  if (isTaken || symmetry.nodeImages(node).length < moving.length) return;

  const starts = map.starts.map((start, other) => (moving.includes(other) ? NONE : start));
  starts[player] = node;
  for (const pose of symmetry.poses) {
    const image = symmetry.nodeImage(node, pose);
    if (image === NONE || starts.includes(image)) continue;
    const waiting = moving.filter((other) => starts[other] === NONE);
    const twin = waiting.find((other) => map.starts[other] === symmetry.nodeImage(old, pose));
    const taker = twin ?? waiting.at(0) ?? nextPlayer(starts);
    if (taker === NONE) return;
    starts[taker] = image;
  }
  draft.setField('starts', starts);
}

/** Removes the starts on its images too. The later players move up, in the suggested teams as well. */
export function removeStart(draft: Draft, player: number): void {
  const players = playersAround(draft, draft.map.starts[player] ?? NONE);
  for (const one of players.length > 0 ? players.reverse() : [player]) removePlayer(draft, one);
}

function removePlayer(draft: Draft, player: number): void {
  const { starts, info } = draft.map;
  const renumber = (team: number[]): number[] =>
    team.filter((member) => member !== player).map((member) => (member > player ? member - 1 : member));
  const teams = info.teams
    .map((lineUp) => lineUp.map(renumber).filter((team) => team.length > 0))
    .filter((lineUp) => lineUp.length > 0);
  draft.setField('starts', starts.toSpliced(player, 1));
  draft.setField('info', { ...info, teams });
}
