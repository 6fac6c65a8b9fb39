import { describe, expect, test } from 'vitest';
import { EAST, NORTH, RuleWorld } from '../testing/rule-world';
import { minutes, seconds } from '../time';
import { productivity } from './productivity';

function shop(recipes: object[], stock: Record<string, number> = {}, fields = {}) {
  const world = new RuleWorld({ buildings: { shop: { crew: ['hand'], recipes, ...fields } }, stock });
  return { world, building: world.open('shop') };
}

const MILLING = { inputs: { grain: 2 }, time: 30, outputs: { flour: 3 } };

describe('steps', () => {
  test('the short form plays exactly as its steps do', () => {
    const steps = [{ consume: { grain: 2 } }, { wait: 30 }, { produce: { flour: 3 } }];
    const [short, long] = [MILLING, { steps }].map((recipe) => shop([recipe], { grain: 5 }).world);
    for (const world of [short, long]) world.run(minutes(4));
    expect([short.used('grain'), short.made('flour'), short.stock('flour')]).toEqual([4, 6, 6]);
    expect(long.game.state).toEqual(short.game.state);
  });

  test('they run in order, and each wait takes its time', () => {
    const { world } = shop([
      { steps: [{ produce: { fish: 1 } }, { wait: 20 }, { produce: { meat: 1 } }, { wait: 40 }] },
    ]);
    const timeOf = (ware: string, count: number) => {
      world.runUntil(() => world.made(ware) === count);
      return world.game.state.time / seconds(1);
    };
    const start = timeOf('fish', 1);
    expect(timeOf('meat', 1) - start).toBe(20);
    expect(Math.abs(timeOf('fish', 2) - start - 60)).toBeLessThanOrEqual(1);
  });

  test('a recipe does not start until the inputs of all its steps are in', () => {
    const steps = [
      { consume: { grain: 1 } },
      { wait: 5 },
      { consume: { water: 1 } },
      { produce: { beer: 1 } },
    ];
    const { world, building } = shop([{ steps }], { grain: 1 });
    world.run(minutes(2));
    expect([world.used('grain'), building.idle, building.idleAbout]).toEqual([
      0,
      'noInput',
      world.good('water'),
    ]);
    world.setStock({ water: 1 });
    world.runUntil(() => world.made('beer') === 1);
  });

  test('recipes take turns, and one that cannot run is passed over', () => {
    const { world } = shop([
      { time: 10, outputs: { fish: 1 } },
      { inputs: { gold: 1 }, time: 10, outputs: { coin: 1 } },
      { time: 10, outputs: { meat: 1 } },
    ]);
    world.runUntil(() => world.made('meat') === 5);
    expect([world.made('fish'), world.made('coin')]).toEqual([5, 0]);
  });

  test('a building holds what it is told to, but always enough for one run', () => {
    const recipe = { inputs: { grain: 3, water: 1, gold: 1 }, time: 1 };
    const { world } = shop([recipe], { grain: 10, water: 10 }, { holds: { grain: 1, water: 7 } });
    world.run(minutes(3));
    expect([world.stock('grain'), world.stock('water')]).toEqual([7, 3]);
  });
});

describe('alternatives', () => {
  test('any mix of them will do', () => {
    const recipe = { inputs: { 'fish|meat|bread': 2 }, time: 5, outputs: { coal: 1 } };
    const { world } = shop([recipe], { fish: 1, meat: 3, bread: 2 });
    world.run(minutes(3));
    expect(world.made('coal')).toBe(3);
  });

  test('they leave a ware to the input that has no other choice', () => {
    const recipe = { inputs: { 'fish|meat': 1, fish: 1 }, time: 5, outputs: { coal: 1 } };
    const { world } = shop([recipe], { fish: 1, meat: 1 });
    world.run(minutes(2));
    expect(world.made('coal')).toBe(1);
  });
});

describe('conditions', () => {
  test('"needed" fills the target stock, and follows it when it is raised', () => {
    const { world, building } = shop([{ when: { needed: 'axe' }, time: 5, outputs: { axe: 1 } }]);
    for (const count of [3, 5]) {
      world.command({ type: 'setTargetStock', good: 'axe', count });
      world.run(minutes(3));
      expect([world.stock('axe'), building.idle]).toEqual([count, 'notNeeded']);
    }
  });

  test('a tool that an open post waits for is needed even at a target of 0', () => {
    const world = new RuleWorld({
      workers: { feller: { cost: { settler: 1, axe: 1 } } },
      buildings: {
        smithy: { crew: ['hand'], recipes: [{ when: { needed: 'axe' }, time: 10, outputs: { axe: 1 } }] },
        hut: { crew: ['feller'], recipes: [{ time: 10, outputs: { wood: 1 } }] },
      },
    });
    world.command({ type: 'setTargetStock', good: 'axe', count: 0 });
    world.open('smithy');
    world.run(minutes(1));
    expect(world.made('axe')).toBe(0);
    world.open('hut', NORTH);
    world.run(minutes(3));
    expect([world.made('axe'), world.made('feller')]).toEqual([1, 1]);
  });

  test('"inStock" looks at what the building holds', () => {
    const recipe = {
      when: { inStock: 'grain', atLeast: 3 },
      inputs: { grain: 1 },
      time: 5,
      outputs: { flour: 1 },
    };
    const { world } = shop([recipe], { grain: 6 });
    world.run(minutes(3));
    expect(world.made('flour')).toBe(4);
  });

  const [yes, no] = [{ needed: 'coin' }, { needed: 'boards' }];
  test.each([
    [{ and: [yes, yes] }, true],
    [{ and: [yes, no] }, false],
    [{ or: [no, yes] }, true],
    [{ or: [no, no] }, false],
    [{ not: no }, true],
    [{ not: { or: [no, { and: [yes, { not: no }] }] } }, false],
  ])('%j is %s', (when, runs) => {
    const { world } = shop([{ when, time: 5, outputs: { fish: 1 } }], { boards: 5000 });
    world.run(minutes(1));
    expect(world.made('fish') > 0).toBe(runs);
  });
});

describe('people', () => {
  test('they can be inputs and outputs', () => {
    const recipe = { inputs: { hand: 1, saw: 1 }, time: 10, outputs: { builder: 1 } };
    const { world } = shop([recipe], { saw: 2 });
    world.runUntil(() => world.stock('builder') === 2);
    expect([world.used('hand'), world.used('saw')]).toEqual([2, 2]);
  });

  test('those who wait as inputs walk home from a demolished building', () => {
    const { world, building } = shop([{ inputs: { private: 1, gold: 1 }, time: 10 }], { private: 3 });
    world.runUntil(() => building.inputs[0].held === 3);
    world.command({ type: 'demolish', node: building.node });
    world.runUntil(() => world.stock('private') === 3);
    expect(world.game.state.players[0].ledger.lost[world.good('private')]).toBe(0);
  });

  test('recruiting stops at the share of soldiers, and goes on when that is raised', () => {
    const recipe = { inputs: { settler: 1 }, time: 5, outputs: { private: 1 } };
    const { world } = shop([recipe], { settler: 40 });
    // The hall houses no more.
    for (const percent of [0, 20, 50]) {
      world.command({ type: 'setSoldierShare', percent });
      world.run(minutes(8));
      expect(world.made('private')).toBe((40 * percent) / 100);
    }
  });
});

describe('idleness', () => {
  test('a paused building finishes its run, orders nothing more, and resumes', () => {
    const { world, building } = shop([MILLING], { grain: 40 });
    const pause = (paused: boolean) => world.command({ type: 'pause', node: building.node, paused });
    world.runUntil(() => world.used('grain') === 2);
    pause(true);
    const inStock = world.stock('grain');
    world.run(minutes(3));
    expect([world.made('flour'), building.idle, world.stock('grain')]).toEqual([3, 'paused', inStock]);
    pause(false);
    world.runUntil(() => world.made('flour') >= 15);
  });

  test('a building that is cut off stops with its output, until a road is back', () => {
    const { world, building } = shop([{ time: 5, outputs: { fish: 1 } }]);
    world.runUntil(() => world.stock('fish') > 0);
    const { players, roads } = world.game.state;
    world.command({ type: 'demolish', node: roads.items[players[0].roads[0]]!.path[1] });
    world.run(minutes(3));
    const made = world.made('fish');
    world.run(minutes(1));
    expect([building.idle, world.made('fish')]).toEqual(['outputBlocked', made]);
    world.connect(building);
    world.runUntil(() => world.stock('fish') > made);
  });

  test('a site says whether it waits for a ware or for a builder', () => {
    const world = new RuleWorld({
      buildings: { shed: { cost: { stone: 1 } } },
      workers: { builder: { cost: { settler: 1, hammer: 1 } } },
    });
    const site = world.build('shed', EAST);
    world.run(minutes(1));
    expect([site.idle, site.idleAbout]).toEqual(['noInput', world.good('stone')]);
    world.setStock({ stone: 1 });
    world.run(minutes(1));
    expect(site.idle).toBe('noBuilder');
    world.setStock({ hammer: 1 });
    world.runUntil(() => site.unbuilt === 0);
  });

  test('productivity is the share of recent time spent working', () => {
    const { world, building } = shop([{ inputs: { grain: 1 }, time: 30 }]);
    const afterFeeding = (perMinute: number) => {
      for (let minute = 0; minute < 20; minute++) {
        world.setStock({ grain: perMinute });
        world.run(minutes(1));
      }
      return productivity(world.game, building);
    };
    expect(Math.abs(afterFeeding(1) - 50)).toBeLessThanOrEqual(4);
    expect(afterFeeding(3)).toBeGreaterThanOrEqual(98);
    expect(afterFeeding(0)).toBe(0);
  });
});
