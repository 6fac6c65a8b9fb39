import { expect, test } from 'vitest';
import { latticeOf } from '../../engine/map/lattice';
import { createMap } from '../../engine/map/map-data';
import { CameraRig } from './camera-rig';
import { stepCursor } from './cursor-step';
import { pointOf } from './surface';

const map = createMap({ width: 16, height: 16, wrapX: true, wrapY: false }, 0);
const lattice = latticeOf(map);

test.each([0, 1.5, 3.2, -1.4, 7.9])(
  'the arrows lead to a neighbour in their direction on screen, at a yaw of %d',
  (yaw) => {
    const node = lattice.nodeAt(8, 8);
    const rig = new CameraRig(() => {});
    rig.relief = map;
    rig.set({ ...pointOf(map, node), yaw });
    const after = (key) => rig.locate(map, pointOf(map, stepCursor(lattice, node, key, yaw)));
    expect(after('ArrowUp').y).toBeLessThan(after('ArrowDown').y);
    expect(after('ArrowLeft').x).toBeLessThan(after('ArrowRight').x);
    expect(lattice.distance(node, stepCursor(lattice, node, 'ArrowUp', yaw))).toBe(1);
  },
);

test('it crosses a seam and stops at an edge', () => {
  expect([stepCursor(lattice, 0, 'ArrowLeft', 0), stepCursor(lattice, 0, 'ArrowUp', 0)]).toEqual([15, 0]);
});
