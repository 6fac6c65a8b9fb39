import { type Lattice, NONE } from '../map/lattice';
import { type Game, typeOf } from '../sim/game';
import type { Player } from '../sim/state';
import { get } from '../sim/store';

export const PATCH_SIDE = 4;

/** The map in squares of a few nodes, on which a search can weigh a whole realm roughly and cheaply. */
export class Patches {
  readonly columns: number;
  readonly rows: number;
  readonly #nodes: (number[] | null)[];
  readonly #middles: Int32Array;
  readonly #held = new Map<Player, { version: number; patches: number[] }>();
  readonly #sheets: Int32Array[] = [];

  constructor(readonly lattice: Lattice) {
    this.columns = Math.ceil(lattice.width / PATCH_SIDE);
    this.rows = Math.ceil(lattice.height / PATCH_SIDE);
    this.#nodes = new Array<number[] | null>(this.columns * this.rows).fill(null);
    const middle = (index: number, side: number): number => Math.min((index + 0.5) * PATCH_SIDE, side - 1);
    this.#middles = Int32Array.from(this.#nodes, (_, patch) =>
      lattice.nodeAt(
        middle(patch % this.columns, lattice.width),
        middle((patch / this.columns) | 0, lattice.height),
      ),
    );
  }

  nodesOf(patch: number): readonly number[] {
    return (this.#nodes[patch] ??= this.#listNodes(patch));
  }

  /** Its first node. */
  cornerOf(patch: number): number {
    const row = (patch / this.columns) | 0;
    return (row * this.lattice.width + patch - row * this.columns) * PATCH_SIDE;
  }

  middleOf(patch: number): number {
    return this.#middles[patch];
  }

  /** Each patch whose middle may be within some steps of a node, once. */
  near(node: number, steps: number): number[] {
    const radius = Math.ceil(steps / PATCH_SIDE);
    const column = (this.lattice.x(node) / PATCH_SIDE) | 0;
    const row = (this.lattice.y(node) / PATCH_SIDE) | 0;
    const patches: number[] = [];
    for (let y = row - radius; y <= row + radius; y++) {
      for (let x = column - radius; x <= column + radius; x++) {
        const patch = this.at(x, y);
        if (patch !== NONE) patches.push(patch);
      }
    }
    return 2 * radius >= Math.min(this.columns, this.rows) ? [...new Set(patches)] : patches;
  }

  /** NONE past an edge that does not wrap. */
  at(column: number, row: number): number {
    const x = wrapped(column, this.columns, this.lattice.wrapX);
    const y = wrapped(row, this.rows, this.lattice.wrapY);
    return x === NONE || y === NONE ? NONE : y * this.columns + x;
  }

  /** Zeros by patch, to work in until the sheet of that number is asked for again. */
  sheet(number: number): Int32Array {
    while (this.#sheets.length <= number) this.#sheets.push(new Int32Array(this.columns * this.rows));
    return this.#sheets[number].fill(0);
  }

  /** The patches in which a player holds land, in map order. It uses the first sheet. */
  heldBy(game: Game, player: Player): number[] {
    const known = this.#held.get(player);
    if (known?.version === player.landVersion) return known.patches;
    const isSeen = this.sheet(0);
    const patches: number[] = [];
    for (const id of player.buildings) {
      const building = get(game.state.buildings, id);
      if (!building.claims) continue;
      for (const patch of this.near(building.node, typeOf(game, building).entry.territory + PATCH_SIDE))
        if (isSeen[patch]++ === 0 && this.#isHeld(game, player, patch)) patches.push(patch);
    }
    patches.sort((a, b) => a - b);
    this.#held.set(player, { version: player.landVersion, patches });
    return patches;
  }

  #isHeld({ state }: Game, player: Player, patch: number): boolean {
    for (const node of this.nodesOf(patch)) if (state.owners[node] === player.index) return true;
    return false;
  }

  #listNodes(patch: number): number[] {
    const { width, height } = this.lattice;
    const left = (patch % this.columns) * PATCH_SIDE;
    const top = ((patch / this.columns) | 0) * PATCH_SIDE;
    const nodes: number[] = [];
    for (let y = top; y < Math.min(top + PATCH_SIDE, height); y++) {
      for (let x = left; x < Math.min(left + PATCH_SIDE, width); x++) nodes.push(y * width + x);
    }
    return nodes;
  }
}

export function wrapped(index: number, size: number, wraps: boolean): number {
  if (index >= 0 && index < size) return index;
  return wraps ? ((index % size) + size) % size : NONE;
}
