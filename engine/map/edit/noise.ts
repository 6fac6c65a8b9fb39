import type { Lattice } from '../lattice';
import { footprint } from './brush';

/** Mostly between -1 and 1, and always the same for one node. */
export type Noise = (lattice: Lattice, node: number) => number;

/** Blurs one throw per node over `grain` steps. That needs no grid, so it runs on across a seam. */
export function createNoise(grain: number, random: () => number): Noise {
  const throws = new Map<number, number>();
  const values = new Map<number, number>();
  const throwAt = (node: number): number => {
    if (!throws.has(node)) throws.set(node, random() * 2 - 1);
    return throws.get(node)!;
  };
  return (lattice, node) => {
    if (!values.has(node)) {
      const cells = footprint(lattice, node, grain);
      const sum = cells.reduce((total, cell) => total + cell.weight * throwAt(cell.node), 0);
      values.set(node, sum / Math.hypot(...cells.map(({ weight }) => weight)));
    }
    return values.get(node)!;
  };
}
