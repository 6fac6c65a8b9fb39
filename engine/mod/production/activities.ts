import { renews } from '../flows';
import type { BuildingType, Rules, Tribe, Work } from '../rule-types';
import type { Process } from './processes';

/** A good's index, or the name of a set of alternatives or of something on the map. */
export type Item = number | string;

/** One column of the calculator's linear programme: what one unit of it gives and takes in an hour. */
export interface Activity {
  gives: Map<Item, number>;
  takes: Map<Item, number>;
  /** In buildings. */
  price: number;
  /** One unit is one such building, working all the time. */
  type?: BuildingType;
  /** One unit is one of these, taken from the map. */
  gathers?: Work;
  isBirth?: boolean;
}

/** Of two buildings that do the same, this picks the cheaper. */
const PRICE_PER_WARE = 1e-4;
/** What can be replanted is taken without replanting only if there is no other way. */
const PRICE_OF_DEPLETING = 1000;

const itemOf = ({ find, sought }: Work): Item => `${find}:${sought}`;
const isGathering = ({ action }: Work): boolean => action === 'take' || action === 'transform';

export function addTo<Key>(counts: Map<Key, number>, key: Key, count: number): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}

export function activitiesOf(rules: Rules, tribe: Tribe, processes: Process[]): Activity[] {
  const gathered = new Map<Item, Work>();
  const choices = new Map<Item, number[]>();
  const buildings = processes.map(({ type, makes, uses, works }): Activity => {
    const takes = new Map<Item, number>();
    for (const { goods, perMinute } of uses) {
      if (goods.length > 1) choices.set(goods.join('|'), goods);
      addTo(takes, goods.length > 1 ? goods.join('|') : goods[0], perMinute * 60);
    }
    for (const { work, perMinute } of works) {
      if (!isGathering(work) || works.some((own) => renews(rules, own.work, work))) continue;
      gathered.set(itemOf(work), work);
      addTo(takes, itemOf(work), (perMinute * 60) / work.yield);
    }
    const gives = new Map<Item, number>([...makes].map(([good, perMinute]) => [good, perMinute * 60]));
    return {
      gives,
      takes,
      type,
      price: 1 + PRICE_PER_WARE * type.cost.reduce((sum, { count }) => sum + count, 0),
    };
  });

  const fromMap = [...gathered].map(([item, sought]): Activity => {
    let price = 0;
    processes.forEach(({ works }, at) => {
      for (const { work, perMinute } of works) {
        if (isGathering(work) || !renews(rules, work, sought)) continue;
        addTo(buildings[at].gives, item, perMinute * 60 * (work.action === 'restock' ? work.value : 1));
        price = PRICE_OF_DEPLETING;
      }
    });
    return { ...conversion(item, []), price, gathers: sought };
  });

  return [
    ...buildings,
    ...fromMap,
    ...[...choices].flatMap(([item, goods]) => goods.map((good) => conversion(item, [[good, 1]]))),
    // Warehouses make workers from their cost.
    ...rules.goods
      .filter(({ cost }) => cost.length > 0)
      .map(({ index, cost }) =>
        conversion(
          index,
          cost.map(({ good, count }) => [good, count]),
        ),
      ),
    { ...conversion(tribe.settler, []), isBirth: true },
  ];
}

function conversion(item: Item, takes: [Item, number][]): Activity {
  return { gives: new Map([[item, 1]]), takes: new Map(takes), price: 0 };
}
