import { createNoise2D } from 'simplex-noise';
import { chance, randomOf } from '../../map/chance';
import { ROW_PITCH } from '../../map/edit/geometry';
import { type Lattice, latticeOf, NONE } from '../../map/lattice';
import { type Arena, between, MIDDLE, type Spot, toward } from './arena';
import { ease } from '../fields/numbers';
import type { MapPlan } from './plan';

/** One number for each node. */
export type Field = Float32Array;

/** Over this share of a sector, noise fades into the next sector's, so that no seam shows. */
const SEAM = 0.4;

/** The map's nodes on the plane, with noise and dice that give all images of a spot the same. */
export class Canvas {
  readonly lattice: Lattice;
  readonly #folded: Float64Array;
  /** The same spots one sector back, and how much of their noise shows. */
  readonly #beyond: Float32Array;
  readonly #blend: Field;
  #streams = 0;

  constructor(
    { width, height }: MapPlan,
    readonly arena: Arena,
    readonly seed: number,
  ) {
    this.lattice = latticeOf({ width, height, wrapX: false, wrapY: false });
    const { size } = this.lattice;
    this.#folded = new Float64Array(size * 2);
    this.#beyond = new Float32Array(size * 2);
    this.#blend = new Float32Array(size);
    for (let node = 0; node < size; node++) this.#fold(node);
  }

  spotOf(node: number): Spot {
    return this.arena.spotOf(this.lattice.x(node), this.lattice.y(node));
  }

  nodeAt(spot: Spot): number {
    return this.lattice.nodeAt(...this.arena.positionOf(spot));
  }

  field(valueAt: (node: number) => number): Field {
    const field = new Float32Array(this.lattice.size);
    for (let node = 0; node < field.length; node++) field[node] = valueAt(node);
    return field;
  }

  /** A new noise, mostly between -1 and 1, whose largest features are `span` steps across. */
  noise(span: number, octaves = 2): (node: number) => number {
    const random = randomOf(this.seed, ++this.#streams);
    const simplex = createNoise2D(random);
    const [left, top] = [random() * 99, random() * 99];
    const sample = (spots: Float64Array | Float32Array, node: number): number => {
      let sum = 0;
      for (let octave = 0, pace = 1 / span, weight = 1; octave < octaves; octave++, pace *= 2.1, weight /= 2)
        sum += weight * simplex(spots[node * 2] * pace + left, spots[node * 2 + 1] * pace + top);
      return sum;
    };
    return (node) => {
      const blend = this.#blend[node];
      if (blend === 0) return sample(this.#folded, node);
      const mixed = (1 - blend) * sample(this.#folded, node) + blend * sample(this.#beyond, node);
      return mixed / Math.sqrt(blend ** 2 + (1 - blend) ** 2);
    };
  }

  /** A new throw for each node, from 0 up to 1. */
  dice(): (node: number) => number {
    const salt = this.seed + ++this.#streams * 0x9e3779b9;
    const cell = (value: number): number => Math.floor(value * 1.7 + 0.318);
    return (node) => chance(salt, cell(this.#folded[node * 2]), cell(this.#folded[node * 2 + 1]));
  }

  /** The steps to the nearest of the spots, up to `most`. */
  distances(spots: Spot[], most: number): Field {
    const field = new Float32Array(this.lattice.size).fill(most);
    const [columns, rows] = [Math.ceil(most) + 1, Math.ceil(most / ROW_PITCH) + 1];
    for (const spot of spots) {
      const [column, row] = this.arena.positionOf(spot);
      for (let y = row - rows; y <= row + rows; y++) {
        for (let x = column - columns; x <= column + columns; x++) {
          const node = this.lattice.nodeAt(x, y);
          if (node !== NONE) field[node] = Math.min(field[node], between(this.arena.spotOf(x, y), spot));
        }
      }
    }
    return field;
  }

  blur(field: Field, passes: number): Field {
    const { neighbours } = this.lattice;
    const blurred = this.field((node) => {
      let sum = field[node];
      for (let side = node * 6; side < node * 6 + 6; side++)
        sum += field[neighbours[side] === NONE ? node : neighbours[side]];
      return sum / 7;
    });
    return passes > 1 ? this.blur(blurred, passes - 1) : blurred;
  }

  #fold(node: number): void {
    const { arena } = this;
    let spot = this.spotOf(node);
    if (arena.mirrored || arena.turns > 1) {
      const sector = (2 * Math.PI) / arena.turns;
      const [angle, radius] = [arena.foldedAngle(spot), between(spot, MIDDLE)];
      spot = toward(MIDDLE, angle, radius);
      if (!arena.mirrored) {
        const beyond = toward(MIDDLE, angle - sector, radius);
        this.#beyond[node * 2] = beyond.east;
        this.#beyond[node * 2 + 1] = beyond.south;
        this.#blend[node] = ease(1 - SEAM, 1, angle / sector);
      }
    }
    this.#folded[node * 2] = spot.east;
    this.#folded[node * 2 + 1] = spot.south;
  }
}
