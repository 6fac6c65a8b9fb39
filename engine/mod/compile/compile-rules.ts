import { NONE } from '../../map/lattice';
import type { Content, Entry, Origin } from '../content';
import { attemptEach, type Report, throwFault } from '../faults';
import type { BuildingType, Good, ObjectType, Rules, Tribe } from '../rule-types';
import { tableValues } from '../tables/tables';
import { compileRecipe, goodsIn } from './compile-recipe';
import { compileWar } from './compile-war';
import { indicesOf, Resolver, unknownName } from './resolver';

/** Less leaves no room for the headquarters' flag and a road. */
const LEAST_HOME_TERRITORY = 3;

type ResolverFor = (entry: Origin) => Resolver;

/**
 * Resolves every id in the content. Throws an InputError at the first that leads nowhere, unless `report` takes them:
 * then the rules lack what was at fault, and are fit only for lint.
 */
export function compileRules(content: Content, report: Report = throwFault): Rules {
  const indices = indicesOf(content);
  const resolverFor: ResolverFor = (entry) => new Resolver(content, indices, entry, report);
  const { INPUT_HOLD } = tableValues(content, 'rules/economy', ['INPUT_HOLD'], report);
  for (const terrain of content.terrains) resolverFor(terrain).optional('resource', terrain.resource?.id);
  for (const ai of content.ais) {
    if (!Object.hasOwn(content.scripts, ai.script))
      report(unknownName(ai, `there is no script "${ai.script}"`, ai.script, Object.keys(content.scripts)));
  }
  return {
    content,
    goods: compileGoods(content, resolverFor),
    buildings: content.buildings.map((entry, index) =>
      compileBuilding(entry, index, INPUT_HOLD, resolverFor(entry)),
    ),
    objects: content.objects.map((entry) => compileObject(entry, resolverFor(entry))),
    tribes: attemptEach(report, content.tribes, (entry) => compileTribe(entry, resolverFor)),
    war: compileWar(content, resolverFor, report),
    goodIndex: indices['ware or worker'],
    buildingIndex: indices.building,
  };
}

function compileGoods({ wares, workers }: Content, resolverFor: ResolverFor): Good[] {
  const entries = [...wares, ...workers];
  const wareIds = new Set(wares.map(({ id }) => id));
  const goods = entries.map((entry, index): Good => {
    const resolve = resolverFor(entry);
    const worker = index < wares.length ? null : workers[index - wares.length];
    if (worker) checkWorker(worker, wareIds, resolve);
    const { id, name, targetStock } = entry;
    const cost = resolve.amounts(worker?.cost);
    const becomes = resolve.attempt(() => resolve.worker(worker?.becomes)) ?? NONE;
    return { index, id, name, targetStock, worker, cost, becomes, standIns: [], equips: false };
  });
  for (const good of goods) {
    for (const part of good.cost) goods[part.good].equips = true;
    for (let senior = good.index; senior !== NONE; senior = goods[senior].becomes) {
      if (good.standIns.includes(senior)) {
        resolverFor(entries[good.index]).refuse(
          '"becomes" runs in a circle',
          'Remove it from the highest of them.',
          'becomes',
        );
        break;
      }
      good.standIns.push(senior);
    }
  }
  return goods;
}

function checkWorker(
  { id, becomes, experience, soldier, cost = {} }: Entry<'workers'>,
  wareIds: Set<string>,
  resolve: Resolver,
): void {
  if (Object.hasOwn(cost, id))
    resolve.refuse('a worker cannot be part of his own "cost"', 'Make him from a settler.', 'cost');
  if (wareIds.has(id)) resolve.refuse('a ware and a worker cannot share an id', 'Rename one of them.');
  if (experience && !becomes)
    resolve.refuse(
      '"experience" needs a senior, in "becomes"',
      'Add "becomes", or remove "experience".',
      'experience',
    );
  if (soldier && becomes && resolve.attempt(() => !resolve.workerEntry(becomes).soldier))
    resolve.refuse('a soldier can only become a soldier', `Give "${becomes}" a "soldier".`, 'becomes');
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
    resolve.refuse('map work that walks needs a crew', 'Add a "crew", or set "walk" to false.', 'work');
  }
  if (trains.length > 0 && entry.garrison === 0)
    resolve.refuse('training needs a garrison', 'Add a "garrison" of 1 or more.', 'train');
  if (entry.storage && recipes.length > 0)
    resolve.refuse('a warehouse cannot have recipes', 'Move them to a building of their own.', 'recipes');

  // However little it is told to hold, one run of each recipe has to fit.
  const wanted = new Map(resolve.amounts(entry.holds).map(({ good, count }) => [good, count]));
  const holds = new Map<number, number>();
  for (const { needs } of recipes) {
    for (const good of needs.flatMap((need) => need.goods)) {
      const perRun = needs.reduce((sum, need) => sum + (need.goods.includes(good) ? need.count : 0), 0);
      holds.set(good, Math.max(holds.get(good) ?? 0, perRun, wanted.get(good) ?? hold));
    }
  }

  const absent = recipes.flatMap(({ when }) => goodsIn(when, 'inStock')).find((good) => !holds.has(good));
  if (absent !== undefined) {
    const { id } = [...resolve.content.wares, ...resolve.content.workers][absent];
    resolve.refuse(
      `"inStock" names "${id}", which no recipe of this building consumes`,
      'Use "needed" to ask about the warehouses.',
      'inStock',
    );
  }
  const { builtOn } = entry;
  if (builtOn) resolve.attempt(() => resolve.tagged(builtOn));

  const upgrade = entry.upgrade && {
    to: resolve.optional('building', entry.upgrade.to),
    cost: resolve.amounts(entry.upgrade.cost, 'ware'),
  };
  const isKnown = upgrade !== undefined && upgrade.to !== NONE;
  if (isKnown && resolve.content.buildings[upgrade.to].size !== entry.size) {
    resolve.refuse('an upgrade must keep the size', `Make both "${entry.size}".`, 'upgrade');
  }
  return {
    index,
    entry,
    cost: resolve.amounts(entry.cost, 'ware'),
    crew: resolve.each(entry.crew, (id) => resolve.worker(id)),
    recipes,
    holds: [...holds].map(([good, count]) => ({ good, count })),
    trains,
    takesPeople: [...holds.keys()].some((good) => good >= resolve.content.wares.length),
    produces: recipes.some((recipe) => recipe.outputs.length > 0),
    upgrade: isKnown ? upgrade : null,
  };
}

function compileObject(entry: Entry<'objects'>, resolve: Resolver): ObjectType {
  for (const successor of Object.values(entry.on)) resolve.optional('object', successor);
  const becomes = resolve.optional('object', entry.after?.becomes);
  return {
    entry,
    becomes,
    offspring: resolve.optional('object', entry.spreads?.object),
    isScenery: entry.tags.length === 0,
  };
}

function compileTribe(entry: Entry<'tribes'>, resolverFor: ResolverFor): Tribe {
  const resolve = resolverFor(entry);
  const { buildings } = resolve.content;
  const worker = (id: string | undefined): number => resolve.attempt(() => resolve.worker(id)) ?? NONE;
  const buildable = resolve.each(entry.buildings, (id) => resolve.index('building', id));
  for (const { id } of buildable.map((index) => buildings[index]).filter(({ cost }) => !cost))
    resolve.refuse(
      `"${id}" has no cost, so it cannot be built`,
      'Give it a "cost", or take it off this list.',
      id,
    );
  if (resolve.attempt(() => !resolve.workerEntry(entry.soldier).soldier))
    resolve.refuse(`"${entry.soldier}" is not a soldier`, 'Name a worker who has "soldier".', 'soldier');
  return {
    entry,
    buildings: buildable,
    settler: worker(entry.settler),
    carrier: worker(entry.carrier),
    packAnimal: worker(entry.packAnimal),
    builder: worker(entry.builder),
    soldier: worker(entry.soldier),
    scout: worker(entry.scout),
    wagon: worker(entry.wagon),
    stock: resolve.amounts(entry.stock),
    transportOrder: resolve.each(entry.transportOrder, (id) => resolve.ware(id)),
    // Last, since there is no tribe without it.
    headquarters: compileHeadquarters(entry, resolverFor),
  };
}

function compileHeadquarters(tribe: Entry<'tribes'>, resolverFor: ResolverFor): number {
  const resolve = resolverFor(tribe);
  const index = resolve.index('building', tribe.headquarters);
  const building = resolve.content.buildings[index];
  if (!building.storage)
    resolve.refuse(
      `the headquarters "${tribe.headquarters}" has no storage`,
      'Give it "storage": true.',
      'headquarters',
    );
  else if (building.territory < LEAST_HOME_TERRITORY)
    resolverFor(building).refuse(
      `a headquarters needs a "territory" of at least ${LEAST_HOME_TERRITORY}`,
      'Around 9 leaves room for a start.',
      'territory',
    );
  return index;
}
