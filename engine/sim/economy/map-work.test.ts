import { describe, expect, test } from 'vitest';
import { indexIn, type Patch } from '../testing/landscape';
import { EAST, NORTH, RuleWorld } from '../testing/rule-world';
import { minutes, seconds } from '../time';

const job = (work: object, ware?: string) => ({
  steps: [
    { work: { reach: 5, seconds: 4, do: 'take', ...work } },
    ...(ware ? [{ produce: { [ware]: 1 } }] : []),
  ],
});
const hut = (...recipes: object[]) => ({ crew: ['hand'], recipes });

describe('objects', () => {
  const objects = {
    bud: { after: { seconds: 100, becomes: 'bloom', byFertility: true } },
    bloom: { after: { seconds: 100, becomes: null } },
    weed: { tags: ['weed'], spreads: { seconds: 10, object: 'weed', reach: 2, limit: 4 } },
    nut: { tags: ['nut'], on: { crack: 'shell' } },
    shell: {},
  };

  test('timed transitions follow each other, each within a quarter of its time', () => {
    const world = new RuleWorld({
      objects,
      land: [{ at: [24, 24], radius: 2, object: 'bud', terrain: 'pasture' }],
    });
    const countsAt = (time: number) => {
      world.run(seconds(time) - world.game.state.time);
      return [world.count('bud'), world.count('bloom')];
    };
    expect([74, 126, 251].map(countsAt)).toEqual([
      [19, 0],
      [0, 19],
      [0, 0],
    ]);
  });

  test('barren ground doubles the time', () => {
    const world = new RuleWorld({
      objects,
      land: [{ at: [24, 24], radius: 2, object: 'bud', terrain: 'dunes' }],
    });
    world.run(seconds(149));
    expect(world.count('bud')).toBe(19);
    world.run(seconds(102));
    expect(world.count('bud')).toBe(0);
  });

  test('they spread over fertile ground only, and up to their limit', () => {
    const world = new RuleWorld({
      objects,
      land: [
        { at: [24, 24], radius: 6, terrain: 'dunes' },
        { at: [24, 24], radius: 0, terrain: 'meadow', object: 'weed' },
      ],
    });
    world.run(minutes(20));
    expect(world.count('weed')).toBe(4);
  });

  test('a worker takes those in reach, and no others', () => {
    const world = new RuleWorld({
      objects,
      buildings: { hut: hut(job({ find: { tag: 'nut' } }, 'fruit')) },
      land: [
        { at: [19, 15], radius: 1, object: 'nut' },
        { at: [26, 15], object: 'nut' },
      ],
    });
    const building = world.open('hut');
    world.runUntil(() => building.idle === 'nothingInReach');
    expect([world.made('fruit'), world.count('nut')]).toEqual([7, 1]);
  });

  test('two workers never go for the same one', () => {
    const world = new RuleWorld({
      objects,
      buildings: {
        hut: hut(job({ find: { tag: 'nut' }, reach: 8, seconds: 60, do: { transform: 'crack' } }, 'fruit')),
      },
      land: [{ at: [19, 12], object: 'nut' }],
    });
    const huts = [world.open('hut', EAST), world.open('hut', NORTH)];
    world.run(seconds(50));
    expect(huts.map(({ idle }) => idle).sort()).toEqual(['none', 'nothingInReach']);
    world.run(minutes(2));
    expect([world.made('fruit'), world.count('shell')]).toEqual([1, 1]);
  });

  test('one that is gone when the work ends yields nothing', () => {
    const world = new RuleWorld({
      objects: { nut: { tags: ['nut'], after: { seconds: 60, becomes: null } } },
      buildings: { hut: hut(job({ find: { tag: 'nut' }, seconds: 100 }, 'fruit')) },
      land: [{ at: [19, 15], object: 'nut' }],
    });
    const building = world.open('hut');
    world.runUntil(() => building.target === world.node([19, 15]));
    world.run(minutes(3));
    expect([world.made('fruit'), building.idle]).toEqual([0, 'nothingInReach']);
  });

  test('demolishing a building frees what its worker went for', () => {
    const world = new RuleWorld({
      objects,
      buildings: { hut: hut(job({ find: { tag: 'nut' }, reach: 8, seconds: 60 }, 'fruit')) },
      land: [{ at: [19, 12], object: 'nut' }],
    });
    const first = world.open('hut', EAST);
    world.run(seconds(40));
    world.command({ type: 'demolish', node: first.node });
    world.open('hut', NORTH);
    world.runUntil(() => world.made('fruit') === 1);
    expect(world.count('nut')).toBe(0);
  });

  test('a building that is built on one replaces it, and stands nowhere else', () => {
    const world = new RuleWorld({
      objects: { geyser: { tags: ['hot'], blocks: 'walking' } },
      buildings: { bath: { builtOn: 'hot' } },
      land: [{ at: EAST, object: 'geyser' }],
    });
    expect(() => world.build('bath', NORTH)).toThrow('must be built on something tagged "hot"');
    const bath = world.build('bath', EAST);
    world.runUntil(() => bath.unbuilt === 0);
    expect(world.count('geyser')).toBe(0);
  });
});

describe('ground', () => {
  test('a farm reaps no more than it has sown, and its fields come free again', () => {
    const sow = job({ find: { ground: 'arable' }, reach: 2, do: { place: 'grain_seed' } });
    const reap = job({ find: { tag: 'ripe_grain' }, reach: 2, do: { transform: 'harvest' } }, 'grain');
    const world = new RuleWorld({ buildings: { farm: hut(reap, sow) } });
    world.open('farm');
    world.run(seconds(75));
    expect(world.made('grain')).toBe(0);
    // Only 19 nodes are in reach.
    world.runUntil(() => world.made('grain') > 19, minutes(20));
  });

  test('a planter picks what prefers the ground', () => {
    const world = new RuleWorld({
      objects: {
        fern: { tags: ['seed'], prefers: ['temperate'] },
        aloe: { tags: ['seed'], prefers: ['desert'] },
      },
      buildings: { hut: hut(job({ find: { ground: 'arable' }, do: { place: 'seed' } })) },
    });
    world.open('hut');
    world.runUntil(() => world.count('fern') === 10);
    expect(world.count('aloe')).toBe(0);
  });

  test.each([
    ['dunes', 'desert', 'meadow'],
    ['meadow', 'arable', 'water'],
  ])('terrain work turns %s (%s) into %s, and leaves the roads working', (terrain, ground, result) => {
    const world = new RuleWorld({
      buildings: { hut: hut(job({ find: { ground }, do: { terrain: result } }, 'stone')) },
      land: [{ at: [20, 16], radius: 1, terrain }],
    });
    const { state, rules } = world.game;
    const triangles = () =>
      state.terrains.filter((at) => at === indexIn(rules.content.terrains, result)).length;
    const before = triangles();
    const building = world.open('hut');
    world.runUntil(() => building.idle === 'nothingInReach', minutes(30));
    world.run(minutes(1));
    expect(triangles()).toBeGreaterThan(before + 6);
    expect(world.stock('stone')).toBe(world.made('stone'));
  });
});

describe('resources', () => {
  function mine(work: object) {
    const land: Patch[] = [
      { at: EAST, radius: 1, terrain: 'mountain', resource: ['coal', 10] },
      { at: [19, 14], resource: ['coal', 10] },
    ];
    const digging = job({ find: { resource: 'coal' }, reach: 1, walk: false, ...work }, 'coal');
    const world = new RuleWorld({ buildings: { mine: { size: 'mine', ...hut(digging) } }, land });
    return { world, building: world.open('mine') };
  }

  test('a deposit gives what lies in reach, and then runs out', () => {
    const { world, building } = mine({});
    world.run(minutes(30));
    expect([world.made('coal'), building.idle]).toEqual([70, 'nothingInReach']);
  });

  test('a yield of 3 gets about three times as much from it', () => {
    const { world, building } = mine({ yield: 3 });
    world.runUntil(() => building.idle === 'nothingInReach', minutes(90));
    expect(Math.abs(world.made('coal') - 210)).toBeLessThan(60);
  });

  test('a well slows down once the ground water is gone, but goes on', () => {
    const drawing = job(
      { find: { resource: 'water' }, reach: 1, seconds: 10, walk: false, whenEmpty: 50 },
      'water',
    );
    const world = new RuleWorld({ buildings: { well: hut(drawing) } });
    world.open('well');
    // The seven nodes of meadow hold 70.
    world.runUntil(() => world.made('water') === 70, minutes(13));
    world.run(minutes(30));
    // At even odds, each bucket costs one rest of 20 seconds on average.
    expect(Math.abs(world.made('water') - 70 - 60)).toBeLessThan(20);
  });

  test('a pond is fished empty from its shore, and can be restocked up to the most that it holds', () => {
    const world = new RuleWorld({
      buildings: {
        fisher: hut(job({ find: { resource: 'fish' }, reach: 8 }, 'fish')),
        breeder: hut(job({ find: { resource: 'fish' }, reach: 10, do: { restock: 7 } })),
      },
      land: [{ at: [19, 12], terrain: 'water' }],
    });
    const fisher = world.open('fisher');
    world.runUntil(() => fisher.idle === 'nothingInReach', minutes(20));
    const caught = world.made('fish');
    expect(caught).toBeGreaterThanOrEqual(6 * 4);
    world.command({ type: 'pause', node: fisher.node, paused: true });
    const breeder = world.open('breeder', NORTH);
    world.runUntil(() => breeder.idle === 'nothingInReach', minutes(20));
    expect(world.game.state.amounts[world.node([18, 12])]).toBe(20);
    world.command({ type: 'pause', node: fisher.node, paused: false });
    world.runUntil(() => world.made('fish') > caught);
  });
});
