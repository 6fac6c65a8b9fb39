import { type Lattice, NONE } from '../../engine/map/lattice';

/** Clockwise from north, as are the steps. */
export const ARROW_KEYS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** The neighbour that an arrow key points to, in a view that is turned by `yaw`. An edge stops it. */
export function stepCursor(lattice: Lattice, node: number, key: string, yaw: number): number {
  const [east, south] = STEPS[(ARROW_KEYS.indexOf(key) - Math.round(yaw / (Math.PI / 2))) & 3];
  const next = lattice.nodeAt(lattice.x(node) + east, lattice.y(node) + south);
  return next === NONE ? node : next;
}
