import { EAST, type Lattice, NONE, rightTriangle, SOUTH_EAST, SOUTH_WEST } from '../lattice';

export const ROW_PITCH = Math.sqrt(3) / 2;

/** The shortest way from one node to another on the plane, in steps, across the seam if that is nearer. */
export function offsetBetween(lattice: Lattice, from: number, to: number): { east: number; south: number } {
  const shortest = (span: number, wraps: boolean, period: number): number =>
    wraps ? span - period * Math.round(span / period) : span;
  const shift = ((lattice.y(to) & 1) - (lattice.y(from) & 1)) / 2;
  return {
    east: shortest(lattice.x(to) - lattice.x(from) + shift, lattice.wrapX, lattice.width),
    south: shortest(lattice.y(to) - lattice.y(from), lattice.wrapY, lattice.height) * ROW_PITCH,
  };
}

/** As the crow flies. Unlike a count of steps, it makes circles and not hexagons. */
export function airDistance(lattice: Lattice, from: number, to: number): number {
  const { east, south } = offsetBetween(lattice, from, to);
  return Math.hypot(east, south);
}

/** The straightest chain of neighbours that leads to `to`, without `from`. */
export function lineBetween(lattice: Lattice, from: number, to: number): number[] {
  const whole = offsetBetween(lattice, from, to);
  const sway = (node: number): number => {
    const { east, south } = offsetBetween(lattice, node, to);
    return Math.abs(east * whole.south - south * whole.east);
  };
  const line: number[] = [];
  for (let node = from; node !== to; line.push(node)) {
    const left = lattice.distance(node, to);
    node = neighboursOf(lattice, node)
      .filter((next) => lattice.distance(next, to) < left)
      .reduce((best, next) => (sway(next) < sway(best) ? next : best));
  }
  return line;
}

export function neighboursOf(lattice: Lattice, node: number): number[] {
  const neighbours: number[] = [];
  for (let direction = 0; direction < 6; direction++) {
    const neighbour = lattice.neighbour(node, direction);
    if (neighbour !== NONE) neighbours.push(neighbour);
  }
  return neighbours;
}

/** The nodes within `reach` steps of any of the given ones, each once. */
export function surroundings(lattice: Lattice, nodes: Iterable<number>, reach: number): number[] {
  const found = new Set(nodes);
  let rim = [...found];
  for (let step = 0; step < reach; step++) {
    rim = rim.flatMap((node) =>
      neighboursOf(lattice, node).filter((next) => !found.has(next) && found.add(next)),
    );
  }
  return [...found];
}

/** A triangle's corners; fewer than three at an edge that does not wrap. */
export function cornersOf(lattice: Lattice, triangle: number): number[] {
  const node = triangle >> 1;
  const side = triangle === rightTriangle(node) ? EAST : SOUTH_WEST;
  const corners = [node, lattice.neighbour(node, side), lattice.neighbour(node, SOUTH_EAST)];
  return corners[1] !== NONE && corners[2] !== NONE ? corners : corners.filter((corner) => corner !== NONE);
}
