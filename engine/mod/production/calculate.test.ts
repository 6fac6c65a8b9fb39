import { expect, test } from 'vitest';
import { EAST, NORTH, RuleWorld, WEST } from '../../sim/testing/rule-world';
import { shippedContent } from '../../sim/testing/test-content';
import { minutes } from '../../sim/time';
import { compileRules } from '../compile/compile-rules';
import type { Rules } from '../rule-types';
import { calculate, type Obstacle, type Plan } from './calculate';
import { chainOf, productionGraph } from './graph';

const shipped = compileRules(shippedContent);
const maker = (inputs: object, time: number, outputs: object, more = {}) => ({
  crew: ['hand'],
  recipes: [{ inputs, time, outputs }],
  ...more,
});
const rulesOf = (buildings: Record<string, object>) => new RuleWorld({ buildings }).game.rules;
const ask = (rules: Rules, id: string, perHour: number, without: string[] = []) =>
  calculate(rules, rules.tribes[0], [{ good: rules.goodIndex.get(id)!, perHour }], new Set(without));
const loadsOf = (plan: Plan | Obstacle) =>
  Object.fromEntries(
    (plan as Plan).buildings.map(({ type, load }) => [type.entry.id, Number(load.toFixed(3))]),
  );
const blamed = (rules: Rules, result: Plan | Obstacle) => [
  (result as Obstacle).obstacle,
  ...(result as Obstacle).goods.map((good) => rules.goods[good].id).sort(),
];

test('the buildings that it asks for make that much in a real game, with a loop among them', () => {
  // A field needs seed: of 3 grain, one is sown again.
  const world = new RuleWorld({
    buildings: { field: maker({ grain: 1 }, 120, { grain: 3 }), mill: maker({ grain: 2 }, 60, { flour: 1 }) },
    stock: { grain: 16 },
  });
  const plan = ask(world.game.rules, 'flour', 60) as Plan;
  expect(loadsOf(plan)).toEqual({ field: 2, mill: 1 });
  expect([plan.crew, plan.cost]).toEqual([
    [{ good: world.good('hand'), count: 3 }],
    [{ good: world.good('boards'), count: 3 }],
  ]);

  const spots = [EAST, NORTH, WEST];
  for (const { type, count } of plan.buildings)
    for (let one = 0; one < count; one++) world.open(type.entry.id, spots.pop());
  world.run(minutes(30));
  const before = plan.made.map(({ good }) => world.made(world.game.rules.goods[good].id));
  world.run(minutes(120));
  plan.made.forEach(({ good, count }, at) => {
    expect((world.made(world.game.rules.goods[good].id) - before[at]) / 2 / count).toBeCloseTo(1, 1);
  });
});

test('of alternatives it takes the one with the fewest buildings, or the one that is left', () => {
  const rules = rulesOf({
    pond: maker({}, 30, { fish: 1 }),
    sty: maker({}, 120, { meat: 1 }),
    pit: maker({ 'fish|meat': 1 }, 60, { coal: 1 }),
  });
  expect(loadsOf(ask(rules, 'coal', 60))).toEqual({ pond: 0.5, pit: 1 });
  expect(loadsOf(ask(rules, 'coal', 60, ['pond']))).toEqual({ sty: 2, pit: 1 });
  expect(blamed(rules, ask(rules, 'coal', 60, ['pond', 'sty']))).toEqual(['unmade', 'fish', 'meat']);
});

test('a loop that cannot pay for itself is named', () => {
  const rules = rulesOf({
    field: maker({ flour: 1 }, 60, { grain: 1 }),
    mill: maker({ grain: 1 }, 60, { flour: 1 }),
    oven: maker({ flour: 1 }, 60, { bread: 1 }),
  });
  expect(blamed(rules, ask(rules, 'bread', 1))).toEqual(['loop', 'flour', 'grain']);
});

test('a workshop gives all its time to the tool that is needed, and felled trees are replanted', () => {
  const plan = ask(shipped, 'axe', 45) as Plan;
  expect(loadsOf(plan).vale_metalworks).toBeCloseTo(
    (45 * shipped.content.buildings.find(({ id }) => id === 'vale_metalworks')!.recipes[0].time!) / 3600,
  );
  expect(loadsOf(plan)).toHaveProperty('vale_forester_hut');
  expect(plan.gathered.map(({ work }) => work.sought)).toEqual(expect.arrayContaining(['coal', 'iron']));
  expect(plan.gathered.map(({ work }) => work.sought)).not.toContain('timber');
});

test('each shipped tribe can keep up its highest rank', () => {
  for (const tribe of shipped.tribes) {
    const good = shipped.goods[tribe.soldier].standIns.at(-1)!;
    expect(calculate(shipped, tribe, [{ good, perHour: 6 }])).toMatchObject({ births: { perHour: 6 } });
  }
});

test("a ware's chain holds what goes into it and what it goes into, and no side branch", () => {
  const chain = chainOf(productionGraph(shipped, shipped.tribes[0]), 'wares/sword');
  expect([...chain]).toEqual(
    expect.arrayContaining([
      'buildings/vale_armory',
      'wares/iron',
      'buildings/vale_farm',
      'workers/vale_captain',
    ]),
  );
  expect([...chain].filter((key) => /shield|mint|metalworks|brewery/.test(key))).toEqual([]);
});
