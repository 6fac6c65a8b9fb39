import { expect, test } from 'vitest';
import { isFinished } from '../game';
import { shippedContent } from '../testing/test-content';
import { TinyWorld } from '../testing/tiny-world';
import { minutes } from '../time';
import { productivity } from './productivity';

const objectIndex = (tag: string) => shippedContent.objects.findIndex(({ tags }) => tags.includes(tag));

test('a site gets its wares by road, and is built from exactly its cost', () => {
  const world = new TinyWorld();
  const [boards, stone] = [world.stock('boards'), world.stock('stone')];
  const site = world.build('vale_mill', [16, 14]);
  world.runUntil(() => isFinished(site));
  expect([boards - world.stock('boards'), stone - world.stock('stone')]).toEqual([2, 2]);
  expect(world.game.state.players[0].handovers).toBe(4);
});

test('on bare ground, a forester, a woodcutter and a sawmill make boards', () => {
  const world = new TinyWorld();
  world.setStock({ wood: 0 });
  const woodcutter = world.build('vale_woodcutter_hut', [16, 9]);
  world.build('vale_sawmill', [16, 14]);
  world.runUntil(() => woodcutter.idle === 'nothingInReach');
  world.build('vale_forester_hut', [13, 7]);
  world.runUntil(() => world.made('boards') >= 5, minutes(20));
  expect(world.made('wood')).toBeGreaterThanOrEqual(5);
  expect(productivity(world.game, woodcutter)).toBeGreaterThan(30);
});

test('a quarry takes a rock down to nothing, and then says why it is idle', () => {
  const rock = shippedContent.objects.findIndex(({ id }) => id === 'rocks_3');
  const world = new TinyWorld({ shape: (map, node) => (map.objects[node([19, 12])] = rock) });
  const quarry = world.build('vale_quarry', [16, 14]);
  world.runUntil(() => quarry.idle === 'nothingInReach');
  expect(world.made('stone')).toBe(3);
  expect(world.game.state.objects[world.node([19, 12])]).toBe(-1);
});

test('a worker is a settler and a tool, and a post stays open without the tool', () => {
  const world = new TinyWorld({
    shape: (map, node) => (map.objects[node([19, 12])] = objectIndex('timber')),
  });
  world.setStock({ axe: 0 });
  const hut = world.build('vale_woodcutter_hut', [16, 14]);
  world.run(minutes(3));
  expect(hut.idle).toBe('noWorker');
  expect(world.game.state.players[0].lacking[world.good('axe')]).toBe(1);
  world.setStock({ axe: 1 });
  world.runUntil(() => world.made('wood') === 1);
  expect([world.stock('axe'), world.made('vale_woodcutter')]).toEqual([0, 1]);
});

test('an outpost claims land only once a soldier is in it', () => {
  const world = new TinyWorld();
  const [player] = world.game.state.players;
  const before = player.land;
  world.setStock({ vale_recruit: 0 });
  const post = world.build('vale_guardhouse', [18, 14]);
  world.runUntil(() => isFinished(post));
  world.run(minutes(1));
  expect(player.land).toBe(before);
  world.setStock({ vale_recruit: 1 });
  world.runUntil(() => player.land > before);
  world.command({ type: 'demolish', node: post.node });
  expect(player.land).toBe(before);
  world.runUntil(() => world.stock('vale_recruit') === 1);
});

test('many sites at once leave the last hammers for a smith', () => {
  const world = new TinyWorld();
  world.setStock({ vale_builder: 1, hammer: 3 });
  const spots = [
    [16, 14],
    [16, 9],
    [8, 14],
    [12, 7],
    [8, 9],
  ] as const;
  const sites = spots.map((spot) => world.build('vale_cottage', spot));
  world.runUntil(() => sites.every(isFinished));
  expect([world.stock('hammer'), world.made('vale_builder')]).toEqual([2, 1]);
});
