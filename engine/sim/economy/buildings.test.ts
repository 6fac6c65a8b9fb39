import { describe, expect, test } from 'vitest';
import { isFinished, typeOf } from '../game';
import { EAST, NORTH, RuleWorld, WEST } from '../testing/rule-world';
import { minutes } from '../time';
import { headCount } from './population';

const upgradeTo = (to: string) => ({ upgrade: { to, cost: { boards: 2 } } });

describe('upgrades', () => {
  const buildings = {
    mill: { crew: ['hand'], recipes: [{ inputs: { grain: 1, gold: 1 }, time: 5 }], ...upgradeTo('brewery') },
    brewery: { crew: ['hand'], recipes: [{ inputs: { grain: 1 }, time: 5, outputs: { beer: 1 } }] },
    post: { territory: 7, garrison: 1, ...upgradeTo('tower') },
    tower: { territory: 10, garrison: 3 },
  };

  test('one costs only its own wares, and loses neither the inputs nor the worker', () => {
    const world = new RuleWorld({ buildings, stock: { grain: 4 } });
    const mill = world.open('mill');
    world.runUntil(() => mill.inputs[0].held === 4);
    world.command({ type: 'upgrade', node: mill.node });
    expect(() => world.command({ type: 'upgrade', node: mill.node })).toThrow('it is not finished');
    world.runUntil(() => world.made('beer') === 4);
    expect([typeOf(world.game, mill).entry.id, world.used('boards'), world.made('hand')]).toEqual([
      'brewery',
      2,
      1,
    ]);
    expect(() => world.command({ type: 'upgrade', node: mill.node })).toThrow('it has no upgrade');
  });

  test('an outpost keeps its land meanwhile, and claims more when it is done', () => {
    const world = new RuleWorld({ buildings, stock: { private: 3 } });
    const [player] = world.game.state.players;
    const post = world.open('post');
    world.runUntil(() => post.claims);
    const { land } = player;
    world.command({ type: 'upgrade', node: post.node });
    expect(player.land).toBe(land);
    world.runUntil(() => post.soldiers.length === 3);
    expect(player.land).toBeGreaterThan(land);
  });
});

describe('demolition', () => {
  const buildings = {
    shop: { cost: { boards: 4 }, crew: ['hand'], recipes: [{ inputs: { grain: 1, gold: 1 }, time: 5 }] },
  };

  test('the wares inside are lost, the crew comes home, and the plot is free', () => {
    const world = new RuleWorld({ buildings, stock: { grain: 6 } });
    const shop = world.open('shop');
    world.runUntil(() => shop.inputs[0].held === 4);
    world.command({ type: 'demolish', node: shop.node });
    world.runUntil(() => world.stock('hand') === 1);
    expect([world.game.state.players[0].ledger.lost[world.good('grain')], world.stock('grain')]).toEqual([
      4, 2,
    ]);
    const again = world.build('shop', EAST);
    world.runUntil(() => isFinished(again));
  });

  test('wares on their way to a demolished site return', () => {
    const world = new RuleWorld({ buildings });
    const site = world.build('shop', EAST);
    world.runUntil(() => world.stock('boards') === 16);
    world.command({ type: 'demolish', node: site.node });
    world.run(minutes(2));
    expect(world.stock('boards')).toBe(20);
  });
});

test('with two builders and five sites, three of which need what the fifth makes, all get built', () => {
  const world = new RuleWorld({
    workers: { builder: {} },
    stock: { builder: 2 },
    buildings: {
      tower: { cost: { boards: 1, stone: 2 } },
      shed: {},
      quarry: { crew: ['hand'], recipes: [{ time: 10, outputs: { stone: 1 } }] },
    },
  });
  const sites = [
    ...[EAST, NORTH, WEST].map((spot) => world.build('tower', spot)),
    world.build('shed', [12, 17]),
    world.build('quarry', [8, 10]),
  ];
  world.runUntil(() => sites.every(isFinished));
  expect(world.used('stone')).toBe(6);
});

describe('population', () => {
  const rules = {
    buildings: { house: { housing: 5 } },
    workers: { mule: { animal: true } },
    stock: { settler: 5, private: 30, mule: 10 },
  };
  const peopleLater = (world: RuleWorld) => {
    world.run(minutes(4));
    return headCount(world.game, world.game.state.players[0]).people;
  };

  test('births stop at the housing, which finished houses raise; animals need none', () => {
    const world = new RuleWorld(rules);
    expect(peopleLater(world)).toBe(40);
    const house = world.build('house', EAST);
    world.command({ type: 'pause', node: house.node, paused: true });
    expect(peopleLater(world)).toBe(40);
    world.command({ type: 'pause', node: house.node, paused: false });
    expect(peopleLater(world)).toBe(45);
    world.command({ type: 'demolish', node: house.node });
    expect(peopleLater(world)).toBe(45);
  });

  test('without a cap, births only keep the warehouses stocked', () => {
    const world = new RuleWorld({ ...rules, tribe: { populationCap: false } });
    expect(peopleLater(world)).toBe(30 + world.game.settings.economy.SETTLER_STOCK);
  });
});
