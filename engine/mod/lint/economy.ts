import { NONE } from '../../map/lattice';
import { indexBy } from '../../util/collections';
import type { Origin } from '../content';
import type { Amount, BuildingType, Need, Rules, Tribe } from '../rule-types';
import { typesOf } from '../tribe-types';

/** Something that a tribe can do. Its `needs` and `yields` are items: the goods, followed by the buildings. */
export interface Task {
  kind: 'start' | 'build' | 'recipe' | 'hire' | 'keep';
  /** The building, worker or tribe that says so. */
  entry: Origin;
  needs: Need[];
  yields: number[];
}

/** All that one tribe needs and makes. */
export interface Economy {
  tribe: Tribe;
  types: BuildingType[];
  tasks: Task[];
  /** By item. */
  makers: Map<number, Task[]>;
  stock: Map<number, number>;
}

export const itemId = ({ goods, buildings }: Rules, item: number): string =>
  item < goods.length ? goods[item].id : buildings[item - goods.length].entry.id;

export const isInStock = ({ stock }: Economy, { goods, count }: Need): boolean =>
  goods.reduce((sum, good) => sum + (stock.get(good) ?? 0), 0) >= count;

export const isMade = ({ makers }: Economy, { goods }: Need): boolean =>
  goods.some((good) => makers.has(good));

export function economyOf(rules: Rules, tribe: Tribe): Economy {
  const { goods } = rules;
  const types = typesOf(rules, tribe);
  const built = (building: number): number => goods.length + building;
  const one = (item: number): Need => ({ goods: [item], count: 1 });
  const posts = (...workers: number[]): Need[] =>
    workers
      .filter((worker) => worker !== NONE)
      .map((worker) => ({ goods: goods[worker].standIns, count: 1 }));
  const price = (cost: Amount[]): Need[] => cost.map(({ good, count }) => ({ goods: [good], count }));
  const hands = posts(tribe.builder, tribe.carrier);
  const isManned = types.some(({ entry }) => entry.garrison > 0);

  const tasks: Task[] = [
    { kind: 'start', entry: tribe.entry, needs: [], yields: [built(tribe.headquarters), tribe.settler] },
    {
      kind: 'keep',
      entry: tribe.entry,
      needs: [...hands, ...posts(isManned ? tribe.soldier : NONE)],
      yields: [],
    },
  ];
  for (const index of tribe.buildings) {
    const { entry, cost } = rules.buildings[index];
    tasks.push({ kind: 'build', entry, needs: [...price(cost), ...hands], yields: [built(index)] });
  }
  for (const { index, entry, crew, recipes, upgrade } of types) {
    if (upgrade) {
      const needs = [one(built(index)), ...price(upgrade.cost), ...hands];
      tasks.push({ kind: 'build', entry, needs, yields: [built(upgrade.to)] });
    }
    const learners = crew
      .flatMap((post) => goods[post].standIns)
      .filter((good) => goods[good].worker?.experience);
    for (const { needs, outputs, trains } of recipes) {
      tasks.push({
        kind: 'recipe',
        entry,
        needs: [one(built(index)), ...posts(...crew), ...needs, ...trains.map(one)],
        yields: [
          ...outputs.map(({ good }) => good),
          ...[...trains, ...learners].map((good) => goods[good].becomes),
        ],
      });
    }
  }

  // The list grows while it is walked, since a worker may be made from another.
  const hired = new Set<number>();
  const hire = (item: number): void => {
    const worker = item >= 0 ? goods.at(item)?.worker : null;
    if (!worker?.cost || hired.has(item)) return;
    hired.add(item);
    tasks.push({ kind: 'hire', entry: worker, needs: price(goods[item].cost), yields: [item] });
  };
  [tribe.scout, tribe.packAnimal].forEach(hire);
  for (const { needs } of tasks) for (const need of needs) need.goods.forEach(hire);

  const makers = indexBy(tasks, ({ yields }) => yields);
  return { tribe, types, tasks, makers, stock: new Map(tribe.stock.map(({ good, count }) => [good, count])) };
}
