import { expect, test, vi } from 'vitest';
import { EAST, NONE, WEST } from '../../map/lattice';
import { runUntil } from '../clock';
import { all } from '../store';
import { HOME, roadContent, RoadWorld } from '../testing/road-world';
import type { Spot, WorldOptions } from '../testing/tiny-world';
import { minutes, seconds } from '../time';
import { signsOf } from './calls';
import { sweepFields } from './influence-fields';
import { wayOf } from './notes';

const ROW = [8, 10, 12, 14, 16, 18, 20].map((x): Spot => [x, 9]);

/** Seven flags from the headquarters on, with a building in the middle that calls for gold. */
function row(options: WorldOptions) {
  const world = new RoadWorld(options);
  const eater = world.buildingAt('eater', ROW[3]);
  const roads = world.lay(HOME, ...ROW.slice(1));
  const flags = ROW.map((spot) => world.flag(spot));
  const gold = world.good('gold');
  return {
    world,
    roads,
    flags,
    gold,
    field: () => flags.map((flag) => signsOf(flag)[gold]),
    ways: () => flags.map((flag) => wayOf(world.game, flag, gold)),
    setPaused: (paused: boolean) => world.command({ type: 'pause', node: eater.node, paused }),
  };
}

test('with unit costs, the field 3 2 1 0 1 2 3 stays as it is', () => {
  const { world, roads, field } = row({ router: 'influence' });
  for (const road of roads) road.ticks0 = road.ticks1 = seconds(1);
  runUntil(world.game, seconds(20));
  expect(field()).toEqual([3, 2, 1, 0, 1, 2, 3]);
  world.game.router.roadsChanged?.(world.game, world.game.state.players[0]);
  sweepFields(world.game);
  expect(field()).toEqual([3, 2, 1, 0, 1, 2, 3]);
});

test('a value rises at once and falls by a tenth', () => {
  const { world, flags, gold, field } = row({ router: 'influence' });
  world.run(seconds(20));
  signsOf(flags[0])[gold] = 100;
  signsOf(flags[6])[gold] = 5;
  world.game.router.roadsChanged?.(world.game, world.game.state.players[0]);
  sweepFields(world.game);
  expect(field()).toEqual([90, 4, 2, 0, 2, 4, 6]);
});

test('a field rises to the cap beyond a cut and without demand, and heals', () => {
  const { world, roads, field, setPaused } = row({ router: 'influence' });
  world.run(seconds(20));
  world.cut(roads[4]);
  world.run(seconds(20));
  expect(field()).toEqual([6, 4, 2, 0, 2, 250, 250]);
  world.lay(ROW[4], ROW[5]);
  world.run(seconds(20));
  expect(field()).toEqual([6, 4, 2, 0, 2, 4, 6]);
  setPaused(true);
  world.run(seconds(20));
  expect(new Set(field())).toEqual(new Set([250]));
});

test('under influence no way is searched for a ware, to a consumer or to storage', () => {
  const { world, setPaused } = row({ router: 'influence' });
  world.buildingAt('spring', ROW[6]);
  world.run(minutes(1));
  const nextHop = vi.spyOn(world.game.graphs[0], 'nextHop');
  world.runUntil(() => world.used('gold') === 6);
  setPaused(true);
  world.runUntil(() => world.stock('gold') === 3);
  expect(nextHop).not.toHaveBeenCalled();
});

test('notes travel with the carriers, and are withdrawn the same way', () => {
  const { world, ways, setPaused } = row({ router: 'messenger' });
  setPaused(true);
  world.run(minutes(1));
  setPaused(false);
  world.run(seconds(5));
  expect(ways().toSpliced(3, 1)).toEqual([NONE, NONE, EAST, WEST, NONE, NONE]);
  world.run(seconds(10));
  expect(ways().toSpliced(3, 1)).toEqual([EAST, EAST, EAST, WEST, WEST, WEST]);
  setPaused(true);
  world.run(seconds(15));
  expect(new Set(ways())).toEqual(new Set([NONE]));
});

test('a note that is not renewed fades', () => {
  const { world, ways } = row({
    router: 'messenger',
    content: roadContent({ NOTE_SECONDS: 600, NOTE_LIFE_SECONDS: 60 }),
  });
  world.run(seconds(45));
  expect(ways()[0]).toBe(EAST);
  world.run(seconds(20));
  expect(ways()[0]).toBe(NONE);
});

test('carrying notes does not get a road paved', () => {
  const { world, roads } = row({ router: 'messenger', content: roadContent({ NOTE_SECONDS: 1 }) });
  world.run(minutes(11));
  expect(roads.map(({ load }) => load)).toEqual([0, 0, 0, 0, 0, 0]);
});

test('the table router writes nothing on flags, and has no chores', () => {
  const { world } = row({ router: 'table' });
  world.setStock({ gold: 5 });
  world.runUntil(() => world.used('gold') === 5);
  expect(all(world.game.state.flags).filter(({ signs }) => signs)).toEqual([]);
  expect(world.game.state.players[0].routing).toBeNull();
});
