import { discSize, type Lattice, NONE } from '../map/lattice';
import type { Game } from '../sim/game';
import type { Player } from '../sim/state';
import { type Counter, countWithin } from './features';
import { buildingsOf } from './survey';

const SIDE = 4;
/** Larger squares are rare, and keeping them would let a script fill the host's memory. */
const KEPT_RADIUS = 4;

/** How much of a feature is in reach of a patch's nodes. */
export interface Estimator {
  typical: (patch: number) => number;
  /** No node of the patch has more. */
  most: (patch: number) => number;
}

/** The map in squares of a few nodes, on which a search can weigh a whole realm roughly and cheaply. */
export class Patches {
  readonly #lattice: Lattice;
  readonly #columns: number;
  readonly #rows: number;
  readonly #nodes = new Map<number, number[]>();
  readonly #squares = new Map<number, number[]>();
  readonly #held = new Map<Player, { version: number; patches: number[] }>();

  constructor(lattice: Lattice) {
    this.#lattice = lattice;
    this.#columns = Math.ceil(lattice.width / SIDE);
    this.#rows = Math.ceil(lattice.height / SIDE);
  }

  nodesOf(patch: number): readonly number[] {
    const known = this.#nodes.get(patch);
    if (known) return known;
    const { width, height } = this.#lattice;
    const left = (patch % this.#columns) * SIDE;
    const top = Math.floor(patch / this.#columns) * SIDE;
    const nodes: number[] = [];
    for (let y = top; y < Math.min(top + SIDE, height); y++) {
      for (let x = left; x < Math.min(left + SIDE, width); x++) nodes.push(y * width + x);
    }
    this.#nodes.set(patch, nodes);
    return nodes;
  }

  middleOf(patch: number): number {
    const { width, height } = this.#lattice;
    const x = Math.min((patch % this.#columns) * SIDE + SIDE / 2, width - 1);
    return Math.min(Math.floor(patch / this.#columns) * SIDE + SIDE / 2, height - 1) * width + x;
  }

  /** The patches in which a player holds land, in map order. */
  heldBy(game: Game, player: Player): number[] {
    const known = this.#held.get(player);
    if (known?.version === player.landVersion) return known.patches;
    const near = new Set<number>();
    for (const building of buildingsOf(game, player)) {
      if (!building.claims) continue;
      const reach = game.rules.buildings[building.type].entry.territory;
      for (const patch of this.#square(this.#patchAt(building.node), Math.ceil(reach / SIDE) + 1))
        near.add(patch);
    }
    const isHeld = (patch: number): boolean =>
      this.nodesOf(patch).some((node) => game.state.owners[node] === player.index);
    const patches = [...near].filter(isHeld).sort((a, b) => a - b);
    this.#held.set(player, { version: player.landVersion, patches });
    return patches;
  }

  /** Each patch is counted once, however many squares of patches it lies in. */
  estimator({ at, nodes }: Counter, reach: number): Estimator {
    if (nodes) {
      const within =
        (steps: number) =>
        (patch: number): number =>
          countWithin(this.#lattice, nodes, this.middleOf(patch), steps);
      return { typical: within(reach), most: within(reach + SIDE + 1) };
    }
    const sums = new Map<number, number>();
    const sumOver = (centre: number, radius: number): number => {
      let total = 0;
      for (const patch of this.#square(centre, radius)) {
        let sum = sums.get(patch);
        if (sum === undefined) {
          sum = 0;
          for (const node of this.nodesOf(patch)) sum += at(node);
          sums.set(patch, sum);
        }
        total += sum;
      }
      return total;
    };
    // A square of about the area of the reach, and one that holds all of it, also from a flag or over a ragged seam.
    const radius = Math.max(reach > 1 ? 1 : 0, Math.round((reach * 0.87 - SIDE / 2) / SIDE));
    const share = reach > SIDE ? Math.min(1, discSize(reach) / ((2 * radius + 1) * SIDE) ** 2) : 1;
    const seam = this.#lattice.width % SIDE || this.#lattice.height % SIDE ? 1 : 0;
    return {
      typical: (patch) => sumOver(patch, radius) * share,
      most: (patch) => sumOver(patch, Math.ceil((reach + 1) / SIDE) + seam),
    };
  }

  #patchAt(node: number): number {
    return (
      Math.floor(this.#lattice.y(node) / SIDE) * this.#columns + Math.floor(this.#lattice.x(node) / SIDE)
    );
  }

  #square(centre: number, radius: number): readonly number[] {
    const key = radius * this.#columns * this.#rows + centre;
    const known = this.#squares.get(key);
    if (known) return known;
    const { wrapX, wrapY } = this.#lattice;
    const column = centre % this.#columns;
    const row = Math.floor(centre / this.#columns);
    const patches: number[] = [];
    for (let y = row - radius; y <= row + radius; y++) {
      const otherRow = wrapped(y, this.#rows, wrapY);
      for (let x = column - radius; x <= column + radius && otherRow !== NONE; x++) {
        const otherColumn = wrapped(x, this.#columns, wrapX);
        if (otherColumn !== NONE) patches.push(otherRow * this.#columns + otherColumn);
      }
    }
    if (radius <= KEPT_RADIUS) this.#squares.set(key, patches);
    return patches;
  }
}

export function wrapped(index: number, size: number, wraps: boolean): number {
  if (index >= 0 && index < size) return index;
  return wraps ? ((index % size) + size) % size : NONE;
}
