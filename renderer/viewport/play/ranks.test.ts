import { expect, test } from 'vitest';
import { Scene } from '../../../engine/lab/view/scene';
import { type BuildingView, Sight, type UnitView } from '../../../engine/lab/view/scene-types';
import { createMap } from '../../../engine/map/map-data';
import type { World } from '../world';
import { formRanks } from './ranks';
import { Ruins } from './ruins';

const NODE = 40;
const tower = (id: number, owner: number) => ({ id, owner, node: NODE, progress: 100 }) as BuildingView;

/** What is left when building 1 gives way to `heir`, at a tick. */
function aftermath(heir?: BuildingView, tick = 110, sight: number = Sight.visible) {
  const scene = new Scene(createMap({ width: 16, height: 16, wrapX: false, wrapY: false }, 0));
  scene.time = 100;
  scene.buildings.set(1, tower(1, 0));
  const ruins = new Ruins({ scene } as World);
  scene.buildings.delete(1);
  if (heir) scene.buildings.set(heir.id, heir);
  scene.sight[NODE] = sight;
  scene.time = tick;
  ruins.update({ changed: heir ? [heir.id] : [], removed: heir?.id === 1 ? [] : [1] });
  return ruins.byNode.get(NODE);
}

test('a building that falls in sight leaves a ruin, and a captured one smokes', () => {
  expect(aftermath()).toMatchObject({ isCaptured: false, tick: 110 });
  expect(aftermath(tower(1, 1))).toMatchObject({ isCaptured: true });
  expect(aftermath(tower(2, 1))).toMatchObject({ isCaptured: true });
});

test('an upgrade, fog and a jump in time leave nothing', () => {
  expect(aftermath(tower(2, 0))).toBeUndefined();
  expect(aftermath(undefined, 110, Sight.unexplored)).toBeUndefined();
  expect(aftermath(undefined, 90)).toBeUndefined();
  expect(aftermath(undefined, 100_000)).toBeUndefined();
});

test('fighters on one node stand apart, and the two sides face each other', () => {
  const crowd = Array.from({ length: 9 }, (_, id) => ({
    unit: { id, owner: id % 2, action: 'fight' } as UnitView,
    stance: { x: 5, y: 0, z: 5, node: NODE, heading: 0, walking: false, covered: 0 },
  }));
  formRanks(crowd);
  for (const [at, { unit, stance }] of crowd.entries()) {
    for (const other of crowd.slice(at + 1))
      expect(Math.hypot(stance.x - other.stance.x, stance.z - other.stance.z)).toBeGreaterThan(0.3);
    expect(Math.sign(5 - stance.z)).toBe(Math.sign(Math.cos(stance.heading)));
    expect(stance.heading).toBe(unit.owner * Math.PI);
  }
});
