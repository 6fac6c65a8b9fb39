import {
  downTriangle,
  findingLattice,
  type Lattice,
  NONE,
  NORTH_EAST,
  NORTH_WEST,
  rightTriangle,
  SOUTH_EAST,
  WEST,
} from './lattice';
import type { MapData } from './map-data';
import type { ObjectBlock, Palette, TerrainClass } from './palette';
import { between, finish, inSlices, type Work } from './work';

/** The most that fits on a node. Up to `large`, each also holds the ones before it. */
export const Space = { none: 0, flag: 1, small: 2, medium: 3, large: 4, mine: 5 } as const;
export type Space = (typeof Space)[keyof typeof Space];

/** What the six triangles around a node allow. */
export const Footing = { blocked: 0, path: 1, building: 2, mine: 3 } as const;

/** What stands on a node. From `rock` on, nobody can walk over it. */
export const Occupant = {
  none: 0,
  road: 1,
  flag: 2,
  plant: 3,
  gate: 4,
  rock: 5,
  wall: 6,
  building: 7,
} as const;

const OCCUPANT_OF: Record<ObjectBlock, number> = {
  nothing: Occupant.none,
  building: Occupant.plant,
  walking: Occupant.rock,
};

/** One bit each, so that the triangles around a node can be merged. */
const Trait = { firm: 1, mineable: 2, walkable: 4, closed: 8, deadly: 16 } as const;

const TRAIT_OF: Record<TerrainClass, number> = {
  arable: Trait.firm,
  barren: Trait.firm,
  mineable: Trait.mineable,
  walkable: Trait.walkable,
  water: Trait.closed,
  unwalkable: Trait.closed,
  deadly: Trait.deadly,
};

/** The nodes that a large building covers beside its own. */
export const LARGE_FOOTPRINT = [WEST, NORTH_WEST, NORTH_EAST];

/** A change to a node can alter the build space this many steps away. */
export const SPACE_REACH = 2;

const MAX_DOOR_STEP = 1;
const MAX_MINE_DOOR_RISE = 3;
const MAX_NEAR_STEP = 3;
/** Within two steps, for anything larger than a small building. */
const MAX_ROOMY_STEP = 2;

/** The layers that decide build space. A game adds its roads, flags and buildings to `occupants`. */
export interface Ground {
  lattice: Lattice;
  heights: Uint8Array;
  footings: Uint8Array;
  occupants: Uint8Array;
}

type GroundLayers = Pick<
  MapData,
  'width' | 'height' | 'wrapX' | 'wrapY' | 'heights' | 'terrains' | 'objects'
>;

export const groundOf = (map: GroundLayers, palette: Palette): Ground => finish(findingGround(map, palette));

export function* findingGround(map: GroundLayers, palette: Palette): Work<Ground> {
  const lattice = yield* between(0, 0.4, findingLattice(map));
  const { width, heights, terrains, objects } = map;
  const [footings, occupants] = [new Uint8Array(lattice.size), new Uint8Array(lattice.size)];
  const traits = Uint8Array.from(palette.terrains, (terrain) => TRAIT_OF[terrain.class]);
  const traitOf = (terrain: number): number => traits[terrain];
  const findRow = (y: number): void => {
    for (let node = y * width, end = node + width; node < end; node++) {
      footings[node] = footingBy(lattice, terrains, traitOf, node);
      if (objects[node] !== NONE) occupants[node] = objectOccupant(palette, objects[node]);
    }
  };
  yield* between(0.4, 1, inSlices(map.height, 8, findRow));
  return { lattice, heights, footings, occupants };
}

/** Call for a node after its object, or a triangle that touches it, has changed. */
export function refreshGround(ground: Ground, map: GroundLayers, palette: Palette, node: number): void {
  ground.footings[node] = footingAt(ground.lattice, map.terrains, palette, node);
  ground.occupants[node] = objectOccupant(palette, map.objects[node]);
}

export function objectOccupant(palette: Palette, object: number): number {
  return object === NONE ? Occupant.none : OCCUPANT_OF[palette.objects[object].blocks];
}

export function footingAt(lattice: Lattice, terrains: Uint8Array, palette: Palette, node: number): number {
  return footingBy(lattice, terrains, (terrain) => TRAIT_OF[palette.terrains[terrain].class], node);
}

function footingBy(
  { neighbours }: Lattice,
  terrains: Uint8Array,
  traitOf: (terrain: number) => number,
  node: number,
): number {
  const first = node * 6;
  // With the rim closed, whoever stands on a node can count on all six neighbours.
  for (let index = first; index < first + 6; index++) {
    if (neighbours[index] === NONE) return Footing.blocked;
  }
  const northWest = neighbours[first + NORTH_WEST];
  const traits =
    traitOf(terrains[rightTriangle(node)]) |
    traitOf(terrains[downTriangle(node)]) |
    traitOf(terrains[rightTriangle(neighbours[first + WEST])]) |
    traitOf(terrains[rightTriangle(northWest)]) |
    traitOf(terrains[downTriangle(northWest)]) |
    traitOf(terrains[downTriangle(neighbours[first + NORTH_EAST])]);
  if (traits === Trait.firm) return Footing.building;
  if (traits === Trait.mineable) return Footing.mine;
  return traits === Trait.closed || traits & Trait.deadly ? Footing.blocked : Footing.path;
}

export function isWalkable({ footings, occupants }: Ground, node: number): boolean {
  return footings[node] !== Footing.blocked && occupants[node] < Occupant.rock;
}

export function flagFits({ lattice, footings, occupants }: Ground, node: number): boolean {
  if (footings[node] === Footing.blocked || occupants[node] > Occupant.road) return false;
  for (let index = node * 6; index < node * 6 + 6; index++) {
    if (occupants[lattice.neighbours[index]] === Occupant.flag) return false;
  }
  return true;
}

export function spaceAt(ground: Ground, node: number): Space {
  const building = buildingSpace(ground, node);
  if (building !== Space.none) return building;
  return flagFits(ground, node) ? Space.flag : Space.none;
}

export function spaceHolds(space: Space, needed: Space): boolean {
  return space === Space.mine ? needed === Space.mine || needed === Space.flag : needed <= space;
}

/** Like `spaceAt`, but `none` where only a flag fits. */
export function buildingSpace(ground: Ground, node: number): Space {
  const { lattice, heights, footings, occupants } = ground;
  if (footings[node] < Footing.building || occupants[node] !== Occupant.none) return Space.none;
  const door = lattice.neighbour(node, SOUTH_EAST);
  if (occupants[door] !== Occupant.flag && !flagFits(ground, door)) return Space.none;

  let space: Space = Space.large;
  let steepest = 0;
  for (let direction = 0; direction < 6; direction++) {
    const neighbour = lattice.neighbour(node, direction);
    if (hemsIn(ground, neighbour)) return Space.none;
    if (occupants[neighbour] === Occupant.plant) space = Space.medium;
    steepest = Math.max(steepest, Math.abs(heights[neighbour] - heights[node]));
  }
  const doorRise = heights[door] - heights[node];
  if (footings[node] === Footing.mine) return doorRise <= MAX_MINE_DOOR_RISE ? Space.mine : Space.none;
  if (Math.abs(doorRise) > MAX_DOOR_STEP || steepest > MAX_NEAR_STEP) return Space.none;
  if (steepest > MAX_ROOMY_STEP || isUnevenFurtherOut(ground, node)) return Space.small;
  return space === Space.large && footprintIsFree(ground, node) ? Space.large : Space.medium;
}

/** People must be able to walk all the way round a building, so that it cuts nothing off. */
function hemsIn({ footings, occupants }: Ground, node: number): boolean {
  const occupant = occupants[node];
  return occupant === Occupant.rock || occupant === Occupant.building || footings[node] === Footing.blocked;
}

function isUnevenFurtherOut({ lattice, heights }: Ground, node: number): boolean {
  for (let direction = 0; direction < 6; direction++) {
    const neighbour = lattice.neighbour(node, direction);
    for (let turn = 0; turn < 2; turn++) {
      const outer = lattice.neighbour(neighbour, (direction + turn) % 6);
      if (outer !== NONE && Math.abs(heights[outer] - heights[node]) > MAX_ROOMY_STEP) return true;
    }
  }
  return false;
}

function footprintIsFree(ground: Ground, node: number): boolean {
  const { lattice, footings, occupants } = ground;
  for (const side of LARGE_FOOTPRINT) {
    const covered = lattice.neighbour(node, side);
    if (footings[covered] !== Footing.building || occupants[covered] !== Occupant.none) return false;
    for (let direction = 0; direction < 6; direction++) {
      if (hemsIn(ground, lattice.neighbour(covered, direction))) return false;
    }
  }
  return true;
}
