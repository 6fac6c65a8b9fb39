import type { Lattice } from '../../engine/map/lattice';

/** Such as "12, 40". */
export const positionText = (lattice: Lattice, node: number): string =>
  `${lattice.x(node)}, ${lattice.y(node)}`;
