import { type Lattice, NONE } from '../lattice';
import type { MapAnimal } from '../map-data';
import { carry, nodeAtPoint, nodePoint, type Point, type Pose, triangleAtPoint } from '../plane';
import { between, inSlices, type Work } from '../work';
import { type Area, joinAreas, maskOf, rimsOf, unfold } from './area';
import type { Draft } from './draft';
import { markHarbours } from './harbours';
import { removeObjects } from './object-brushes';
import { objectFits, type Site } from './placement';
import { clearResource, layResource } from './resource-brushes';
import { setHeight } from './slopes';
import { placeStart } from './starts';
import { paintingTriangles, paintNodes } from './terrain-brush';

/** In nodes. */
const SLICE = 128;

/** From a node to the middles of the six triangles around it. */
const AROUND: Point[] = [
  { u: 1, v: 1 },
  { u: 0, v: 2 },
  { u: -1, v: 1 },
  { u: -1, v: -1 },
  { u: 0, v: -2 },
  { u: 1, v: -1 },
];

/** A piece of a map, which fits any map with the same palette. Its lists go by a node's place in the piece. */
export interface Clip {
  /** The point by which it is held and around which it turns. */
  middle: Point;
  u: Int16Array;
  v: Int16Array;
  heights: Uint8Array;
  /** Six to a node, in the order of `AROUND`; NONE past the map's edge. */
  terrains: Int16Array;
  objects: Int16Array;
  resources: Int8Array;
  amounts: Uint8Array;
  animals: Map<number, number[]>;
  /** The places of its harbour sites. */
  harbours: number[];
  /** The places of its outermost nodes. */
  rim: number[];
}

/** Where a clip's middle goes, and how it lies there. */
export interface Landing extends Pose {
  node: number;
}

/** `objects` takes in animals and harbour sites. */
export type ClipParts = Record<'heights' | 'terrains' | 'objects' | 'resources', boolean>;

export const ALL_PARTS: ClipParts = { heights: true, terrains: true, objects: true, resources: true };

export function* copyArea(site: Site & { animalsAt(node: number): MapAnimal[] }, area: Area): Work<Clip> {
  const { map, lattice } = site;
  const { length } = area;
  const { pointOf, middle } = unfold(lattice, area);
  yield 0;
  const harbours = new Set(map.harbours);
  const clip: Clip = {
    middle,
    u: new Int16Array(length),
    v: new Int16Array(length),
    heights: new Uint8Array(length),
    terrains: new Int16Array(length * 6),
    objects: new Int16Array(length),
    resources: new Int8Array(length),
    amounts: new Uint8Array(length),
    animals: new Map(),
    harbours: [],
    rim: (yield* between(0, 0.1, rimsOf(lattice, area))).inner,
  };
  const copy = (place: number): void => {
    const node = area[place];
    const { u, v } = pointOf(node);
    clip.u[place] = u;
    clip.v[place] = v;
    clip.heights[place] = map.heights[node];
    clip.objects[place] = map.objects[node];
    clip.resources[place] = map.resources[node];
    clip.amounts[place] = map.amounts[node];
    AROUND.forEach((way, side) => {
      const triangle = triangleAtPoint(lattice, { u: u + way.u, v: v + way.v });
      clip.terrains[place * 6 + side] = triangle === NONE ? NONE : map.terrains[triangle];
    });
    const animals = site.animalsAt(node).map(({ object }) => object);
    if (animals.length > 0) clip.animals.set(place, animals);
    if (harbours.has(node)) clip.harbours.push(place);
  };
  yield* between(0.1, 1, inSlices(length, SLICE * 8, copy));
  return clip;
}

/** The node that a place of a clip lands on; NONE off the map. */
export function landedNode(lattice: Lattice, clip: Clip, landing: Landing, place: number): number {
  const point = { u: clip.u[place], v: clip.v[place] };
  return nodeAtPoint(lattice, carry(point, clip.middle, landing, nodePoint(lattice, landing.node)));
}

/** Objects and resources land only where the ground can hold them. Returns the nodes that it landed on. */
export function* pasteClip(draft: Draft, clip: Clip, landing: Landing, parts: ClipParts): Work<Area> {
  const { lattice, symmetry } = draft;
  if (parts.terrains) yield* between(0, 0.6, pasteTerrains(draft, clip, landing));
  const landed = new Int32Array(clip.u.length);
  const paste = (place: number): void => {
    const node = (landed[place] = landedNode(lattice, clip, landing, place));
    if (node === NONE) return;
    if (parts.heights) setHeight(draft, node, clip.heights[place]);
    const resource = clip.resources[place];
    for (const image of symmetry.nodeImages(node)) {
      if (parts.objects) pasteObjects(draft, image, clip.objects[place], clip.animals.get(place) ?? []);
      if (parts.resources) clearResource(draft, image);
      if (parts.resources && resource !== NONE) layResource(draft, image, resource, clip.amounts[place]);
    }
  };
  yield* between(0.6, 1, inSlices(landed.length, SLICE, paste));
  if (parts.objects) {
    clearHarbours(draft, landed);
    const sites = clip.harbours.map((place) => landed[place]).filter((node) => node !== NONE);
    markHarbours(draft, sites, true);
  }
  yield 1;
  return joinAreas(lattice, landed);
}

function* pasteTerrains(draft: Draft, clip: Clip, landing: Landing): Work {
  const { lattice } = draft;
  const to = nodePoint(lattice, landing.node);
  const triangleAt = (index: number): number => {
    if (clip.terrains[index] === NONE) return NONE;
    const [place, way] = [Math.floor(index / 6), AROUND[index % 6]];
    const point = { u: clip.u[place] + way.u, v: clip.v[place] + way.v };
    return triangleAtPoint(lattice, carry(point, clip.middle, landing, to));
  };
  yield* paintingTriangles(draft, clip.terrains.length, triangleAt, (index) => clip.terrains[index]);
}

function pasteObjects(draft: Draft, node: number, object: number, animals: number[]): void {
  removeObjects(draft, node, () => true);
  if (object !== NONE && objectFits(draft, node, object, true)) draft.set('objects', node, object);
  for (const animal of animals) {
    if (objectFits(draft, node, animal, true)) draft.addAnimal({ node, object: animal });
  }
}

function clearHarbours(draft: Draft, area: Area): void {
  const mask = maskOf(draft.lattice, area);
  const isCovered = (site: number): boolean => draft.symmetry.nodeImages(site).some((image) => mask[image]);
  draft.setField(
    'harbours',
    draft.map.harbours.filter((site) => !isCovered(site)),
  );
}

/** Leaves bare ground, with the commonest terrain and the mean height of what lies around it. */
export function* clearArea(draft: Draft, area: Area, parts: ClipParts): Work {
  const { map, lattice, symmetry } = draft;
  const { outer } = yield* between(0, 0.05, rimsOf(lattice, area));
  const rim = outer.length > 0 ? outer : area;
  const counts = draft.palette.terrains.map(() => 0);
  let heights = 0;
  const survey = (at: number): void => {
    heights += map.heights[rim[at]];
    for (const triangle of lattice.trianglesAround(rim[at])) counts[map.terrains[triangle]]++;
  };
  yield* between(0.05, 0.15, inSlices(rim.length, SLICE * 8, survey));
  const terrain = counts.indexOf(Math.max(...counts));
  if (parts.terrains) {
    for (let first = 0; first < area.length; first += SLICE) {
      paintNodes(draft, Array.from(area.slice(first, first + SLICE)), terrain);
      yield 0.15 + (0.55 * first) / area.length;
    }
  }
  const clear = (at: number): void => {
    if (parts.heights) setHeight(draft, area[at], heights / rim.length);
    for (const image of symmetry.nodeImages(area[at])) {
      if (parts.objects) removeObjects(draft, image, () => true);
      if (parts.resources) clearResource(draft, image);
    }
  };
  yield* between(0.7, 1, inSlices(area.length, SLICE, clear));
  if (parts.objects) clearHarbours(draft, area);
}

/** Starts go along with the objects, unless they would fall off the map. Returns the nodes that it landed on. */
export function* moveArea(draft: Draft, area: Area, landing: Landing, parts: ClipParts): Work<Area> {
  const { lattice, map } = draft;
  const clip = yield* between(0, 0.1, copyArea(draft, area));
  yield* between(0.1, 0.5, clearArea(draft, area, parts));
  const landed = yield* between(0.5, 1, pasteClip(draft, clip, landing, parts));
  for (const [player, start] of parts.objects ? map.starts.entries() : []) {
    const place = area.indexOf(start);
    const node = place < 0 ? NONE : landedNode(lattice, clip, landing, place);
    if (node !== NONE) placeStart(draft, player, node);
    yield 1;
  }
  return landed;
}
