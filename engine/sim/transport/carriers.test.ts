import { describe, expect, test } from 'vitest';
import { isFinished } from '../game';
import { ROUTER_NAMES } from '../state';
import { all, get } from '../store';
import { HOME, roadContent, RoadWorld } from '../testing/road-world';
import type { Spot, WorldOptions } from '../testing/tiny-world';
import { minutes, seconds } from '../time';
import { carrierCount, carriersOf } from './road-ends';

const EAST: Spot = [24, 9];

/** A line of roads from the headquarters to a storehouse 16 steps away, with its carriers in place. */
function line(between: number[], options?: WorldOptions) {
  const world = new RoadWorld(options);
  const store = world.storehouse(EAST);
  const roads = world.lay(HOME, ...between.map((x): Spot => [x, 9]), EAST);
  world.run(minutes(1));
  const flowOver = (span: number) => {
    const before = world.stock('gold', store);
    world.run(span);
    return world.stock('gold', store) - before;
  };
  return { world, store, roads, flowOver };
}

test('short roads carry more than one long road', () => {
  const [long, short] = [[], [12, 16, 20]].map((flags) => {
    const { world, flowOver } = line(flags);
    world.send('gold', 100);
    world.run(minutes(1));
    return flowOver(seconds(170));
  });
  // There and back, and in and out of the door: 34 seconds a ware, or 10.
  expect([long, short]).toEqual([5, 17]);
});

test('a slope slows the walk up, and not the walk down', () => {
  const shape: WorldOptions['shape'] = (map) => {
    const base = map.heights[0];
    map.heights.forEach(
      (_, node) => (map.heights[node] = base + Math.min(8, Math.max(0, (node % map.width) - 12))),
    );
  };
  const [flat, hill] = [line([]), line([], { shape })];
  expect(hill.roads[0]).toMatchObject({ ticks0: seconds(8 + 8 * 1.5), ticks1: seconds(16) });
  for (const { world } of [flat, hill]) world.send('gold', 100);
  expect(hill.flowOver(minutes(4))).toBeLessThan(flat.flowOver(minutes(4)));
});

test('a busy road is paved, and a donkey nearly doubles its flow', () => {
  const { world, roads, flowOver } = line([16]);
  const [quiet] = world.lay(HOME, [8, 15]);
  world.setStock({ vale_donkey: 0 });
  world.send('gold', 300);
  world.runUntil(() => roads.every(({ paved }) => paved), minutes(11));
  const alone = flowOver(minutes(10));
  world.setStock({ vale_donkey: 6 });
  world.run(minutes(2));
  expect(flowOver(minutes(10)) / alone).toBeGreaterThan(1.8);
  expect([quiet.paved, world.stock('vale_donkey')]).toEqual([false, 4]);
});

test('each half of a paved road ends up with one carrier and one donkey', () => {
  for (const wait of [0, 5, 10, 15, 20, 25]) {
    const { world, roads } = line([]);
    world.send('gold', 100);
    world.runUntil(() => carrierCount(roads[0]) === 2, minutes(11));
    world.run(seconds(40 + wait));
    world.command({ type: 'placeFlag', node: world.node([16, 9]) });
    world.run(minutes(1));
    const { units } = world.game.state;
    const pair = [world.good('vale_settler'), world.good('vale_donkey')].sort();
    const crews = all(world.game.state.roads).map((road) =>
      carriersOf(road)
        .map((id) => get(units, id).good)
        .sort(),
    );
    expect(crews).toEqual([pair, pair]);
  }
});

describe.each(ROUTER_NAMES)('with the %s router', (router) => {
  test.each([
    ['gold', 'coin'],
    ['coin', 'gold'],
  ])('%s, ranked first, passes a bottleneck before %s', (first, second) => {
    const { world, store } = line([10], { router });
    world.command({ type: 'setTransportOrder', wares: [first, second] });
    world.send(second, 4);
    world.run(seconds(15));
    world.send(first, 4);
    world.runUntil(() => world.stock(first, store) === 4);
    // Only the one that was picked up before the others came.
    expect(world.stock(second, store)).toBeLessThanOrEqual(1);
    world.runUntil(() => world.stock(second, store) === 4);
  });

  test('carriers swap wares between full flags', () => {
    const { world, store } = line([12, 20], { router });
    world.send('gold', 30);
    world.send('coin', 30, store);
    world.runUntil(() => world.stock('gold', store) === 30 && world.stock('coin') === 30, minutes(12));
    expect(all(world.game.state.wares)).toEqual([]);
  });

  test('a carrier who waits at a full flag wakes when its wares turn round', () => {
    const { world, store, roads } = line([12], { router });
    world.send('gold', 20);
    const carrier = get(world.game.state.units, roads[0].carrier);
    world.runUntil(() => carrier.task === 'blocked');
    world.cut(roads[1]);
    world.runUntil(() => world.stock('gold') + world.stock('gold', store) === 20);
    expect(world.flag([12, 9]).wares).toEqual([]);
  });

  test.each([
    ['one way', [2]],
    ['both ways', [2, 4]],
  ])('a ring road saturated %s keeps moving', (_, leaps) => {
    const world = new RoadWorld({ router, content: ringContent });
    const ring: Spot[] = [HOME, [14, 9], [20, 9], [20, 17], [14, 17], [8, 17]];
    const stores = [world.headquarters(), ...ring.slice(1).map((door) => world.storehouse(door))];
    world.lay(...ring, HOME);
    const goods = world.game.rules.content.wares.map(({ id }) => id);
    const loads = leaps.flatMap((leap, lap) =>
      stores.map((from, at) => ({ good: goods[lap * 6 + at], from, to: stores[(at + leap) % 6] })),
    );
    for (const { good, to } of loads) {
      world.setStock({ [good]: 0 });
      for (const store of stores) if (store !== to) world.setPolicy(store, good, 'refuse');
    }
    world.run(minutes(1));
    for (const { good, from } of loads) world.send(good, 20, from);
    world.runUntil(() => ring.every((spot) => world.flag(spot).wares.length === 8));
    world.runUntil(() => loads.every(({ good, to }) => world.stock(good, to) === 20), minutes(40));
    expect(all(world.game.state.wares)).toEqual([]);
  });

  test('two builders finish five sites, three of which need what the fifth makes', () => {
    const world = new RoadWorld({ router });
    world.setStock({ vale_builder: 2, hammer: 0, boards: 2, wood: 20 });
    const huts = [12, 16, 20].map((x) => world.build('vale_well', [x, 8]));
    const cottage = world.build('vale_cottage', [8, 14]);
    const sawmill = world.build('vale_sawmill', [14, 14]);
    world.command({ type: 'setPriority', node: sawmill.node, priority: 2 });
    world.runUntil(() => [...huts, cottage, sawmill].every(isFinished), minutes(20));
    expect(world.made('vale_builder')).toBe(0);
  });
});

/** Nothing holds wares back in the warehouses, or sends them the other way round. */
const ringContent = roadContent({ CONGESTION_LIMIT: 0, DISPATCH_QUEUE: 8 });
