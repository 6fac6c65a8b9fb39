import type { Lattice } from '../../../engine/map/lattice';
import type { Content } from '../../../engine/mod/content';
import { memoized } from '../../../engine/util/memoized';
import type { ModelMesh } from '../models/build-model';
import type { World } from '../world';

const ROTATIONS = [0, 1, 2, 3, 4, 5];
/** Two halves that reach this share of their thickness past the middle close the outside of a corner. */
const MITRE = Math.tan(Math.PI / 6) / 2;

/** Gates and towers keep their shape wherever they stand. */
export const isPlainWall = ({ size, gate, shoots }: Content['buildings'][number]): boolean =>
  size === 'wall' && !gate && !shoots;

export function wallNodes({ scene, content }: World): Set<number> {
  const nodes = new Set<number>();
  for (const { node, type } of scene?.buildings.values() ?? []) {
    if (content.buildings[type].size === 'wall') nodes.add(node);
  }
  return nodes;
}

/** The rotations in which a corner or fork meets its neighbours. None for a piece that is drawn whole. */
export function armsOf(
  lattice: Lattice,
  { node, rotation }: { node: number; rotation: number },
  walls: ReadonlySet<number>,
): number[] {
  // Directions count clockwise, and rotations the other way.
  const arms = ROTATIONS.filter((arm) => walls.has(lattice.neighbour(node, (6 - arm) % 6)));
  const isStraight = arms.length === 2 && arms.every((arm) => arm % 3 === rotation % 3);
  return arms.length < 2 || isStraight ? [] : arms;
}

/** A wall's model from its middle to its right end. */
export const halfOf = memoized((mesh: ModelMesh): ModelMesh => {
  const bounds = mesh.bounds.clone();
  bounds.min.x = -(bounds.max.z - bounds.min.z) * MITRE;
  const facets = mesh.facets.map((facet) => {
    const triangle = facet.triangle.clone();
    for (const corner of [triangle.a, triangle.b, triangle.c]) corner.x = Math.max(corner.x, bounds.min.x);
    return { ...facet, triangle };
  });
  return { ...mesh, bounds, facets: facets.filter(({ triangle }) => triangle.getArea() > 0) };
});
