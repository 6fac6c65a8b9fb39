import { expect, test } from 'vitest';
import { TinyWorld } from '../testing/tiny-world';
import { seconds } from '../time';
import { dispatchNext } from './outbox';
import { release, type Warehouse } from './warehouses';

test('a ware that nobody wants goes back into stock, however long the queues are', () => {
  const world = new TinyWorld();
  const store = world.place('vale_storehouse', [16, 16]) as Warehouse;
  world.setStock({ stone: 1 }, store);
  world.run(seconds(1));
  release(world.game, store, world.good('stone'), null);
  world.game.waiting.fill(8);
  dispatchNext(world.game, store);
  expect([store.outbox, world.stock('stone', store)]).toEqual([[], 1]);
});
