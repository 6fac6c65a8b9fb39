import { describe, expect, test } from 'vitest';
import { runUntil } from '../clock';
import { isFinished } from '../game';
import { type Building, ROUTER_NAMES } from '../state';
import { all } from '../store';
import { HOME, roadContent, RoadWorld } from '../testing/road-world';
import { minutes, seconds } from '../time';

describe.each(ROUTER_NAMES)('the %s router', (router) => {
  const handovers = (world: RoadWorld) => world.game.state.players[0].handovers;

  /** Counts the recipes that each building starts. */
  function mealsOver(world: RoadWorld, eaters: Building[], span: number) {
    const meals = eaters.map(() => 0);
    for (const end = world.game.state.time + span; world.game.state.time < end;) {
      const wasIdle = eaters.map(({ recipe }) => recipe < 0);
      runUntil(world.game, world.game.state.time + 10);
      eaters.forEach(({ recipe }, at) => (meals[at] += Number(wasIdle[at] && recipe >= 0)));
    }
    return meals;
  }

  function twoEaters() {
    const world = new RoadWorld({ router });
    const eaters = [world.buildingAt('eater', [20, 9]), world.buildingAt('other_eater', [14, 17])];
    world.buildingAt('spring', [14, 9]);
    world.lay(HOME, [14, 9], [17, 9], [20, 9]);
    world.lay([14, 9], [15, 13], [14, 17]);
    return { world, eaters };
  }

  test.each([
    [5, 5],
    [9, 3],
    [2, 8],
    [0, 5],
  ])('splits a scarce ware by shares of %i and %i', (first, second) => {
    const { world, eaters } = twoEaters();
    world.command({ type: 'setShare', ware: 'gold', building: 'eater', share: first });
    world.command({ type: 'setShare', ware: 'gold', building: 'other_eater', share: second });
    const meals = mealsOver(world, eaters, minutes(60));
    expect(meals[0] + meals[1]).toBeGreaterThan(170);
    expect(meals[0] / (meals[0] + meals[1])).toBeCloseTo(first / (first + second), 1);
  });

  test('gives a scarce ware to the building with the higher priority, though it is further', () => {
    const { world, eaters } = twoEaters();
    world.command({ type: 'setPriority', node: eaters[1].node, priority: 2 });
    const [near, far] = mealsOver(world, eaters, minutes(10));
    expect(near).toBe(0);
    expect(far).toBeGreaterThan(25);
  });

  test('recovers from a cut road, by the detour, and loses nothing', () => {
    const world = new RoadWorld({ router });
    world.buildingAt('eater', [24, 9]);
    const roads = world.lay(HOME, [12, 9], [16, 9], [20, 9], [24, 9]);
    world.lay([12, 9], [13, 13], [17, 15], [20, 13], [20, 9]);
    world.setStock({ gold: 40 });
    world.runUntil(() => world.used('gold') === 10);
    world.cut(roads[2]);
    world.runUntil(() => world.used('gold') === 14, minutes(3));
    world.runUntil(() => world.used('gold') === 40, minutes(12));
    expect(world.game.state.players[0].ledger.lost.every((count) => count === 0)).toBe(true);
  });

  test('serves each half of a split network from its own stock, and from both once they join', () => {
    const world = new RoadWorld({ router });
    const store = world.storehouse([28, 9]);
    world.buildingAt('eater', [24, 9]);
    const roads = world.lay(HOME, [12, 9], [16, 9], [20, 9], [24, 9], [28, 9]);
    world.setStock({ gold: 30 });
    world.runUntil(() => world.used('gold') === 5);
    world.cut(roads[2]);
    world.run(minutes(4));
    const before = world.used('gold');
    expect(world.stock('gold')).toBe(30 - before);
    world.setStock({ gold: 6 }, store);
    world.runUntil(() => world.used('gold') === before + 6);
    world.lay([16, 9], [20, 9]);
    world.runUntil(() => world.used('gold') === 36);
  });

  test('keeps a town going that is cut off from every warehouse', () => {
    const world = new RoadWorld({ router });
    const eater = world.buildingAt('eater', [20, 9]);
    world.buildingAt('spring', [14, 9]);
    const [bridge] = world.lay(HOME, [14, 9], [20, 9]);
    world.command({ type: 'setShare', ware: 'gold', building: 'eater', share: 0 });
    world.run(minutes(1));
    world.cut(bridge);
    world.run(minutes(2));
    world.command({ type: 'setShare', ware: 'gold', building: 'eater', share: 5 });
    expect(mealsOver(world, [eater], minutes(5))[0]).toBeGreaterThan(12);
  });

  test('takes wares from the nearer warehouse', () => {
    const world = new RoadWorld({ router });
    const store = world.storehouse([28, 9]);
    world.lay(HOME, [12, 9], [16, 9], [20, 9], [24, 9], [28, 9]);
    world.setStock({ boards: 10 }, store);
    world.run(minutes(1));
    const before = world.stock('boards');
    const site = world.build('vale_well', [24, 8]);
    world.runUntil(() => isFinished(site));
    expect([world.stock('boards'), world.stock('boards', store)]).toEqual([before, 8]);
  });

  test('stores a ware in the nearest warehouse that accepts it, and clears it out on demand', () => {
    const world = new RoadWorld({ router });
    const store = world.storehouse([20, 9]);
    world.buildingAt('spring', [24, 9]);
    world.lay(HOME, [12, 9], [16, 9], [20, 9], [24, 9]);
    world.runUntil(() => world.stock('gold', store) === 5);
    expect(world.stock('gold')).toBe(0);
    world.setPolicy(store, 'gold', 'refuse');
    world.runUntil(() => world.stock('gold') === 5);
    expect(world.stock('gold', store)).toBe(5);
    world.setPolicy(store, 'gold', 'clear');
    world.runUntil(() => world.stock('gold', store) === 0 && world.stock('gold') >= 10);
    world.setPolicy(world.headquarters(), 'gold', 'refuse');
    world.runUntil(() => world.stock('gold', store) === 3);
    world.setPolicy(world.headquarters(), 'gold', 'accept');
    world.runUntil(() => world.stock('gold', store) === 0, seconds(5));
  });

  test('clears people out, once there is a road to a warehouse that accepts them', () => {
    const world = new RoadWorld({ router });
    const store = world.storehouse([20, 9]);
    world.send('vale_builder', 5);
    world.run(minutes(1));
    world.lay(HOME, [20, 9]);
    world.runUntil(() => world.stock('vale_builder', store) === 5);
    expect(world.stock('vale_builder')).toBe(0);
  });

  test('brings a tool to the warehouse that has the settler, even one that clears it out', () => {
    const world = new RoadWorld({ router });
    const store = world.storehouse([20, 9]);
    world.lay(HOME, [14, 9], [20, 9]);
    world.setPolicy(store, 'vale_settler', 'clear');
    world.send('saw', 2);
    world.runUntil(() => world.stock('saw', store) === 2);
    const sawmill = world.buildingAt('vale_sawmill', [14, 9]);
    world.runUntil(() => sawmill.crew[0] >= 0, minutes(2));
    world.run(minutes(3));
    expect([world.stock('saw'), world.stock('saw', store)]).toEqual([0, 1]);
  });

  test('spreads a stream of wares over two roads side by side', () => {
    const world = new RoadWorld({ router, content: roadContent({ CONGESTION_LIMIT: 0 }) });
    const store = world.storehouse([18, 9]);
    const roads = [...world.lay(HOME, [18, 9]), ...world.lay(HOME, [18, 9])];
    world.run(minutes(1));
    world.send('gold', 20);
    world.run(minutes(3));
    expect(Math.min(...roads.map(({ busyTicks }) => busyTicks))).toBeGreaterThan(seconds(160));
    expect(world.stock('gold', store)).toBeGreaterThan(13);
  });

  test('lets wares out of a warehouse while a higher ranked stream jams its other road', () => {
    const world = new RoadWorld({ router });
    world.storehouse([30, 9]);
    world.lay(HOME, [30, 9]);
    world.command({ type: 'setTransportOrder', wares: ['coin'] });
    world.send('coin', 50);
    world.run(minutes(2));
    const site = world.build('vale_well', [7, 14]);
    world.runUntil(() => isFinished(site), minutes(2));
    expect(world.headquarters().outbox.length).toBeGreaterThan(30);
  });

  test('diverts wares from a congested road to a detour, without making them shuttle', () => {
    const timeFor = (hasDetour: boolean) => {
      const world = new RoadWorld({ router });
      const store = world.storehouse([26, 9]);
      world.setStock({ vale_donkey: 0 });
      world.lay(HOME, [10, 9], [24, 9], [26, 9]);
      if (hasDetour) world.lay([10, 9], [11, 12], [14, 13], [17, 13], [20, 13], [23, 12], [24, 9]);
      world.run(minutes(1));
      world.send('gold', 60);
      world.runUntil(() => world.stock('gold', store) === 60, minutes(40));
      expect(all(world.game.state.wares)).toEqual([]);
      // The detour is eight roads long.
      expect(handovers(world)).toBeLessThanOrEqual(60 * 8);
      return world.game.state.time;
    };
    expect(timeFor(true)).toBeLessThan(timeFor(false) * 0.6);
  });
});
