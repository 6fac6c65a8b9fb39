import { type Lattice, NONE } from '../lattice';
import type { MapAnimal } from '../map-data';
import { carry, nodeAtPoint, nodePoint, type Point, type Pose, triangleAtPoint } from '../plane';
import { unfold } from './area';
import type { Draft } from './draft';
import { surroundings } from './geometry';
import { markHarbours } from './harbours';
import { removeObjects } from './object-brushes';
import { objectFits, type Site } from './placement';
import { clearResource, layResource } from './resource-brushes';
import { setHeight } from './slopes';
import { placeStart } from './starts';
import { paintNodes, paintTriangles } from './terrain-brush';

/** In nodes. A clip takes a few hundred bytes for each. */
export const MAX_AREA = 512 * 512;

/** From a node to the middles of the six triangles around it. */
const AROUND: Point[] = [
  { u: 1, v: 1 },
  { u: 0, v: 2 },
  { u: -1, v: 1 },
  { u: -1, v: -1 },
  { u: 0, v: -2 },
  { u: 1, v: -1 },
];

export interface ClipNode extends Point {
  height: number;
  /** In the order of `AROUND`; NONE past the map's edge. */
  terrains: number[];
  object: number;
  animals: number[];
  resource: number;
  amount: number;
  isHarbour: boolean;
}

/** A piece of a map, which fits any map with the same palette. */
export interface Clip {
  /** The point by which it is held and around which it turns. */
  middle: Point;
  nodes: ClipNode[];
}

/** Where a clip's middle goes, and how it lies there. */
export interface Landing extends Pose {
  node: number;
}

/** `objects` takes in animals and harbour sites. */
export type ClipParts = Record<'heights' | 'terrains' | 'objects' | 'resources', boolean>;

export const ALL_PARTS: ClipParts = { heights: true, terrains: true, objects: true, resources: true };

const besides = (point: Point): Point[] => AROUND.map(({ u, v }) => ({ u: point.u + u, v: point.v + v }));

export function copyArea(
  site: Site & { animalsAt(node: number): MapAnimal[] },
  area: readonly number[],
): Clip {
  const { map, lattice } = site;
  const { points, middle } = unfold(lattice, area);
  const harbours = new Set(map.harbours);
  const nodes = area.map((node, index) => ({
    u: points[index].u,
    v: points[index].v,
    height: map.heights[node],
    terrains: besides(points[index]).map((point) => map.terrains[triangleAtPoint(lattice, point)] ?? NONE),
    object: map.objects[node],
    animals: site.animalsAt(node).map(({ object }) => object),
    resource: map.resources[node],
    amount: map.amounts[node],
    isHarbour: harbours.has(node),
  }));
  return { middle, nodes };
}

const landedPoint = (lattice: Lattice, clip: Clip, landing: Landing, point: Point): Point =>
  carry(point, clip.middle, landing, nodePoint(lattice, landing.node));

/** What each node would get. What falls off the map is left out. */
export function landedNodes(lattice: Lattice, clip: Clip, landing: Landing): Map<number, ClipNode> {
  const landed = new Map(
    clip.nodes.map((from) => [nodeAtPoint(lattice, landedPoint(lattice, clip, landing, from)), from]),
  );
  landed.delete(NONE);
  return landed;
}

/** Objects and resources land only where the ground can hold them. */
export function pasteClip(draft: Draft, clip: Clip, landing: Landing, parts: ClipParts): void {
  const { lattice, symmetry } = draft;
  const landed = landedNodes(lattice, clip, landing);
  if (parts.terrains) {
    const terrains = new Map<number, number>();
    for (const from of landed.values()) {
      besides(from).forEach((point, side) => {
        const triangle = triangleAtPoint(lattice, landedPoint(lattice, clip, landing, point));
        if (triangle !== NONE && from.terrains[side] !== NONE) terrains.set(triangle, from.terrains[side]);
      });
    }
    paintTriangles(draft, terrains.keys(), (triangle) => terrains.get(triangle)!);
  }
  for (const [node, from] of landed) {
    if (parts.heights) setHeight(draft, node, from.height);
    for (const image of symmetry.nodeImages(node)) {
      if (parts.objects) pasteObjects(draft, image, from);
      if (parts.resources) clearResource(draft, image);
      if (parts.resources && from.resource !== NONE) layResource(draft, image, from.resource, from.amount);
    }
  }
  if (!parts.objects) return;
  for (const isSite of [false, true]) {
    markHarbours(
      draft,
      [...landed.keys()].filter((node) => landed.get(node)!.isHarbour === isSite),
      isSite,
    );
  }
}

function pasteObjects(draft: Draft, node: number, { object, animals }: ClipNode): void {
  removeObjects(draft, node, () => true);
  if (object !== NONE && objectFits(draft, node, object, true)) draft.set('objects', node, object);
  for (const animal of animals) {
    if (objectFits(draft, node, animal, true)) draft.addAnimal({ node, object: animal });
  }
}

/** Leaves bare ground, with the commonest terrain and the mean height of what lies around it. */
export function clearArea(draft: Draft, area: readonly number[], parts: ClipParts): void {
  const { map, lattice, symmetry } = draft;
  const outside = surroundings(lattice, area, 1).slice(area.length);
  const rim = outside.length > 0 ? outside : area;
  const level = rim.reduce((sum, node) => sum + map.heights[node], 0) / rim.length;
  if (parts.terrains) {
    const counts = draft.palette.terrains.map(() => 0);
    for (const triangle of rim.flatMap((node) => lattice.trianglesAround(node)))
      counts[map.terrains[triangle]]++;
    paintNodes(draft, area, counts.indexOf(Math.max(...counts)));
  }
  for (const node of area) {
    if (parts.heights) setHeight(draft, node, level);
    for (const image of symmetry.nodeImages(node)) {
      if (parts.objects) removeObjects(draft, image, () => true);
      if (parts.resources) clearResource(draft, image);
    }
  }
  if (parts.objects) markHarbours(draft, area, false);
}

/** Starts go along with the objects, unless they would fall off the map. Returns the nodes that it landed on. */
export function moveArea(
  draft: Draft,
  area: readonly number[],
  landing: Landing,
  parts: ClipParts,
): number[] {
  const { lattice, map } = draft;
  const clip = copyArea(draft, area);
  clearArea(draft, area, parts);
  pasteClip(draft, clip, landing, parts);
  for (const [player, start] of parts.objects ? map.starts.entries() : []) {
    const index = area.indexOf(start);
    const node =
      index < 0 ? NONE : nodeAtPoint(lattice, landedPoint(lattice, clip, landing, clip.nodes[index]));
    if (node !== NONE) placeStart(draft, player, node);
  }
  return [...landedNodes(lattice, clip, landing).keys()];
}
