import { expect, test } from 'vitest';
import { latticeOf } from '../../map/lattice';
import { shippedContent } from '../../sim/testing/test-content';
import { Landscape } from '../testing/test-match';
import { WatchedAi } from '../testing/watched-ai';

const rich = () => new Landscape(shippedContent, [64, 64]).richStart([32, 30]);
const demolitions = (ai) =>
  ai.decisions.map(({ summary }) => summary).filter((summary) => summary.startsWith('tears down'));
const isManned = (ai, type) => (ai.buildings(type).at(0)?.crew[0] ?? -1) >= 0;

test('a tool maker that waits for its own tool gets the worker of another workshop', async () => {
  const ai = await WatchedAi.on(rich(), [{ orders: { switchOff: ['ManageEconomy', 'Expand'] } }]);
  ai.steer({ request: [{ building: 'vale_armory' }] });
  ai.playUntil(() => isManned(ai, 'vale_armory'), 10).setStock({ hammer: 0 });
  ai.steer({ request: [{ building: 'vale_metalworks' }] });
  ai.playUntil(() => isManned(ai, 'vale_metalworks'), 20);
  expect(ai.buildings('vale_armory')).toEqual([]);
});

test('where a chain has no room, planting stops once there is a glut of wood', async () => {
  const land = rich();
  // A step of 3 two nodes away leaves room for small buildings only.
  land.map.heights.forEach((_, node, heights) => (heights[node] = 10 + [0, 0, 3, 3][(node % 64) % 4]));
  const ai = await WatchedAi.on(land, [{ orders: { request: [{ building: 'vale_forester_hut' }] } }]);
  ai.play(8);
  expect(ai.buildings('vale_forester_hut')).not.toEqual([]);
  expect(demolitions(ai).join()).not.toContain('to clear land');

  ai.setStock({ wood: 200 });
  expect(demolitions(ai.play(4))).toContain("tears down a forester's hut to clear land for a sawmill");
});

test('with full houses and no settler left, it gives up a building that only adds to a glut', async () => {
  const ai = await WatchedAi.on(rich(), [{ orders: { switchOff: ['ManageEconomy', 'Expand'] } }]);
  ai.steer({ request: [{ building: 'vale_well' }] });
  ai.playUntil(() => isManned(ai, 'vale_well'), 10);
  ai.setStock({ water: 200, vale_fisher: 500, vale_settler: 0 });
  ai.steer({ request: [{ building: 'vale_sawmill' }] });
  expect(demolitions(ai.play(3))).toEqual([]);
  expect(demolitions(ai.play(4))).toEqual(['tears down a well to free the carriers on its road']);
});

/** Only the ground just around the start is level enough for workshops. */
async function cramped(stock) {
  const land = rich();
  const level = new Set(latticeOf(land.map).disc(land.node([32, 30]), 4));
  land.map.heights.forEach((_, node, heights) => {
    heights[node] = 10 + (level.has(node) ? 0 : [0, 0, 3, 3][(node % 64) % 4]);
  });
  const ai = await WatchedAi.on(land, [{ tribe: 'highhold', orders: { switchOff: ['Expand'] } }]);
  ai.setStock({ boards: 300, high_ashlar: 300, high_brick: 100, ...stock });
  return ai;
}

test('the only maker of what miners eat gets a plot like any other workshop', async () => {
  const ai = await cramped({ bread: 100, fish: 100, high_ration: 0 });
  ai.steer({ request: Array(4).fill({ building: 'high_sawmill' }) });
  ai.playUntil(() => ai.report.produced.high_ration > 0, 60);
  expect(demolitions(ai).join()).toContain('to make room for a kitchen');
});

test('with too few plots for a chain, its workshops take turns', async () => {
  const ai = await cramped({ steel: 100, coal: 100, high_grapes: 100, high_ration: 100, high_footman: 0 });
  ai.playUntil(() => ai.report.trained.high_footman > 0, 90);
  expect(demolitions(ai).join()).toContain('to make room for a muster hall');
  expect(demolitions(ai).join()).not.toContain('to make room for a brickworks');
});
