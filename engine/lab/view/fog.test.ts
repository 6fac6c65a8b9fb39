import { expect, test } from 'vitest';
import { NONE } from '../../map/lattice';
import type { MapData } from '../../map/map-data';
import { destroyBuilding } from '../../sim/economy/demolition';
import { setObject } from '../../sim/economy/objects';
import { objectIndex, trainScout } from '../../sim/testing/scouting';
import { TinyWorld } from '../../sim/testing/tiny-world';
import { Scene } from './scene';
import { Sight } from './scene-types';
import { Watcher } from './watcher';

function setUp() {
  const maps: MapData[] = [];
  const world = new TinyWorld({
    size: [72, 30],
    players: [{ at: [14, 14] }, { at: [56, 14] }],
    shape: (map) => maps.push(map),
  });
  const watch = (viewer: number | null) => {
    const [scene, watcher] = [new Scene(maps[0]), new Watcher(world.game, maps[0])];
    watcher.viewer = viewer;
    const look = () => {
      scene.apply(watcher.frame());
      return scene;
    };
    return { watcher, look };
  };
  const scout = trainScout(world);
  const walkTo = (x: number) => {
    world.command({ type: 'sendScout', scout: scout.number, node: world.node([x, 16]) });
    world.runUntil(() => scout.order === 'wait');
  };
  return { world, watch, walkTo };
}

const foreign = ({ buildings, flags, roads, units }: Scene) =>
  [buildings, flags, roads, units].map(
    (views) => [...views.values()].filter(({ owner }) => owner === 1).length,
  );

test('a player is sent what it sees, and keeps what it last saw', () => {
  const { world, watch, walkTo } = setUp();
  const hut = world.connect(world.place('vale_woodcutter_hut', [52, 16], 1));
  const { look } = watch(0);
  expect([look().sight[hut.node], look().owners[hut.node]]).toEqual([Sight.unexplored, NONE]);
  expect(foreign(look())).toEqual([0, 0, 0, 0]);

  walkTo(54);
  expect(look().sight[hut.node]).toBe(Sight.visible);
  expect(foreign(look())).toEqual([2, 2, 1, 1]);

  walkTo(30);
  destroyBuilding(world.game, hut);
  setObject(world.game, hut.node, objectIndex('bush'));
  // A watcher who comes only now, as after loading a save, knows the same.
  for (const scene of [look(), watch(0).look()]) {
    expect([scene.sight[hut.node], scene.owners[hut.node], scene.map.objects[hut.node]]).toEqual([
      Sight.remembered,
      1,
      NONE,
    ]);
    expect(foreign(scene)).toEqual([2, 0, 0, 0]);
  }

  walkTo(54);
  expect([foreign(look())[0], look().map.objects[hut.node]]).toEqual([1, objectIndex('bush')]);
});

test('changing the viewer gives the scene that a new watcher would', () => {
  const { watch, walkTo } = setUp();
  walkTo(54);
  walkTo(30);
  const { watcher, look } = watch(null);
  for (const viewer of [null, 0, 1, null]) {
    watcher.viewer = viewer;
    expect(look()).toEqual(watch(viewer).look());
  }
});
