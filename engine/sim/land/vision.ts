import { isWalkable, Occupant } from '../../map/build-space';
import { discSize, NONE, opposite, rimIndex } from '../../map/lattice';
import { type Game, isFinished, typeOf } from '../game';
import { markExplored } from '../scouting/search-map';
import type { Building, GameState, Recollection } from '../state';
import { buildingAt } from './structures';

/** Something that sees the nodes around it for a player's team. */
export interface Eye {
  player: number;
  node: number;
  radius: number;
}

/** What is in sight right now. The lists by player share one entry within a team. */
export interface Vision {
  /** By player, then node: how many eyes see it. */
  watchers: Uint16Array[];
  /** By player: one bit for each member of its team. */
  teamBits: number[];
  /** By building id. */
  eyes: (Eye | undefined)[];
}

export function createVision({ players, heights }: GameState): Vision {
  const layers = new Map(players.map(({ recollection }) => [recollection, new Uint16Array(heights.length)]));
  return {
    watchers: players.map(({ recollection }) => layers.get(recollection) as Uint16Array),
    teamBits: players.map(({ team }) =>
      players.reduce((bits, other) => (other.team === team ? bits | (1 << other.index) : bits), 0),
    ),
    eyes: [],
  };
}

export function createRecollection(size: number): Recollection {
  return {
    objects: new Int16Array(size).fill(NONE),
    owners: new Int8Array(size).fill(NONE),
    amounts: new Uint8Array(size),
    obstacles: new Uint8Array(size),
    buildings: {},
  };
}

/** Whether the player or an ally has the node in sight now. */
export const sees = ({ vision }: Game, player: number, node: number): boolean =>
  vision.watchers[player][node] > 0;

export function hasExplored({ state }: Game, player: number, node: number): boolean {
  return (state.explored[node] & (1 << player)) !== 0;
}

export const recollectionOf = ({ state }: Game, player: number): Recollection =>
  state.recollections[state.players[player].recollection];

/** As the player sees it or last saw it; NONE where it never has. */
export function knownObject(game: Game, player: number, node: number): number {
  return (sees(game, player, node) ? game.state : recollectionOf(game, player)).objects[node];
}

/** As the player sees it or last saw it; NONE where it never has. */
export function knownOwner(game: Game, player: number, node: number): number {
  return (sees(game, player, node) ? game.state : recollectionOf(game, player)).owners[node];
}

/** Of the node's resource, as the player sees it or last saw it; 0 where it never has. */
export function knownAmount(game: Game, player: number, node: number): number {
  return (sees(game, player, node) ? game.state : recollectionOf(game, player)).amounts[node];
}

/** Call after a building's owner, type or claim has changed, and after it is finished or removed. */
export function updateSight(game: Game, building: Building): void {
  const { eyes } = game.vision;
  const before = eyes[building.id];
  const radius = game.state.buildings.items[building.id] === building ? sightRadius(game, building) : 0;
  const eye = radius > 0 ? { player: building.owner, node: building.node, radius } : undefined;
  eyes[building.id] = eye;
  if (eye) openEye(game, eye);
  if (before) closeEye(game, before);
}

/** The others stand on land that is seen anyway. */
function sightRadius(game: Game, building: Building): number {
  const { territory, vision } = typeOf(game, building).entry;
  if (building.claims) return vision ?? territory + game.settings.economy.BUILDING_VISION;
  return territory === 0 && isFinished(building) ? (vision ?? 0) : 0;
}

export function openEye(game: Game, { player, node, radius }: Eye): void {
  for (let index = 0; index < discSize(radius); index++)
    watch(game, player, game.lattice.around(node, index));
}

export function closeEye(game: Game, { player, node, radius }: Eye): void {
  for (let index = 0; index < discSize(radius); index++)
    unwatch(game, player, game.lattice.around(node, index));
}

/** One step, which touches only the rim ahead and the rim behind. */
export function moveEye(game: Game, eye: Eye, to: number): void {
  const { lattice } = game;
  const { player, node, radius } = eye;
  const direction = lattice.direction(node, to);
  for (let along = -radius; along <= radius; along++) {
    watch(game, player, lattice.around(to, rimIndex(radius, direction, along)));
    unwatch(game, player, lattice.around(node, rimIndex(radius, opposite(direction), along)));
  }
  eye.node = to;
}

/** Shows an area once, after which it is remembered. */
export function reveal(game: Game, eye: Eye): void {
  openEye(game, eye);
  closeEye(game, eye);
}

function watch(game: Game, player: number, node: number): void {
  if (node === NONE || game.vision.watchers[player][node]++ > 0) return;
  const { explored, players } = game.state;
  const bits = game.vision.teamBits[player];
  if ((explored[node] & bits) !== 0) return;
  explored[node] |= bits;
  for (const member of players) {
    if ((bits & (1 << member.index)) === 0) continue;
    member.explored++;
    if (member.searchMap) markExplored(game, member.searchMap, node, game.state.objects[node]);
  }
}

function unwatch(game: Game, player: number, node: number): void {
  if (node === NONE || --game.vision.watchers[player][node] > 0) return;
  const { objects, owners, amounts, obstacles, buildings } = recollectionOf(game, player);
  const wasOwned = owners[node] !== NONE;
  objects[node] = game.state.objects[node];
  owners[node] = game.state.owners[node];
  amounts[node] = game.state.amounts[node];
  // A gate that is out of sight is an enemy's.
  obstacles[node] = isWalkable(game.ground, node) && game.ground.occupants[node] !== Occupant.gate ? 0 : 1;
  const building = buildingAt(game, node);
  if (building?.node === node) {
    const { owner, type, rotation } = building;
    buildings[node] = { owner, type, rotation, finished: isFinished(building) };
    owners[node] = owner;
  } else if (wasOwned) {
    Reflect.deleteProperty(buildings, node);
  }
}
