import { buildingSpace, Footing, Occupant, Space, spaceHolds } from '../map/build-space';
import type { BuildingType } from '../mod/rule-types';
import type { Game } from '../sim/game';
import { buildingRefusal, SPACE_FOR } from '../sim/land/placement';
import { PATCH_SIDE, type Patches } from './patches';
import type { SiteQuery } from './queries';

const ANY = -1;

export interface Plot {
  node: number;
  /** By how many sizes, from 0 to 2, it is larger than it need be. */
  waste: number;
}

/** Finds where in a patch a player may put one type of building. Most nodes fail a quick test before the full one. */
export class PlotFinder {
  readonly #footing: number;
  readonly #occupant: number;
  readonly #space: Space;
  readonly #inland: Int8Array;
  readonly #footings: Uint8Array;
  readonly #occupants: Uint8Array;

  constructor(
    private readonly game: Game,
    private readonly player: number,
    private readonly type: BuildingType,
    private readonly patches: Patches,
    private readonly near: SiteQuery['near'],
  ) {
    const { size, builtOn, gate } = type.entry;
    this.#footing = size === 'wall' ? ANY : size === 'mine' ? Footing.mine : Footing.building;
    this.#occupant = builtOn !== undefined || gate ? ANY : Occupant.none;
    this.#space = SPACE_FOR[size];
    this.#inland = game.holdings.inland;
    this.#footings = game.ground.footings;
    this.#occupants = game.ground.occupants;
  }

  /** True for every patch with a plot, and for some without. */
  mayHavePlot(patch: number): boolean {
    const { width, size } = this.game.lattice;
    const corner = this.patches.cornerOf(patch);
    for (let first = corner; first < Math.min(size, corner + PATCH_SIDE * width); first += width) {
      for (let node = first; node < Math.min(size, first + PATCH_SIDE); node++)
        if (this.#mayBePlot(node)) return true;
    }
    return false;
  }

  /** The tightest fits first. */
  plotsIn(patch: number): Plot[] {
    const { game, near } = this;
    const needed = this.#space;
    const isOrdinary = this.#footing !== ANY && this.#occupant !== ANY;
    const plots: Plot[] = [];
    for (const node of this.patches.nodesOf(patch)) {
      if (!this.#mayBePlot(node)) continue;
      if (near && near.within < Infinity && game.lattice.distance(near.node, node) > near.within) continue;
      const space = buildingSpace(game.ground, node);
      if (isOrdinary && !spaceHolds(space, needed)) continue;
      if (buildingRefusal(game, this.player, this.type, node) !== null) continue;
      const waste = needed === Space.small || needed === Space.medium ? Math.max(0, space - needed) : 0;
      let at = plots.length;
      for (; at > 0 && plots[at - 1].waste > waste; at--) plots[at] = plots[at - 1];
      plots[at] = { node, waste };
    }
    return plots;
  }

  #mayBePlot(node: number): boolean {
    return (
      this.#inland[node] === this.player &&
      (this.#footings[node] === this.#footing || this.#footing === ANY) &&
      (this.#occupants[node] === this.#occupant || this.#occupant === ANY)
    );
  }
}
