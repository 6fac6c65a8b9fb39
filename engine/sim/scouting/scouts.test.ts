import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { NONE } from '../../map/lattice';
import { runUntil } from '../clock';
import { execute } from '../commands/execute';
import { buildingAt } from '../land/structures';
import { hasExplored, sees } from '../land/vision';
import { openGame } from '../open-game';
import type { Notice } from '../state';
import { contentFinding, objectIndex, paint, trainScout } from '../testing/scouting';
import { TinyWorld, type WorldOptions } from '../testing/tiny-world';
import { minutes, seconds } from '../time';
import { isNomad } from './nomads';

function wideWorld(options: WorldOptions = {}) {
  const world = new TinyWorld({ size: [64, 32], ...options });
  const notices: Notice[] = [];
  world.game.hooks.onNotice = (_, notice) => notices.push(notice);
  return { world, game: world.game, player: world.game.state.players[0], notices };
}

describe('a scout', () => {
  test('is made of a settler, reveals as it walks, and goes back into stock when recalled', () => {
    const { world, game, player } = wideWorld();
    const scout = trainScout(world);
    const goal = world.node([55, 12]);
    expect(player.ledger.used[world.good('vale_settler')]).toBe(1);
    world.command({ type: 'sendScout', scout: scout.number, node: goal });
    world.runUntil(() => scout.node === goal);
    const passed = world.node([38, 12]);
    expect([sees(game, 0, goal), sees(game, 0, passed), hasExplored(game, 0, passed)]).toEqual([
      true,
      false,
      true,
    ]);

    world.command({ type: 'recallScout', scout: scout.number });
    world.runUntil(() => world.stock('vale_scout') === 1);
    expect([player.rovers, sees(game, 0, goal)]).toEqual([[], false]);
  });

  test('finds its way around water that it did not know of', () => {
    const { world } = wideWorld({
      shape: (map) => paint(map, 'water', (x, y) => x > 35 && x < 42 && y < 24),
    });
    const scout = trainScout(world);
    world.command({ type: 'sendScout', scout: 1, node: world.node([55, 4]) });
    world.runUntil(() => scout.order === 'wait');
    expect(scout.node).toBe(world.node([55, 4]));
  });

  test('learns only by walking that no way leads somewhere, and says so', () => {
    const { world, game, notices } = wideWorld({
      shape: (map) => paint(map, 'water', (x) => x > 35 && x < 42),
    });
    const order = { type: 'sendScout', scout: trainScout(world).number, node: world.node([55, 4]) } as const;
    world.command(order);
    world.runUntil(() => notices.some(({ kind }) => kind === 'noWay'));
    expect(execute(game, 0, order)).toBe('no way leads there');
  });

  test('left to itself sees all the land, and then waits', () => {
    const { world, game, player, notices } = wideWorld();
    world.command({ type: 'explore', scout: trainScout(world).number });
    world.runUntil(() => notices.some(({ kind }) => kind === 'exploredAll'));
    expect(game.ground.footings.every((footing, node) => footing === 0 || hasExplored(game, 0, node))).toBe(
      true,
    );
    expect(player.rovers[0].order).toBe('wait');
  });

  test('is refused with the reason', () => {
    const { world, game } = wideWorld();
    world.setStock({ vale_settler: 0 });
    expect(execute(game, 0, { type: 'trainScout', node: world.headquarters().node })).toMatch(
      /takes 1 Settler/,
    );
    expect(execute(game, 0, { type: 'trainScout', node: 0 })).toBe('no warehouse of yours stands there');
    expect(execute(game, 0, { type: 'explore', scout: 7 })).toBe('you have no scout 7');
    expect(execute(game, 0, { type: 'moveWagon', node: 0 })).toBe('you have no settler wagon');
  });
});

describe('a hut', () => {
  function visit(find: string) {
    const spot = [40, 12] as const;
    const setting = wideWorld({
      content: contentFinding(find),
      shape: (map, node) => (map.objects[node(spot)] = objectIndex('hut')),
    });
    const { world, notices } = setting;
    const hut = world.node(spot);
    world.command({ type: 'sendScout', scout: trainScout(world).number, node: hut });
    world.runUntil(() => notices.length > 0);
    return { ...setting, hut, notice: notices.at(-1) };
  }

  test('gives wares once', () => {
    const { world, game, player, hut, notice } = visit('WARES');
    expect(notice).toMatchObject({ kind: 'foundWares', node: hut, gift: { count: 8 } });
    const good = notice?.gift?.good ?? '';
    expect(world.stock(good)).toBe(game.rules.tribes[player.tribe].entry.stock[good] + 8);
    expect(game.state.objects[hut]).toBe(NONE);
  });

  test('gives a soldier', () => {
    const { world, notice } = visit('SOLDIER');
    expect(notice).toMatchObject({ kind: 'foundSoldier', gift: { good: 'vale_recruit', count: 1 } });
    expect(world.stock('vale_recruit')).toBe(new TinyWorld().stock('vale_recruit') + 1);
  });

  test('gives map knowledge', () => {
    const { world, game, notice } = visit('MAP');
    expect(notice?.kind).toBe('foundMap');
    expect([56, 57].map((x) => hasExplored(game, 0, world.node([x, 12])))).toEqual([true, false]);
  });

  test('hides an ambush', () => {
    const { game, player, hut, notice } = visit('AMBUSH');
    expect([notice?.kind, player.rovers]).toEqual(['ambushed', []]);
    expect(game.state.lairs).toMatchObject([{ node: hut }]);
  });

  test('gives a manned outpost with its land', () => {
    const { game, hut, notice } = visit('OUTPOST');
    expect(notice?.kind).toBe('foundOutpost');
    expect(buildingAt(game, hut)).toMatchObject({ owner: 0, claims: true, soldiers: [expect.anything()] });
    expect(game.state.owners[hut + 3]).toBe(0);
  });
});

describe('a nomad', () => {
  test('has a wagon and scouts, and settling raises the headquarters with the starting stock', () => {
    const { world, game, player } = wideWorld({ nomads: true });
    world.run(minutes(5));
    expect([player.rovers.length, player.buildings, player.defeated]).toEqual([4, [], false]);
    const site = world.node([34, 14]);
    expect(execute(game, 0, { type: 'settle', node: site })).toBe('you have not explored that place');
    world.command({ type: 'moveWagon', node: world.node([30, 14]) });
    world.runUntil(() => hasExplored(game, 0, site));
    world.command({ type: 'settle', node: site });
    world.runUntil(() => !isNomad(player));
    expect([world.headquarters().node, player.start, player.rovers.length]).toEqual([site, site, 3]);
    expect(world.stock('boards')).toBe(new TinyWorld().stock('boards'));
  });

  test('cannot settle on land that another has taken meanwhile', () => {
    const { world, game, notices } = wideWorld({
      nomads: true,
      players: [{ at: [20, 12] }, { at: [30, 12] }],
    });
    world.command({ type: 'settle', node: world.node([20, 12]) });
    world.command({ type: 'settle', node: world.node([27, 12]) }, 1);
    world.run(minutes(1));
    expect(game.state.players.map(isNomad)).toEqual([false, true]);
    expect(notices.at(-1)?.kind).toBe('noWay');
    expect(execute(game, 1, { type: 'settle', node: world.node([30, 12]) })).toBe(
      'that is too close to a border',
    );
  });
});

test('a nomad’s scouts start beside the wagon, each on a node of its own', () => {
  const { game } = wideWorld({ nomads: true });
  const [wagon, ...scouts] = game.state.players[0].rovers.map(({ node }) => node);
  expect(new Set(scouts).size).toBe(game.settings.scouting.NOMAD_SCOUTS);
  for (const scout of scouts) expect(game.lattice.distance(wagon, scout)).toBe(1);
});

test('random orders keep the books right, and a reopened game plays on the same', () => {
  const types = ['trainScout', 'sendScout', 'explore', 'recallScout', 'moveWagon', 'settle'];
  const order = fc.record({
    type: fc.constantFrom(...types),
    player: fc.nat(1),
    scout: fc.integer({ min: 1, max: 5 }),
    node: fc.nat(64 * 32 - 1),
    wait: fc.nat(30),
  });
  fc.assert(
    fc.property(fc.nat(), fc.array(order, { minLength: 15, maxLength: 25 }), (seed, orders) => {
      const { world, game } = wideWorld({
        seed,
        nomads: true,
        players: [{ at: [10, 12] }, { at: [50, 18] }],
        shape: (map) => {
          paint(map, 'water', (x, y) => x > 26 && x < 34 && y > 8);
          for (let node = 200; node < 1900; node += 97) map.objects[node] = objectIndex('hut');
        },
      });
      world.command({ type: 'settle', node: world.node([10, 12]) });
      for (const { player, wait, ...command } of orders) {
        const node = command.type === 'trainScout' ? game.state.players[player].start : command.node;
        execute(game, player, { ...command, node });
        runUntil(game, game.state.time + seconds(wait));
      }
      const reopened = openGame(game.rules, structuredClone(game.state));
      world.run(minutes(2));
      runUntil(reopened, game.state.time);
      expect(JSON.stringify(reopened.state.players)).toBe(JSON.stringify(game.state.players));
    }),
    { seed: 1, numRuns: 12 },
  );
});
