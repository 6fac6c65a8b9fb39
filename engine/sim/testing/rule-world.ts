import { join } from 'node:path';
import { SHIPPED_MODS_FOLDER } from '../../host/install-paths';
import { readModFolder } from '../../host/shipped-mods';
import { loadContent } from '../../mod/load-content';
import { modOf } from '../../mod/testing/mod-of';
import type { Building } from '../state';
import { indexIn, landscape, type Patch } from './landscape';
import { type Spot, TinyWorld } from './tiny-world';

const base = await readModFolder(join(SHIPPED_MODS_FOLDER, 'base'));

type Entries = Record<string, object>;

interface Rules {
  /** Small, and built from one board, unless they say otherwise. */
  buildings?: Entries;
  workers?: Entries;
  objects?: Entries;
  tribe?: object;
  stock?: Record<string, number>;
  land?: Patch[];
}

/** Plots round the hall, which stands at 12, 12. */
export const EAST: Spot = [16, 14];
export const NORTH: Spot = [15, 9];
export const WEST: Spot = [8, 14];

const soldier = { health: 100, attack: 20 };
const PEOPLE = {
  settler: {},
  builder: { cost: { settler: 1 } },
  hand: { cost: { settler: 1 } },
  private: { soldier, becomes: 'corporal' },
  corporal: { soldier, becomes: 'major' },
  major: { soldier },
};

const named = (entries: Entries, defaults: object = {}): Entries =>
  Object.fromEntries(Object.entries(entries).map(([id, entry]) => [id, { name: id, ...defaults, ...entry }]));

/** A world for a bare tribe with just the rules under test, so that no shipped tribe's numbers matter. */
export class RuleWorld extends TinyWorld {
  constructor({ buildings = {}, workers, objects = {}, tribe, stock, land = [] }: Rules) {
    const data = {
      buildings: {
        hall: { name: 'Hall', size: 'large', storage: true, territory: 9, housing: 40 },
        ...named(buildings, { size: 'small', cost: { boards: 1 } }),
      },
      workers: named({ ...PEOPLE, ...workers }),
      objects: named(objects),
      tribes: named({
        plain: {
          headquarters: 'hall',
          buildings: Object.keys(buildings),
          settler: 'settler',
          carrier: 'settler',
          builder: 'builder',
          soldier: 'private',
          stock: { boards: 20, settler: 20, ...stock },
          ...tribe,
        },
      }),
    };
    const content = loadContent([base, modOf('plain', { 'data/plain.json': data }, { base: '*' })]);
    super({ content, players: [{ at: [12, 12], tribe: 'plain' }], shape: landscape(content, land) });
  }

  /** A finished building, with a road. */
  open(type: string, spot = EAST): Building {
    return this.connect(this.place(type, spot));
  }

  used(id: string): number {
    return this.game.state.players[0].ledger.used[this.good(id)];
  }

  /** How many nodes hold an object. */
  count(object: string): number {
    const index = indexIn(this.game.rules.content.objects, object);
    return this.game.state.objects.filter((other) => other === index).length;
  }

  /** The ids of the units, such as a crew. Null for an open post. */
  kinds(units: readonly number[]): (string | null)[] {
    const { rules, state } = this.game;
    return units.map((id) => (state.units.items[id] ? rules.goods[state.units.items[id].good].id : null));
  }
}
