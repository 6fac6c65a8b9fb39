import type { Scene } from '../../../engine/lab/view/scene';
import { latticeOf } from '../../../engine/map/lattice';
import type { JsonPath } from '../../../engine/mod/json-file';
import type { Scenario } from '../../../engine/mod/scenario/find';
import type { Position } from '../../../engine/mod/schema/scenario-fields';

/** Something on the map that the pointer has hold of. */
export interface Grip {
  /** Such as `['roads', 2]`. */
  item: JsonPath;
  /** The position that a drag moves, and its path inside the item. A road has one only at its stops. */
  handle?: { path: JsonPath; at: Position };
}

/** What is at a node: a building, then a road, then the smallest region. `roof` is the node of a building that hides it. */
export function gripAt(
  { buildings, roads, regions }: Scenario,
  scene: Scene,
  node: number,
  roof: number,
): Grip | undefined {
  const lattice = latticeOf(scene.map);
  const nodeOf = ([x, y]: Position): number => lattice.nodeAt(x, y);

  const building = buildings.findIndex(({ at }) => nodeOf(at) === roof);
  if (building >= 0)
    return { item: ['buildings', building], handle: { path: ['at'], at: buildings[building].at } };

  for (const [index, { path }] of roads.entries()) {
    const stop = path.findIndex((at) => nodeOf(at) === node);
    if (stop >= 0) return { item: ['roads', index], handle: { path: ['path', stop], at: path[stop] } };
  }
  const road = roads.findIndex(({ path }) => courseOf(scene, path).includes(node));
  if (road >= 0) return { item: ['roads', road] };

  const region = Object.entries(regions)
    .filter(([, { at, radius }]) => lattice.distance(nodeOf(at), node) <= radius)
    .sort(([, a], [, b]) => a.radius - b.radius)
    .at(0);
  return region && { item: ['regions', region[0]], handle: { path: ['at'], at: region[1].at } };
}

/** The nodes of the road that was laid through these stops; none if it could not be. */
export function courseOf(scene: Scene, stops: Position[]): readonly number[] {
  const lattice = latticeOf(scene.map);
  const nodes = stops.map(([x, y]) => lattice.nodeAt(x, y));
  return [...scene.roads.values()].find(({ path }) => nodes.every((node) => path.includes(node)))?.path ?? [];
}
