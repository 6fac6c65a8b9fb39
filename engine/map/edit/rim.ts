import { downTriangle, type Lattice, NONE, rightTriangle } from '../lattice';
import type { Symmetry } from '../symmetry';

/** A mirror or a half turn leaves cells without an image up to this many steps from an edge. */
const RIM_WIDTH = 2;

interface CellKind {
  cellsOf(node: number): number[];
  imagesOf(symmetry: Symmetry, cell: number): number[];
  isWhole(symmetry: Symmetry, cell: number): boolean;
}

/**
 * The row shift leaves a thin rim that is the image of nothing, and so would stay unpainted.
 * This gives a cell's images together with the rim beside them.
 */
function withRim(kind: CellKind): (symmetry: Symmetry, cell: number) => number[] {
  const rims = new WeakMap<Symmetry, Map<number, number[]>>();
  return (symmetry, cell) => {
    if (symmetry.poses.length === 1) return [cell];
    if (!rims.has(symmetry)) rims.set(symmetry, findRim(symmetry, kind));
    const rim = rims.get(symmetry)!;
    const images = kind.imagesOf(symmetry, cell);
    for (let index = images.length - 1; index >= 0; index--) images.push(...(rim.get(images[index]) ?? []));
    return images;
  };
}

/** The cells of the rim, by the nearest cell that has all its images. */
function findRim(symmetry: Symmetry, kind: CellKind): Map<number, number[]> {
  const { lattice } = symmetry;
  const rim = new Map<number, number[]>();
  for (const node of edgeNodes(lattice)) {
    for (const cell of kind.cellsOf(node).filter((one) => !kind.isWhole(symmetry, one))) {
      const near = lattice.disc(node, RIM_WIDTH).flatMap((other) => kind.cellsOf(other));
      const leader = near.find((other) => kind.isWhole(symmetry, other));
      if (leader !== undefined)
        rim.set(leader, [...(rim.get(leader) ?? []), ...kind.imagesOf(symmetry, cell)]);
    }
  }
  return rim;
}

function edgeNodes({ width, height }: Lattice): number[] {
  const places = (length: number): number[] => [...Array(length).keys()];
  const isOuter = (place: number, length: number): boolean =>
    place < RIM_WIDTH || place >= length - RIM_WIDTH;
  const columns = places(width);
  const outerColumns = columns.filter((x) => isOuter(x, width));
  return places(height).flatMap((y) =>
    (isOuter(y, height) ? columns : outerColumns).map((x) => y * width + x),
  );
}

export const groundNodes = withRim({
  cellsOf: (node) => [node],
  imagesOf: (symmetry, node) => symmetry.nodeImages(node),
  isWhole: (symmetry, node) => symmetry.isWhole(node),
});

export const groundTriangles = withRim({
  cellsOf: (node) => [rightTriangle(node), downTriangle(node)],
  imagesOf: (symmetry, triangle) => symmetry.triangleImages(triangle),
  isWhole: (symmetry, triangle) =>
    symmetry.poses.every((pose) => symmetry.triangleImage(triangle, pose) !== NONE),
});
