import { expect, test } from 'vitest';
import { hasExplored, reveal } from '../land/vision';
import type { Habits } from '../state';
import { contentFinding, objectIndex, paint, trainScout } from '../testing/scouting';
import { TinyWorld, type WorldOptions } from '../testing/tiny-world';
import { minutes } from '../time';
import { chooseTarget, defaultHabits } from './exploring';
import { favourOutpost, searchMapOf } from './search-map';

function setUp(options: WorldOptions = {}) {
  const world = new TinyWorld({ size: [96, 96], players: [{ at: [48, 48] }], ...options });
  const { game } = world;
  const [player] = game.state.players;
  const valueAt = (x: number, y = 48) => searchMapOf(game, player).values[world.node([x, y])];
  const explorer = (changes: Partial<Habits> = {}) => {
    const scout = trainScout(world);
    world.runUntil(() => scout.order === 'wait');
    world.command({ type: 'explore', scout: scout.number, habits: { ...defaultHabits(game), ...changes } });
    return scout;
  };
  const stepsOut = (node: number) => game.lattice.distance(player.start, node);
  return { world, game, player, valueAt, explorer, stepsOut };
}

test('values fall from 128 by one a step, never under 1, and are 0 once explored', () => {
  const { world, game, valueAt } = setUp({ size: [200, 64], players: [{ at: [20, 48] }] });
  expect([20, 50, 51, 147, 199].map((x) => valueAt(x))).toEqual([0, 98, 97, 1, 1]);
  reveal(game, { player: 0, node: world.node([49, 48]), radius: 1 });
  expect([50, 51].map((x) => valueAt(x))).toEqual([0, 97]);
});

test('a hut is worth 150 from when it is seen until it is visited, and goes first', () => {
  const { world, game, valueAt, explorer } = setUp({
    content: contentFinding('SOLDIER'),
    shape: (map, node) => (map.objects[node([68, 48])] = objectIndex('hut')),
  });
  const hut = world.node([68, 48]);
  expect(valueAt(68)).toBe(108);
  reveal(game, { player: 0, node: hut, radius: 1 });
  expect(valueAt(68)).toBe(150);
  expect(explorer({ visitsHuts: false, claimRadius: 0 }).aim).toBe('searchMap');
  expect(explorer({ claimRadius: 0 })).toMatchObject({ aim: 'hut', target: hut });
  world.runUntil(() => valueAt(68) === 0, minutes(1));
});

test('unexplored nodes within 8 of a free outpost gain 25, but stay under a hut', () => {
  const { world, game, player, valueAt, explorer } = setUp();
  const outpost = world.node([66, 48]);
  favourOutpost(game, player, outpost);
  expect([58, 66, 74, 75].map((x) => valueAt(x))).toEqual([0, 110 + 25, 102 + 25, 101]);
  expect(game.lattice.distance(explorer().target, outpost)).toBeLessThanOrEqual(8);
  favourOutpost(game, player, outpost);
  expect(valueAt(66)).toBe(149);
});

test('a scout takes the nearest of the highest values', () => {
  const { world, game, explorer, stepsOut } = setUp();
  const firstRing =
    game.lattice.disc(world.node([48, 48]), 30).find((node) => !hasExplored(game, 0, node)) ?? 0;
  const scout = explorer({ slack: 0 });
  scout.node = world.node([30, 48]);
  chooseTarget(game, scout);
  expect(stepsOut(scout.target)).toBe(stepsOut(firstRing));
  expect(game.lattice.distance(scout.node, scout.target)).toBe(18 - stepsOut(firstRing));
});

test('no two scouts go to one place, and claims leave the map itself alone', () => {
  const { game, player, explorer } = setUp();
  const before = searchMapOf(game, player).values.slice();
  const [a, b, c] = [explorer(), explorer(), explorer()].map(({ target }) => target);
  const { lattice, settings } = game;
  const closest = Math.min(lattice.distance(a, b), lattice.distance(a, c), lattice.distance(b, c));
  expect(closest).toBeGreaterThan(settings.scouting.CLAIM_RADIUS);
  expect([a, b, c].map((node) => searchMapOf(game, player).values[node])).toEqual(
    [a, b, c].map((node) => before[node]),
  );
});

test('a target over 25 steps away hands over to local exploring', () => {
  const aimWithHutAt = (x: number) => {
    const { world, game, explorer } = setUp({
      shape: (map, node) => (map.objects[node([x, 48])] = objectIndex('hut')),
    });
    reveal(game, { player: 0, node: world.node([x, 48]), radius: 1 });
    return explorer().aim;
  };
  expect([73, 74].map(aimWithHutAt)).toEqual(['hut', 'local']);
});

test('a target out of reach hands over to local exploring, and is not tried again', () => {
  const { world, game, valueAt, explorer } = setUp({
    shape: (map, node) => {
      paint(map, 'water', (x, y) => Math.max(Math.abs(x - 66), Math.abs(y - 48)) < 5);
      map.objects[node([66, 48])] = objectIndex('hut');
    },
  });
  reveal(game, { player: 0, node: world.node([66, 48]), radius: 7 });
  const scout = explorer();
  expect([scout.aim, valueAt(66)]).toEqual(['local', 1]);
  chooseTarget(game, scout);
  expect(scout.aim).toBe('searchMap');
});

test('local exploring goes where the most is unknown', () => {
  const { world, game, explorer, stepsOut } = setUp();
  const [gap, scout] = [world.node([40, 48]), explorer({ farSteps: 0 })];
  game.state.explored[gap] = 0;
  chooseTarget(game, scout);
  expect(stepsOut(scout.target)).toBeGreaterThan(stepsOut(gap));
});

test('exploration grows in rings, and leaves under half of what local exploring leaves near home', () => {
  const leftBy = (farSteps: number) => {
    const { world, game, player, explorer } = setUp({ size: [128, 128], players: [{ at: [64, 64] }] });
    for (let count = 0; count < 3; count++) explorer({ farSteps });
    world.run(minutes(3));
    return game.lattice.disc(player.start, 30).filter((node) => !hasExplored(game, 0, node)).length;
  };
  expect(leftBy(25) * 2).toBeLessThan(leftBy(0));
});
