import { expect, test } from 'vitest';
import { buildingsOf } from '../../ai/survey';
import { headCount } from '../../sim/economy/population';
import { Battlefield, recruits } from '../../sim/testing/battlefield';
import { shippedContent } from '../../sim/testing/test-content';
import { TinyWorld } from '../../sim/testing/tiny-world';
import { minutes } from '../../sim/time';
import { Landscape, matchOn } from '../testing/test-match';
import { inspectPlace } from './place';
import { inspectEconomy } from './realm';
import { statusOf } from './status';

test('an idle building says why, and is stuck if that will not mend by itself', () => {
  const world = new TinyWorld();
  const words = () =>
    buildingsOf(world.game, world.game.state.players[0])
      .map((building) => statusOf(world.game, building))
      .filter(({ tone }) => tone === 'stuck')
      .map(({ text }) => text);
  world.setStock({ saw: 0, grain: 0 });
  const quarry = world.place('vale_quarry', [16, 12]);
  expect(words()).toEqual(['No road joins it to a warehouse.']);

  world.connect(quarry);
  world.connect(world.place('vale_sawmill', [8, 14]));
  const mill = world.connect(world.place('vale_mill', [14, 16]));
  world.connect(world.place('vale_barracks', [10, 17]));
  world.setStock({ sword: 4, shield: 4 });
  world.command({ type: 'setSoldierShare', percent: 10 });
  world.run(minutes(3));
  expect(words()).toEqual([
    'It finds no rock within reach.',
    'It has no sawyer: no warehouse has the saw for one.',
    'Waiting for grain, and there is none in the land.',
    expect.stringContaining('share of soldiers'),
  ]);

  world.command({ type: 'pause', node: mill.node, paused: true });
  expect(statusOf(world.game, mill).text).toBe('Paused.');
});

test.each(shippedContent.tribes)('$name start with room for more soldiers', async ({ id }) => {
  const { game } = await matchOn(new Landscape().start([20, 20]), [{ tribe: id, ai: null }]);
  const [player] = game.state.players;
  const { people, soldiers } = headCount(game, player);
  expect(soldiers + 10).toBeLessThan((people * player.soldierShare) / 100);
});

test('a flag tells where its wares go, and a road who carries them', () => {
  const world = new TinyWorld();
  const site = world.build('vale_sawmill', [18, 12]);
  const at = (x: number) => inspectPlace(world.game, 0, world.node([x, 13])).occupier;
  world.runUntil(() => world.game.state.flags.items[world.headquarters().flag]!.wares.length > 1);
  expect(at(12)).toMatchObject({
    details: {
      wares: expect.arrayContaining([
        expect.objectContaining({ goal: { node: site.node, type: site.type } }),
      ]),
    },
  });
  expect(at(15)).toMatchObject({ kind: 'road', details: { steps: 6, paved: false, carriers: [{}] } });
});

test('a player learns nothing of the fog, and of an enemy only what an attack would meet', () => {
  const world = new Battlefield();
  world.outpost('vale_fortress', [20, 12], 0, recruits(4));
  const { node } = world.outpost('vale_guardhouse', [32, 12], 1, recruits(2));
  expect(inspectPlace(world.game, 0, node)).toMatchObject({
    occupier: { kind: 'building', details: null },
    prospect: { defenders: 2, soldiers: { length: 3 } },
  });
  const hidden = world.headquarters(1).node;
  expect(inspectPlace(world.game, 0, hidden)).toMatchObject({ owner: -1, occupier: { kind: 'unexplored' } });
  expect(inspectPlace(world.game, null, node).occupier).toMatchObject({
    details: { soldiers: { length: 2 } },
  });
});

test('the economy settings read back what was set', () => {
  const world = new TinyWorld();
  world.command({ type: 'setTransportOrder', wares: ['fish', 'wood'] });
  world.command({ type: 'setShare', ware: 'grain', building: 'vale_mill', share: 9 });
  world.command({ type: 'setTargetStock', good: 'axe', count: 7 });
  const { order, shares, targets } = inspectEconomy(world.game, 0);
  expect(order.slice(0, 2)).toEqual([world.good('fish'), world.good('wood')]);
  expect(shares.find(({ good }) => good === world.good('grain'))?.consumers).toContainEqual({
    type: world.game.rules.buildingIndex.get('vale_mill'),
    share: 9,
  });
  expect(targets).toContainEqual({ good: world.good('axe'), count: 7 });
});
