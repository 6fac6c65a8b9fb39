import { expect, test } from 'vitest';
import { Patches } from '../../ai/patches';
import { siteQuerySchema } from '../../ai/queries';
import { findSites } from '../../ai/site-search';
import { NONE } from '../../map/lattice';
import { compileRules } from '../../mod/compile/compile-rules';
import { execute } from '../commands/execute';
import { Due } from '../events';
import { isFinished } from '../game';
import { buildingAt, flagAt, roadAt } from '../land/structures';
import { get } from '../store';
import { Battlefield, captains, pendingEvents, recruits } from '../testing/battlefield';
import { contentWith } from '../testing/test-content';
import { TinyWorld } from '../testing/tiny-world';
import { minutes, seconds } from '../time';
import { nodeOf } from '../units';
import { fightersOf } from './fighters';

function order(world, building, spot) {
  world.command({ type: 'build', building, node: world.node(spot) });
  return buildingAt(world.game, world.node(spot));
}

const row = (world, y, from, to) =>
  Array.from({ length: to - from + 1 }, (_, at) => world.node([from + at, y]));

test.each(['table', 'influence', 'messenger'])(
  'walls stand side by side without flags, and are supplied from the nearest one (%s)',
  (router) => {
    const world = new TinyWorld({ router });
    const { state } = world.game;
    world.command({ type: 'buildRoad', path: row(world, 13, 12, 16) });
    const walls = [11, 12, 13, 14].map((y) => order(world, 'vale_wall', [18, y]));
    expect(state.players[0].flags).toHaveLength(2);
    expect(walls.map(({ flag }) => get(state.flags, flag).node)).toEqual(
      walls.map(() => world.node([16, 13])),
    );
    world.runUntil(() => walls.every(isFinished));
    expect(state.players[0].ledger.used[world.good('stone')]).toBe(4);
  },
);

test('a long wall is built by a few builders, and uses up no hammers', () => {
  const world = new TinyWorld();
  world.command({ type: 'buildRoad', path: row(world, 13, 12, 16) });
  const walls = [9, 10, 11, 12, 13, 14, 15].map((y) => order(world, 'vale_wall', [17, y]));
  let most = 0;
  world.runUntil(() => {
    most = Math.max(most, walls.filter(({ builder }) => builder !== NONE).length);
    return walls.every(isFinished);
  });
  expect(most).toBe(world.game.settings.economy.WALL_BUILDERS);
  expect(world.game.state.players[0].ledger.used[world.good('hammer')]).toBe(0);
});

test('a wall outlives the flag that supplies it', () => {
  const world = new TinyWorld();
  world.command({ type: 'buildRoad', path: row(world, 13, 12, 16) });
  const tower = order(world, 'vale_wall_tower', [18, 13]);
  world.runUntil(() => tower.unbuilt < tower.cost);
  world.command({ type: 'demolish', node: world.node([16, 13]) });
  expect(tower.flag).toBe(world.headquarters().flag);
  world.runUntil(() => isFinished(tower));
});

test('a road passes a gate, whichever came first, and never a wall', () => {
  const world = new TinyWorld();
  const { game } = world;
  const [middle, path] = [world.node([14, 13]), row(world, 13, 12, 16)];
  order(world, 'vale_wall', [14, 13]);
  expect(execute(game, 0, { type: 'buildRoad', path })).toMatch(/in the way/);
  world.command({ type: 'demolish', node: middle });
  const gate = order(world, 'vale_gate', [14, 13]);
  world.command({ type: 'buildRoad', path });
  const well = world.build('vale_well', [16, 12]);
  world.runUntil(() => isFinished(gate) && isFinished(well));

  world.command({ type: 'demolish', node: middle });
  expect(roadAt(game, middle).path).toEqual(path);
  expect(execute(game, 0, { type: 'build', building: 'vale_wall', node: middle })).toMatch(/only a gate/);
  const second = order(world, 'vale_gate', [14, 13]);
  world.command({ type: 'demolish', node: world.node([15, 13]) });
  expect([buildingAt(game, middle), flagAt(game, middle)]).toEqual([second, null]);
  world.run(seconds(10));
});

/** A line of walls across the whole map, between an attacker and its target. */
function siege(owner, pieceAt) {
  const world = new Battlefield();
  const { node } = world.outpost('vale_fortress', [34, 12], 1, recruits(1));
  world.outpost('vale_fortress', [21, 12], 0, captains(4));
  const line = Array.from({ length: 24 }, (_, at) => at + 1)
    .filter((y) => pieceAt(y))
    .map((y) => world.place(pieceAt(y), [29, y], owner).node);
  const broken = () => line.filter((wall) => !buildingAt(world.game, wall));
  const attack = () => execute(world.game, 0, { type: 'attack', node, soldiers: 3 });
  const reachTarget = () =>
    world.runUntil(() => fightersOf(world.game).some((unit) => unit.owner === 1), minutes(2));
  return { world, broken, attack, reachTarget };
}

test('attackers go round walls where they can', () => {
  const { broken, attack, reachTarget } = siege(1, (y) => y !== 20 && 'vale_wall');
  attack();
  reachTarget();
  expect(broken()).toEqual([]);
});

test.each(['vale_wall', 'vale_gate'])('with no way round they break one %s', (piece) => {
  const { world, broken, attack, reachTarget } = siege(1, () => piece);
  attack();
  reachTarget();
  expect(broken()).toHaveLength(1);
  expect(world.notices).toContain('1 lost');
});

test('soldiers pass their own gate, but not their own wall', () => {
  expect(siege(0, () => 'vale_wall').attack()).toMatch(/a way there/);
  const { broken, attack, reachTarget } = siege(0, (y) => (y === 8 ? 'vale_gate' : 'vale_wall'));
  expect(attack()).toBeNull();
  reachTarget();
  expect(broken()).toEqual([]);
});

test('a wall that goes up in front of a march stops it', () => {
  const { world, attack } = siege(1, (y) => y !== 12 && 'vale_wall');
  attack();
  world.run(seconds(3));
  const gap = world.place('vale_wall', [29, 12], 1);
  world.runUntil(() => gap.damage > 0 || fightersOf(world.game).some(({ task }) => task === 'breach'));
  expect(fightersOf(world.game).every((unit) => world.game.lattice.x(nodeOf(world.game, unit)) < 29)).toBe(
    true,
  );
});

test('towers shoot at enemies in reach, and have no events while nobody is near', () => {
  const world = new Battlefield();
  const { game } = world;
  world.outpost('vale_fortress', [36, 12], 1, recruits(1));
  world.outpost('vale_fortress', [20, 12], 0, recruits(2));
  const towers = [10, 11, 12, 13, 14].map((y) => world.place('vale_wall_tower', [32, y], 1));
  world.run(seconds(5));
  expect(pendingEvents(game, Due.alert)).toBe(0);
  world.command({ type: 'attack', node: towers[2].node, soldiers: 1 });
  world.fightItOut();
  expect(world.lost('vale_recruit', 0)).toBe(1);
  expect(towers.every(({ node }) => buildingAt(game, node))).toBe(true);
  world.run(seconds(20));
  expect(pendingEvents(game, Due.alert)).toBe(0);
});

test('a wall with a door is refused', () => {
  const content = contentWith({ 'data/walls.json': { buildings: { vale_wall: { garrison: 1 } } } });
  expect(() => compileRules(content)).toThrow(/vale_wall: a wall has no door/);
});

test('the site search finds room for a wall at an exact position, and plans no road to it', () => {
  const world = new TinyWorld();
  const { game } = world;
  const node = world.node([13, 12]);
  const query = siteQuerySchema.parse({
    building: 'vale_wall',
    terms: [],
    near: { node, weight: 1, within: 0 },
    roadStepCost: 1,
    maxRoadSteps: 10,
    wasteCost: 1,
  });
  const wall = game.rules.buildings[game.rules.buildingIndex.get('vale_wall')];
  expect(findSites(game, game.state.players[0], new Patches(game.lattice), wall, query)).toMatchObject([
    { node, road: [] },
  ]);
});
