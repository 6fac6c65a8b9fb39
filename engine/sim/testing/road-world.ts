import { NORTH_WEST } from '../../map/lattice';
import type { Content } from '../../mod/content';
import type { Warehouse } from '../economy/warehouses';
import { takesRoad } from '../land/placement';
import { flagAt, roadAt } from '../land/structures';
import type { Building, Flag, Road } from '../state';
import { contentWith } from './test-content';
import { type Spot, TinyWorld, type WorldOptions } from './tiny-world';

const eater = (name: string): object => ({
  name,
  size: 'small',
  recipes: [{ steps: [{ consume: { gold: 1 } }, { wait: 1 }] }],
  holds: { gold: 4 },
});

/** Wide land, two buildings that use up gold, one that makes it, and any rows of the transport table. */
export function roadContent(rows: Record<string, number> = {}): Content {
  const buildings = {
    vale_headquarters: { territory: 32 },
    eater: eater('Eater'),
    other_eater: eater('Other eater'),
    spring: { name: 'Spring', size: 'small', recipes: [{ steps: [{ wait: 20 }, { produce: { gold: 1 } }] }] },
  };
  return contentWith({
    'data/buildings.json': { buildings },
    'rules/transport.csv': ['name,value', ...Object.entries(rows).map((row) => row.join())].join('\n'),
  });
}

const plainContent = roadContent();

/** The flag of the headquarters. */
export const HOME: Spot = [8, 9];

/** A world for laying roads by hand. Buildings are placed by the spot of their flag. */
export class RoadWorld extends TinyWorld {
  constructor(options: WorldOptions = {}) {
    super({ content: plainContent, size: [40, 24], players: [{ at: [8, 8] }], ...options });
  }

  buildingAt(type: string, door: Spot): Building {
    const { lattice } = this.game;
    const node = lattice.neighbour(this.node(door), NORTH_WEST);
    return this.place(type, [lattice.x(node), lattice.y(node)]);
  }

  storehouse(door: Spot): Warehouse {
    return this.buildingAt('vale_storehouse', door) as Warehouse;
  }

  /** One road between each two spots, by the shortest free way. */
  lay(...spots: Spot[]): Road[] {
    const { game } = this;
    return spots.slice(1).map((spot, index) => {
      const end = this.node(spot);
      const isFree = (node: number): boolean => takesRoad(game, 0, node);
      game.search.find(this.node(spots[index]), 60, (node) => node === end, isFree);
      const path = game.search.pathTo(end);
      this.command({ type: 'buildRoad', path });
      return roadAt(game, path[1]) as Road;
    });
  }

  cut(road: Road): void {
    this.command({ type: 'demolish', node: road.path[1] });
  }

  flag(spot: Spot): Flag {
    return flagAt(this.game, this.node(spot)) as Flag;
  }

  setPolicy(warehouse: Building, good: string, policy: 'accept' | 'refuse' | 'clear'): void {
    this.command({ type: 'setStorage', node: warehouse.node, good, policy });
  }

  /** Has a warehouse send this many of a good to whichever others accept it. */
  send(good: string, count: number, from = this.headquarters()): void {
    this.setPolicy(from, good, 'clear');
    this.setStock({ [good]: count }, from);
  }

  used(good: string): number {
    return this.game.state.players[0].ledger.used[this.good(good)];
  }
}
