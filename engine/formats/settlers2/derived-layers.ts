// The layers that the game's editor works out from the others, by that game's rules rather than ours.
import { type Lattice, latticeOf, NORTH_EAST, SOUTH_EAST, SOUTH_WEST, WEST } from '../../map/lattice';
import { clamp } from '../../util/numbers';
import { isRockKind, isTreeKind, TERRAIN_MASK } from './codes';
import type { WorldFile } from './world-file';

export const MAX_AREAS = 250;
export const NO_AREA = 254;

const Site = { flag: 1, hut: 2, castle: 4, mine: 5, noFarming: 8, tree: 0x68, blocked: 0x78 } as const;
const AreaKind = { land: 1, water: 2 } as const;

/** Properties of a terrain, as bits. */
const Is = { blocking: 1, wet: 2, water: 4, roadsOnly: 8, mineable: 16, infertile: 32 } as const;
const ARABLE = [0x00, 0x08, 0x09, 0x0a, 0x0e, 0x0f];
const TERRAINS: [property: number, ids: number[]][] = [
  [Is.blocking, [0x02, 0x10, 0x13, 0x14, 0x15, 0x16]],
  [Is.wet, [0x03, 0x05]],
  [Is.water, [0x05]],
  [Is.roadsOnly, [0x03, 0x04, 0x05, 0x07, 0x11]],
  [Is.mineable, [0x01, 0x0b, 0x0c, 0x0d]],
  [Is.infertile, [...Array(0x17).keys()].filter((id) => !ARABLE.includes(id))],
];
const PROPERTIES = Array.from({ length: TERRAIN_MASK + 1 }, (_, id) =>
  TERRAINS.reduce((bits, [property, ids]) => bits | (ids.includes(id) ? property : 0), 0),
);

export interface Area {
  kind: number;
  /** One of its nodes. */
  node: number;
  size: number;
}

export interface DerivedLayers {
  sites: Uint8Array;
  shading: Uint8Array;
  areaIndices: Uint8Array;
  areas: Area[];
}

/** A file, and for each node the properties of any and of all of its six triangles. */
interface Survey {
  file: WorldFile;
  lattice: Lattice;
  any: Uint8Array;
  all: Uint8Array;
}

export function deriveLayers(file: WorldFile): DerivedLayers {
  const lattice = latticeOf({ ...file, wrapX: true, wrapY: true });
  const survey = {
    file,
    lattice,
    any: new Uint8Array(lattice.size),
    all: new Uint8Array(lattice.size).fill(0xff),
  };
  for (let node = 0; node < lattice.size; node++) {
    for (const triangle of lattice.trianglesAround(node)) {
      const terrains = triangle & 1 ? file.downTerrains : file.rightTerrains;
      const properties = PROPERTIES[terrains[triangle >> 1] & TERRAIN_MASK];
      survey.any[node] |= properties;
      survey.all[node] &= properties;
    }
  }
  return {
    sites: file.heights.map((_, node) => siteAt(survey, node)),
    shading: file.heights.map((_, node) => shadeAt(survey, node)),
    ...findAreas(survey),
  };
}

const isImpassable = ({ any, all }: Survey, node: number): boolean =>
  (any[node] & Is.blocking) !== 0 || (all[node] & Is.wet) !== 0;

function siteAt(survey: Survey, node: number): number {
  const { file, lattice, any } = survey;
  if (isImpassable(survey, node) || isRockKind(file.objectKinds[node])) return Site.blocked;
  if (isTreeKind(file.objectKinds[node])) return Site.tree;
  const ring = lattice.neighbours.subarray(node * 6, node * 6 + 6);
  if (ring.some((near) => isRockKind(file.objectKinds[near]))) return Site.flag + Site.noFarming;
  return sizeAt(survey, node, ring) + (any[node] & Is.infertile ? Site.noFarming : 0);
}

function sizeAt({ file, lattice, any, all }: Survey, node: number, ring: Int32Array): number {
  const { heights, objectKinds } = file;
  const rise = (other: number): number => heights[other] - heights[node];
  const door = ring[SOUTH_EAST];
  if (any[node] & Is.roadsOnly || isTreeKind(objectKinds[door]) || any[door] & Is.blocking) return Site.flag;
  if (any[node] & Is.mineable) return all[node] & Is.mineable && rise(door) <= 3 ? Site.mine : Site.flag;
  if (rise(door) > 1 || ring.some((near) => Math.abs(rise(near)) > 3)) return Site.flag;
  const isCramped = (near: number, direction: number): boolean =>
    isTreeKind(objectKinds[near]) ||
    Math.abs(rise(lattice.neighbour(near, direction))) > 2 ||
    Math.abs(rise(lattice.neighbour(near, (direction + 1) % 6))) > 2;
  return ring.some(isCramped) ? Site.hut : Site.castle;
}

function shadeAt({ file: { heights }, lattice }: Survey, node: number): number {
  const rise = (from: number, direction: number): number =>
    heights[lattice.neighbour(from, direction)] - heights[node];
  const west = lattice.neighbour(node, WEST);
  const shade =
    64 +
    9 * rise(node, NORTH_EAST) -
    6 * rise(node, WEST) -
    3 * rise(west, WEST) -
    9 * rise(west, SOUTH_WEST);
  return clamp(shade, 0, 128);
}

/** Joined stretches of land or water. Where the table cannot hold them all, the largest are listed. */
function findAreas(survey: Survey): Pick<DerivedLayers, 'areaIndices' | 'areas'> {
  const { lattice, all } = survey;
  const unvisited = all.map((properties, node) =>
    properties & Is.water ? AreaKind.water : isImpassable(survey, node) ? 0 : AreaKind.land,
  );
  const found: (Area & { nodes: number[] })[] = [];
  unvisited.forEach((kind, node) => {
    if (kind === 0) return;
    const nodes = [node];
    unvisited[node] = 0;
    for (const from of nodes) {
      for (const near of lattice.neighbours.subarray(from * 6, from * 6 + 6)) {
        if (unvisited[near] !== kind) continue;
        unvisited[near] = 0;
        nodes.push(near);
      }
    }
    found.push({ kind, node, size: nodes.length, nodes });
  });
  const areas = found
    .sort((a, b) => b.size - a.size)
    .slice(0, MAX_AREAS)
    .sort((a, b) => a.node - b.node);
  const areaIndices = new Uint8Array(lattice.size).fill(NO_AREA);
  areas.forEach(({ nodes }, index) => nodes.forEach((node) => (areaIndices[node] = index)));
  return { areaIndices, areas };
}
