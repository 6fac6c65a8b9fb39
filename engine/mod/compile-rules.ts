import { NONE } from '../map/lattice';
import { compileRecipe, stocksIn } from './compile-recipe';
import { compileWar } from './compile-war';
import type { Content, Entry, Origin } from './content';
import { indicesOf, Resolver } from './resolver';
import type { BuildingType, Good, ObjectType, Rules, Tribe } from './rule-types';
import { tableValues } from './tables';

/** Less leaves no room for the headquarters' flag and a road. */
const LEAST_HOME_TERRITORY = 3;

type ResolverFor = (entry: Origin) => Resolver;

/** Resolves every id in the content. Throws an InputError at the first that leads nowhere. */
export function compileRules(content: Content): Rules {
  const indices = indicesOf(content);
  const resolverFor: ResolverFor = (entry) => new Resolver(content, indices, entry);
  const { INPUT_HOLD } = tableValues(content, 'rules/economy', ['INPUT_HOLD']);
  for (const terrain of content.terrains) resolverFor(terrain).index('resource', terrain.resource?.id);
  for (const ai of content.ais) {
    if (!Object.hasOwn(content.scripts, ai.script))
      throw resolverFor(ai).fault(`there is no script "${ai.script}"`);
  }
  return {
    content,
    goods: compileGoods(content, resolverFor),
    buildings: content.buildings.map((entry, index) =>
      compileBuilding(entry, index, INPUT_HOLD, resolverFor(entry)),
    ),
    objects: content.objects.map((entry) => compileObject(entry, resolverFor(entry))),
    tribes: content.tribes.map((entry) => compileTribe(entry, resolverFor)),
    war: compileWar(content, resolverFor),
    goodIndex: indices['ware or worker'],
    buildingIndex: indices.building,
  };
}

function compileGoods({ wares, workers }: Content, resolverFor: ResolverFor): Good[] {
  const entries = [...wares, ...workers];
  const goods = entries.map((entry, index): Good => {
    const resolve = resolverFor(entry);
    const worker = index < wares.length ? null : workers[index - wares.length];
    if (worker) checkWorker(worker, resolve);
    const { id, name, targetStock } = entry;
    const cost = resolve.amounts(worker?.cost);
    const becomes = resolve.worker(worker?.becomes);
    return { index, id, name, targetStock, worker, cost, becomes, standIns: [], equips: false };
  });
  for (const good of goods) {
    for (const part of good.cost) goods[part.good].equips = true;
    for (let senior = good.index; senior !== NONE; senior = goods[senior].becomes) {
      if (good.standIns.includes(senior))
        throw resolverFor(entries[good.index]).fault('"becomes" runs in a circle');
      good.standIns.push(senior);
    }
  }
  return goods;
}

function checkWorker(
  { id, becomes, experience, soldier, cost = {} }: Entry<'workers'>,
  resolve: Resolver,
): void {
  if (Object.hasOwn(cost, id)) throw resolve.fault('a worker cannot be part of his own "cost"');
  if (resolve.content.wares.some((ware) => ware.id === id))
    throw resolve.fault('a ware and a worker cannot share an id');
  if (experience && !becomes) throw resolve.fault('"experience" needs a senior, in "becomes"');
  if (soldier && becomes && !resolve.workerEntry(becomes).soldier)
    throw resolve.fault('a soldier can only become a soldier');
}

function compileBuilding(
  entry: Entry<'buildings'>,
  index: number,
  hold: number,
  resolve: Resolver,
): BuildingType {
  const recipes = entry.recipes.map((recipe) => compileRecipe(recipe, resolve));
  const trains = [...new Set(recipes.flatMap((recipe) => recipe.trains))];
  if (entry.crew.length === 0 && recipes.some((recipe) => recipe.works.some((work) => work.walk))) {
    throw resolve.fault('map work that walks needs a crew');
  }
  if (trains.length > 0 && entry.garrison === 0) throw resolve.fault('training needs a garrison');
  if (entry.storage && recipes.length > 0) throw resolve.fault('a warehouse cannot have recipes');

  // However little it is told to hold, one run of each recipe has to fit.
  const wanted = new Map(resolve.amounts(entry.holds).map(({ good, count }) => [good, count]));
  const holds = new Map<number, number>();
  for (const { needs } of recipes) {
    for (const good of needs.flatMap((need) => need.goods)) {
      const perRun = needs.reduce((sum, need) => sum + (need.goods.includes(good) ? need.count : 0), 0);
      holds.set(good, Math.max(holds.get(good) ?? 0, perRun, wanted.get(good) ?? hold));
    }
  }

  const absent = recipes.flatMap(({ when }) => stocksIn(when)).find((good) => !holds.has(good));
  if (absent !== undefined) {
    const { id } = [...resolve.content.wares, ...resolve.content.workers][absent];
    throw resolve.fault(`"inStock" names "${id}", which no recipe of this building consumes`);
  }
  if (entry.builtOn) resolve.tagged(entry.builtOn);

  const upgrade = entry.upgrade && {
    to: resolve.index('building', entry.upgrade.to),
    cost: resolve.amounts(entry.upgrade.cost, 'ware'),
  };
  if (upgrade && resolve.content.buildings[upgrade.to].size !== entry.size) {
    throw resolve.fault('an upgrade must keep the size');
  }
  return {
    index,
    entry,
    cost: resolve.amounts(entry.cost, 'ware'),
    crew: entry.crew.map((id) => resolve.worker(id)),
    recipes,
    holds: [...holds].map(([good, count]) => ({ good, count })),
    trains,
    produces: recipes.some((recipe) => recipe.outputs.length > 0),
    upgrade: upgrade ?? null,
  };
}

function compileObject(entry: Entry<'objects'>, resolve: Resolver): ObjectType {
  for (const successor of Object.values(entry.on)) resolve.index('object', successor);
  const becomes = resolve.index('object', entry.after?.becomes);
  return { entry, becomes, offspring: resolve.index('object', entry.spreads?.object) };
}

function compileTribe(entry: Entry<'tribes'>, resolverFor: ResolverFor): Tribe {
  const resolve = resolverFor(entry);
  const { buildings } = resolve.content;
  const headquarters = resolve.index('building', entry.headquarters);
  if (!buildings[headquarters].storage)
    throw resolve.fault(`the headquarters "${entry.headquarters}" has no storage`);
  if (buildings[headquarters].territory < LEAST_HOME_TERRITORY)
    throw resolverFor(buildings[headquarters]).fault(
      `a headquarters needs a "territory" of at least ${LEAST_HOME_TERRITORY}`,
    );
  if (!resolve.workerEntry(entry.soldier).soldier) throw resolve.fault(`"${entry.soldier}" is not a soldier`);
  const buildable = entry.buildings.map((id) => resolve.index('building', id));
  const free = buildable.find((index) => !buildings[index].cost);
  if (free !== undefined) throw resolve.fault(`"${buildings[free].id}" has no cost, so it cannot be built`);
  return {
    entry,
    headquarters,
    buildings: buildable,
    settler: resolve.worker(entry.settler),
    carrier: resolve.worker(entry.carrier),
    packAnimal: resolve.worker(entry.packAnimal),
    builder: resolve.worker(entry.builder),
    soldier: resolve.worker(entry.soldier),
    scout: resolve.worker(entry.scout),
    wagon: resolve.worker(entry.wagon),
    stock: resolve.amounts(entry.stock),
    transportOrder: entry.transportOrder.map((id) => resolve.ware(id)),
  };
}
