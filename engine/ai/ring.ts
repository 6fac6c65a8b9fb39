import { type Lattice, NONE, NORTH_WEST } from '../map/lattice';

/** The nodes at a distance, clockwise, each with the direction in which the ring runs on from it. */
export function ringAround(
  lattice: Lattice,
  centre: number,
  radius: number,
): { node: number; rotation: number }[] {
  const nodes = lattice.disc(centre, radius).filter((node) => lattice.distance(centre, node) === radius);
  return nodes.map((node, index) => {
    // Where the map's edge breaks the ring, a piece keeps some direction.
    const onward = lattice.direction(node, nodes[(index + 1) % nodes.length]);
    return { node, rotation: onward === NONE ? NORTH_WEST : onward };
  });
}
