import type { Lattice } from './lattice';

/** The nodes of `lattice.disc` as runs within rows: the first node and the one after the last, pair after pair. */
export function discRuns(lattice: Lattice, centre: number, radius: number): number[] {
  const { width, height, wrapX, wrapY } = lattice;
  if (2 * radius >= Math.min(width, height))
    return lattice.disc(centre, radius).flatMap((node) => [node, node + 1]);
  const y = lattice.y(centre);
  const runs: number[] = [];
  for (let rows = -radius; rows <= radius; rows++) {
    if (!wrapY && (y + rows < 0 || y + rows >= height)) continue;
    const rowStart = ((y + rows + height) % height) * width;
    const left = centre - y * width - radius - Math.min(0, rows) + ((rows + (y & 1)) >> 1);
    const right = left + 2 * radius + 1 - Math.abs(rows);
    runs.push(rowStart + Math.max(0, left), rowStart + Math.min(width, right));
    if (wrapX && left < 0) runs.push(rowStart + width + left, rowStart + width);
    if (wrapX && right > width) runs.push(rowStart, rowStart + right - width);
  }
  return runs;
}
