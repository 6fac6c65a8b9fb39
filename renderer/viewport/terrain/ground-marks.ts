import type { Scene } from '../../../engine/lab/view/scene';
import { type RoadView, Sight } from '../../../engine/lab/view/scene-types';
import { type Lattice, NONE, opposite } from '../../../engine/map/lattice';

/** For each node, a bit for each direction in which a line leaves it. */
export class Links {
  readonly masks: Uint8Array;

  constructor(readonly lattice: Lattice) {
    this.masks = new Uint8Array(lattice.size);
  }

  set(path: readonly number[], linked: boolean): void {
    for (let step = 1; step < path.length; step++) {
      const direction = this.lattice.direction(path[step - 1], path[step]);
      if (direction === NONE) continue;
      this.#setBit(path[step - 1], direction, linked);
      this.#setBit(path[step], opposite(direction), linked);
    }
  }

  #setBit(node: number, direction: number, linked: boolean): void {
    this.masks[node] = (this.masks[node] & ~(1 << direction)) | (Number(linked) << direction);
  }
}

/** A game's roads, by node. */
export class RoadLinks {
  readonly all: Links;
  readonly paved: Links;
  readonly #paths = new Map<number, number[]>();

  constructor(lattice: Lattice) {
    this.all = new Links(lattice);
    this.paved = new Links(lattice);
  }

  /** Brings these roads up to date, and returns the nodes that it touched. */
  update(ids: number[], roads: ReadonlyMap<number, RoadView>): number[] {
    // A split road hands its steps to new ones, so all erasing comes before any drawing.
    const touched = ids.map((id) => this.#paths.get(id) ?? []);
    for (const path of touched) {
      this.all.set(path, false);
      this.paved.set(path, false);
    }
    for (const id of ids) {
      const road = roads.get(id);
      this.#paths.delete(id);
      if (!road) continue;
      this.#paths.set(id, road.path);
      this.all.set(road.path, true);
      this.paved.set(road.path, road.paved);
      touched.push(road.path);
    }
    return touched.flat();
  }
}

/** The directions in which the outline of its owner's land leaves a node. Where sight ends, the land need not. */
export function borderMask(
  lattice: Lattice,
  { owners, sight }: Pick<Scene, 'owners' | 'sight'>,
  node: number,
): number {
  const owner = owners[node];
  if (owner === NONE) return 0;
  const isOwn = (direction: number): boolean => owners[lattice.neighbour(node, direction % 6)] === owner;
  const isForeign = (direction: number): boolean =>
    !isOwn(direction) && sight[lattice.neighbour(node, direction % 6)] !== Sight.unexplored;
  let mask = 0;
  for (let direction = 0; direction < 6; direction++) {
    if (isOwn(direction) && (isForeign(direction + 1) || isForeign(direction + 5))) mask |= 1 << direction;
  }
  return mask;
}
