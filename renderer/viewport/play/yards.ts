import type { Scene } from '../../../engine/lab/view/scene';
import { LARGE_FOOTPRINT } from '../../../engine/map/build-space';
import { SOUTH_EAST } from '../../../engine/map/lattice';
import type { World } from '../world';

/** How bare the ground is trodden, from 0 to 255, under buildings and at their doors. */
export class Yards {
  readonly wear = new Map<number, number>();
  readonly #nodes = new Map<number, number[]>();

  constructor(readonly world: World) {}

  /** Brings these buildings up to date, and returns the nodes whose wear changed. */
  update(ids: number[], { buildings }: Scene): number[] {
    const { lattice, content } = this.world;
    const yards = ids.map((id) => {
      const building = buildings.get(id);
      const size = building && content.buildings[building.type].size;
      if (!building || size === 'wall') return { id, nodes: [] };
      const sides = [SOUTH_EAST, ...(size === 'large' ? LARGE_FOOTPRINT : [])];
      return { id, nodes: [building.node, ...sides.map((side) => lattice.neighbour(building.node, side))] };
    });
    const moved = yards.filter(({ id, nodes }) => String(nodes) !== String(this.#nodes.get(id) ?? []));
    const cleared = moved.flatMap(({ id }) => this.#nodes.get(id) ?? []);
    for (const node of cleared) this.wear.delete(node);
    for (const { id, nodes } of moved) {
      if (nodes.length === 0) this.#nodes.delete(id);
      else this.#nodes.set(id, nodes);
      nodes.forEach((node, index) => this.wear.set(node, index === 1 ? 170 : 255));
    }
    return [...cleared, ...moved.flatMap(({ nodes }) => nodes)];
  }
}
