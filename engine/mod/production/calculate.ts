import { greaterEq, solve } from 'yalps';
import { indexBy, reach } from '../../util/collections';
import type { Amount, BuildingType, Rules, Tribe, Work } from '../rule-types';
import { tableValues } from '../tables/tables';
import { typesOf } from '../tribe-types';
import { activitiesOf, type Activity, addTo, type Item } from './activities';
import { processesOf } from './processes';

export interface Goal {
  good: number;
  perHour: number;
}

/** Buildings that keep up some rates for good. The time that carriers take is left out. */
export interface Plan {
  /** `load` is how many would work all the time, and `count` how many that takes. */
  buildings: { type: BuildingType; load: number; count: number }[];
  crew: Amount[];
  /** Of all the buildings, with what they are upgraded from. */
  cost: Amount[];
  /** An hour's output of each good along the way. */
  made: Amount[];
  /** What an hour takes from the map, and nobody puts back. */
  gathered: { work: Work; perHour: number }[];
  births: { perHour: number; most: number };
}

/** Nothing makes these goods, or they form a loop that uses more than it makes. */
export interface Obstacle {
  obstacle: 'unmade' | 'loop';
  goods: number[];
}

const TINY = 1e-6;
/** A plan with more kinds of building than this is not searched for one that can be spared. */
const MOST_TRIED = 40;

/** Buildings in `without` are not used, which chooses among alternatives. */
export function calculate(
  rules: Rules,
  tribe: Tribe,
  goals: Goal[],
  without: ReadonlySet<string> = new Set(),
): Plan | Obstacle {
  const { STEP_SECONDS } = tableValues(rules.content, 'rules/transport', ['STEP_SECONDS']);
  const types = typesOf(rules, tribe);
  const processes = types
    .filter(({ entry }) => !without.has(entry.id))
    .flatMap((type) => processesOf(rules, type, STEP_SECONDS));
  const wanted = new Map<Item, number>();
  for (const { good, perHour } of goals) addTo(wanted, good, perHour);

  const all = activitiesOf(rules, tribe, processes);
  const makers = makersIn(all);
  const items = reach(wanted.keys(), (item) => inputsOf(makers, item));
  const activities = all.filter(({ gives }) => [...gives.keys()].some((item) => items.has(item)));
  const planWith = (allowed: Activity[]): Plan | undefined => {
    const levels = levelsOf(allowed, items, wanted);
    // Leaving out a planter saves a building, but not for good.
    const depletes = allowed !== activities && levels?.some(([{ gathers, price }]) => gathers && price > 0);
    return levels && !depletes ? planOf(rules, types, levels) : undefined;
  };
  let [allowed, plan] = [activities, planWith(activities)];
  if (!plan) return obstacleOf(activities, [...wanted.keys()]);

  // The least work is not the fewest buildings: two that are seldom busy may do what one could.
  const total = ({ buildings }: Plan): number => buildings.reduce((sum, { count }) => sum + count, 0);
  for (const { type } of plan.buildings.length > MOST_TRIED ? [] : plan.buildings) {
    const fewer = allowed.filter((activity) => activity.type !== type);
    const other = planWith(fewer);
    if (other && total(other) < total(plan)) [allowed, plan] = [fewer, other];
  }
  return plan;
}

/** How much of each activity meets the goals at the least price, if any does. */
function levelsOf(
  activities: Activity[],
  items: Set<Item>,
  wanted: Map<Item, number>,
): [Activity, number][] | undefined {
  const { status, variables } = solve({
    direction: 'minimize',
    objective: 'price',
    constraints: [...items].map((item) => [item, greaterEq(wanted.get(item) ?? 0)] as const),
    variables: activities.map((activity) => {
      const net = new Map<Item, number>([...activity.gives, ['price', activity.price]]);
      for (const [item, count] of activity.takes) addTo(net, item, -count);
      return [activity, net] as const;
    }),
  });
  return status === 'optimal' ? variables.filter(([, level]) => level > TINY) : undefined;
}

const makersIn = (activities: Activity[]): Map<Item, Activity[]> =>
  indexBy(activities, ({ gives }) => gives.keys());

const inputsOf = (makers: Map<Item, Activity[]>, item: Item): Item[] =>
  (makers.get(item) ?? []).flatMap(({ takes }) => [...takes.keys()]);

function obstacleOf(activities: Activity[], wanted: Item[]): Obstacle {
  const makers = makersIn(activities);
  let supplied = makers;
  for (let able = activities, count = Infinity; able.length < count; supplied = makersIn(able)) {
    count = able.length;
    const known = supplied;
    able = able.filter(({ takes }) => [...takes.keys()].every((item) => known.has(item)));
  }
  const goodsOf = (items: Iterable<Item>): number[] => [...items].filter((item) => typeof item === 'number');
  const lacking = (items: Item[]): Item[] => items.filter((item) => !supplied.has(item));
  const unmade = goodsOf(reach(lacking(wanted), (item) => lacking(inputsOf(makers, item)))).filter(
    (good) => !makers.has(good),
  );
  if (unmade.length > 0) return { obstacle: 'unmade', goods: unmade };
  const next = (item: Item): Item[] => inputsOf(supplied, item);
  return {
    obstacle: 'loop',
    goods: goodsOf(reach(wanted, next)).filter((good) => reach(next(good), next).has(good)),
  };
}

function planOf(rules: Rules, types: BuildingType[], levels: [Activity, number][]): Plan {
  const loads = new Map<BuildingType, number>();
  const made = new Map<number, number>();
  const gathered: Plan['gathered'] = [];
  const { BIRTH_SECONDS } = tableValues(rules.content, 'rules/economy', ['BIRTH_SECONDS']);
  const births = { perHour: 0, most: 3600 / BIRTH_SECONDS };
  for (const [{ type, gives, gathers, isBirth }, level] of levels) {
    if (type) addTo(loads, type, level);
    if (gathers) gathered.push({ work: gathers, perHour: level });
    if (isBirth) births.perHour = level;
    for (const [item, count] of gives) if (typeof item === 'number') addTo(made, item, count * level);
  }
  const buildings = [...loads].map(([type, load]) => ({
    type,
    load,
    count: Math.max(1, Math.ceil(load - TINY)),
  }));
  const [crew, cost] = [new Map<number, number>(), new Map<number, number>()];
  for (const { type, count } of buildings) {
    for (const worker of type.crew) addTo(crew, worker, count);
    for (const part of costOf(type, types)) addTo(cost, part.good, part.count * count);
  }
  return { buildings, crew: amountsOf(crew), cost: amountsOf(cost), made: amountsOf(made), gathered, births };
}

function costOf(type: BuildingType, types: BuildingType[]): Amount[] {
  const before = type.entry.cost ? undefined : types.find(({ upgrade }) => upgrade?.to === type.index);
  if (!before?.upgrade) return type.cost;
  return [
    ...before.upgrade.cost,
    ...costOf(
      before,
      types.filter((other) => other !== before),
    ),
  ];
}

const amountsOf = (counts: Map<number, number>): Amount[] =>
  [...counts].map(([good, count]) => ({ good, count }));
