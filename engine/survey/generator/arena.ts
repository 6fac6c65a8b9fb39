import { ROW_PITCH } from '../../map/edit/geometry';
import type { MapPlan } from './plan';

/** In steps from the middle of the map. */
export interface Spot {
  east: number;
  south: number;
}

export const between = (one: Spot, other: Spot): number =>
  Math.sqrt((one.east - other.east) ** 2 + (one.south - other.south) ** 2);

export const toward = ({ east, south }: Spot, angle: number, steps: number): Spot => ({
  east: east + steps * Math.cos(angle),
  south: south + steps * Math.sin(angle),
});

export const MIDDLE: Spot = { east: 0, south: 0 };

/**
 * The part of the plane that a plan's symmetry repeats. It works on the plane and not on nodes, so that it
 * serves any number of players, and not only the turns that the lattice has.
 */
export class Arena {
  /** How often the land repeats around the middle. */
  readonly turns: number;
  readonly mirrored: boolean;
  /** Otherwise the map's corners have no images, and are left to the sea. */
  readonly fillsMap: boolean;
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly #column: number;
  readonly #row: number;

  constructor({ width, height, players, symmetry }: MapPlan) {
    this.mirrored = symmetry === 'mirror';
    // With an odd number, each start lies on an axis of its own.
    const axes = players % 2 === 0 ? players / 2 : players;
    this.turns = { none: 1, mirror: axes, rotate: Math.max(2, players) }[symmetry];
    this.fillsMap = this.turns <= 2;
    this.#row = (height - 1) >> 1;
    this.#column = ((width - 1) >> 1) + (this.#row & 1) / 2;
    const halves = [(width - 1) >> 1, this.#row * ROW_PITCH];
    [this.halfWidth, this.halfHeight] = halves.map((half) => (this.fillsMap ? half : Math.min(...halves)));
  }

  spotOf(x: number, y: number): Spot {
    return { east: x + (y & 1) / 2 - this.#column, south: (y - this.#row) * ROW_PITCH };
  }

  /** The column and row of the nearest node. */
  positionOf({ east, south }: Spot): [number, number] {
    const y = Math.round(south / ROW_PITCH) + this.#row;
    return [Math.round(east + this.#column - (y & 1) / 2), y];
  }

  /** The steps to the arena's edge; negative outside. */
  inset(spot: Spot): number {
    if (!this.fillsMap && this.turns !== 4) return this.halfWidth - between(spot, MIDDLE);
    return Math.min(this.halfWidth - Math.abs(spot.east), this.halfHeight - Math.abs(spot.south));
  }

  /** The same with the corners rounded off, as a coast's would be. */
  roundInset(spot: Spot): number {
    const corner = Math.min(this.halfWidth, this.halfHeight) * 0.7;
    const east = Math.max(0, Math.abs(spot.east) - this.halfWidth + corner);
    const south = Math.max(0, Math.abs(spot.south) - this.halfHeight + corner);
    const isSquare = this.fillsMap || this.turns === 4;
    return isSquare && east * south > 0 ? corner - between({ east, south }, MIDDLE) : this.inset(spot);
  }

  /** The steps from the middle to the edge in a direction. */
  extent(angle: number): number {
    let steps = 0;
    while (this.inset(toward(MIDDLE, angle, steps + 1)) > 0) steps++;
    return steps;
  }

  /** Clockwise, and each once. */
  images(spot: Spot): Spot[] {
    const radius = between(spot, MIDDLE);
    const angle = Math.atan2(spot.south, spot.east);
    const sector = (2 * Math.PI) / this.turns;
    const all = Array.from({ length: this.turns }, (_, turn) =>
      (this.mirrored ? [angle, Math.PI - angle + sector] : [angle]).map((first) =>
        toward(MIDDLE, first + turn * sector, radius),
      ),
    ).flat();
    return all.filter((image, at) => all.findIndex((other) => between(image, other) < 0.01) === at);
  }

  /** The angle of a spot's image in the first sector, from that sector's edge. */
  foldedAngle({ east, south }: Spot): number {
    const sector = (2 * Math.PI) / this.turns;
    // A hair more, so that rounding cannot part nodes that lie on the sectors' edges.
    const angle = (Math.atan2(south, east) + 1.5 * Math.PI + 1e-9) % sector;
    return this.mirrored ? Math.min(angle, sector - angle) : angle;
  }
}
