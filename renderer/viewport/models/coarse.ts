import { Triangle, Vector3 } from 'three';
import { memoized } from '../../../engine/util/memoized';
import type { Facet, ModelMesh } from './build-model';

/** A model with no more triangles than this is its own coarse twin. */
export const COARSE_TRIANGLES = 400;
/** Cells along a model's longest side, tried in turn. */
const GRIDS = [16, 11, 8, 6, 4, 3, 2];

const twinOf = memoized(simplify);

/** The model with few triangles, for where it is small on screen or one of very many. */
export function coarseOf(mesh: ModelMesh): ModelMesh {
  return mesh.facets.length <= COARSE_TRIANGLES ? mesh : twinOf(mesh);
}

function simplify(mesh: ModelMesh): ModelMesh {
  const longest = Math.max(...mesh.bounds.getSize(new Vector3()));
  let { facets } = mesh;
  for (const cells of GRIDS) if (facets.length > COARSE_TRIANGLES) facets = merged(facets, longest / cells);
  return { ...mesh, facets: facets.slice(0, COARSE_TRIANGLES) };
}

/** Draws all corners within a cell together, and keeps the triangles that still span three cells. */
function merged(facets: Facet[], side: number): Facet[] {
  const cells = new Map<number, { id: number; middle: Vector3; count: number }>();
  const cellOf = (corner: Vector3): { id: number; middle: Vector3 } => {
    const key =
      Math.round(corner.x / side) + 256 * (Math.round(corner.y / side) + 256 * Math.round(corner.z / side));
    const cell = cells.get(key) ?? { id: cells.size, middle: new Vector3(), count: 0 };
    cells.set(key, cell);
    cell.middle.lerp(corner, 1 / ++cell.count);
    return cell;
  };
  const kept = new Map<string, Facet>();
  for (const facet of facets) {
    const [a, b, c] = [cellOf(facet.triangle.a), cellOf(facet.triangle.b), cellOf(facet.triangle.c)];
    if (a === b || b === c || c === a) continue;
    // The corners are shared, and go on moving until their cells are full.
    kept.set(`${a.id} ${b.id} ${c.id}`, { ...facet, triangle: new Triangle(a.middle, b.middle, c.middle) });
  }
  return [...kept.values()];
}
