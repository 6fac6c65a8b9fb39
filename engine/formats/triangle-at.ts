import { downTriangle, type Lattice, NONE, rightTriangle } from '../map/lattice';

/** The distance between rows, in steps. */
export const ROW_HEIGHT = Math.sqrt(3) / 2;

/** The triangle under a point, which is given in steps from the left and rows from the top. NONE off the map. */
export function triangleAt(lattice: Lattice, x: number, y: number): number {
  const row = Math.floor(y);
  const slanted = x - (row & 1) / 2 + (y - row) / 2;
  const column = Math.floor(slanted);
  const node = lattice.nodeAt(column, row);
  if (node === NONE) return NONE;
  return slanted - column < y - row ? downTriangle(node) : rightTriangle(node);
}
