import { NONE } from '../../map/lattice';
import type { Condition, Recipe, Step, Work } from '../rule-types';
import type { ConditionData, RecipeData, StepData, WorkData } from '../schema/recipe';
import type { Resolver } from './resolver';

/** Nothing holds people back as a full flag does wares, so a huge count would fill the memory with walkers. */
const MOST_PEOPLE_PER_RUN = 16;

export function compileRecipe(data: RecipeData, resolve: Resolver): Recipe {
  const { when } = data;
  const longForm = data.steps ?? [
    { consume: data.inputs ?? {} },
    { wait: data.time ?? 0 },
    { produce: data.outputs ?? {} },
  ];
  const steps = resolve.each(longForm, (step) => compileStep(step, resolve));
  const outputs = steps.flatMap((step) => (step.kind === 'produce' ? step.outputs : []));
  const people = outputs.filter(({ good }) => good >= resolve.content.wares.length);
  if (people.reduce((sum, { count }) => sum + count, 0) > MOST_PEOPLE_PER_RUN)
    resolve.refuse(
      `a recipe can make at most ${MOST_PEOPLE_PER_RUN} people in one run`,
      'Make fewer, in less time.',
      'recipes',
    );
  return {
    when: (when && resolve.attempt(() => compileCondition(when, resolve))) ?? null,
    steps,
    needs: steps.flatMap((step) => (step.kind === 'consume' ? step.needs : [])),
    outputs,
    trains: steps.flatMap((step) => (step.kind === 'train' ? [step.level] : [])),
    works: steps.flatMap((step) => (step.kind === 'work' ? [step.work] : [])),
  };
}

function compileCondition(data: ConditionData, resolve: Resolver): Condition {
  const all = (parts: ConditionData[]): Condition[] =>
    resolve.each(parts, (part) => compileCondition(part, resolve));
  if ('needed' in data) return { kind: 'needed', good: resolve.good(data.needed) };
  if ('inStock' in data) return { kind: 'inStock', good: resolve.good(data.inStock), count: data.atLeast };
  if ('and' in data) return { kind: 'and', parts: all(data.and) };
  if ('or' in data) return { kind: 'or', parts: all(data.or) };
  if ('not' in data) return { kind: 'not', part: compileCondition(data.not, resolve) };
  return { kind: 'needsExperience' };
}

/** The goods that a condition asks about: in the warehouses for `needed`, and in the building for `inStock`. */
export function goodsIn(condition: Condition | null, kind: 'needed' | 'inStock'): number[] {
  if (!condition) return [];
  if ('parts' in condition) return condition.parts.flatMap((part) => goodsIn(part, kind));
  if (condition.kind === 'not') return goodsIn(condition.part, kind);
  return condition.kind === kind ? [condition.good] : [];
}

function compileStep(data: StepData, resolve: Resolver): Step {
  if ('wait' in data) return { kind: 'wait', seconds: data.wait };
  if ('produce' in data) return { kind: 'produce', outputs: resolve.amounts(data.produce) };
  if ('work' in data) return { kind: 'work', work: compileWork(data.work, resolve) };
  if ('train' in data) {
    const { soldier, becomes } = resolve.workerEntry(data.train);
    if (!soldier || !becomes)
      throw resolve.fault(
        `"${data.train}" is not a soldier with a next level`,
        'Name a worker who has "soldier" and "becomes".',
        data.train,
      );
    return { kind: 'train', level: resolve.worker(data.train) };
  }
  const needs = Object.entries(data.consume)
    .map(([choices, count]) => ({
      goods: resolve.each(choices.split('|'), (id) => resolve.good(id.trim())),
      count,
    }))
    .filter(({ goods }) => goods.length > 0);
  // Those with the least choice take first.
  return { kind: 'consume', needs: needs.sort((a, b) => a.goods.length - b.goods.length) };
}

const ACTIONS_FOR: Record<Work['find'], Work['action'][]> = {
  object: ['take', 'transform'],
  resource: ['take', 'restock'],
  ground: ['place', 'terrain'],
};

function compileWork(data: WorkData, resolve: Resolver): Work {
  const { reach, seconds, walk, whenEmpty } = data;
  const target = compileTarget(data.find, resolve);
  const effect = compileEffect(data.do, target.matches, resolve);
  const allowed = ACTIONS_FOR[target.find];
  if (!allowed.includes(effect.action)) {
    throw resolve.fault(
      `map work on "${target.sought}" can ${allowed.join(' or ')}, but not ${effect.action}`,
      'Change its "do" or its "find".',
      'do',
    );
  }
  // Spelt out, since spreading gives each a shape of its own, which slows every map search.
  const { find, sought, matches, resource } = target;
  const { action, objects, value } = effect;
  return {
    find,
    sought,
    matches,
    resource,
    action,
    objects,
    value,
    reach,
    seconds,
    walk,
    yield: data.yield,
    whenEmpty,
  };
}

function compileTarget(
  find: WorkData['find'],
  resolve: Resolver,
): Pick<Work, 'find' | 'sought' | 'matches' | 'resource'> {
  const { objects, terrains } = resolve.content;
  if ('resource' in find) {
    const resource = resolve.index('resource', find.resource);
    return { find: 'resource', sought: find.resource, matches: new Uint8Array(), resource };
  }
  const isObject = 'tag' in find;
  const sought = isObject ? find.tag : find.ground;
  const tags = isObject
    ? objects.map(({ tags }) => tags)
    : terrains.map((ground) => [ground.class, ...ground.tags]);
  const matches = Uint8Array.from(tags, (list) => Number(list.includes(sought)));
  if (!matches.includes(1))
    throw resolve.unknown(
      `no ${isObject ? 'object' : 'terrain'} has the tag "${sought}"`,
      sought,
      tags.flat(),
    );
  return { find: isObject ? 'object' : 'ground', sought, matches, resource: NONE };
}

function compileEffect(
  effect: WorkData['do'],
  matches: Uint8Array,
  resolve: Resolver,
): Pick<Work, 'action' | 'objects' | 'value'> {
  const { objects } = resolve.content;
  if (effect === 'take') return { action: 'take', objects: [], value: 0 };
  if ('restock' in effect) return { action: 'restock', objects: [], value: effect.restock };
  if ('terrain' in effect)
    return { action: 'terrain', objects: [], value: resolve.index('terrain', effect.terrain) };
  if ('place' in effect) return { action: 'place', objects: resolve.tagged(effect.place), value: 0 };
  const successors = objects.map(({ id, on }, index) => {
    if (!matches[index]) return NONE;
    if (!Object.hasOwn(on, effect.transform)) {
      throw resolve.unknown(
        `the object "${id}" has no trigger "${effect.transform}" in its "on"`,
        effect.transform,
        Object.keys(on),
      );
    }
    return resolve.index('object', on[effect.transform]);
  });
  return { action: 'transform', objects: successors, value: 0 };
}
