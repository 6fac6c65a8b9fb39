import { expect, test } from 'vitest';
import { PATH_END } from '../../../engine/lab/view/scene-types';
import { NONE } from '../../../engine/map/lattice';
import { createMap } from '../../../engine/map/map-data';
import { HEIGHT_STEP, ROW_STEP } from '../surface';
import { stanceOf } from './walk';

const map = createMap({ width: 16, height: 16, wrapX: true, wrapY: true }, 0);
map.heights[0] = 14;
const EASTWARDS = Math.PI / 2;

const walker = (path, rest = {}) => ({
  path,
  from: 0,
  to: PATH_END,
  departs: 100,
  arrives: 120,
  facing: NONE,
  ...rest,
});

test('a walker crosses the east seam in one step, on the ground', () => {
  const unit = walker([15, 0, 1]);
  expect(stanceOf(map, unit, 105)).toMatchObject({
    x: 15.5,
    y: expect.closeTo(12 * HEIGHT_STEP),
    heading: EASTWARDS,
  });
  expect(stanceOf(map, unit, 115)).toMatchObject({ x: 0.5, z: 0, walking: true });
});

test('a walker crosses both seams at the corner', () => {
  expect(stanceOf(map, walker([255, 0]), 110)).toMatchObject({
    x: 15.75,
    z: expect.closeTo(15.5 * ROW_STEP),
    heading: expect.closeTo(Math.PI / 6),
  });
});

test('a walker stands at its ends before it leaves and after it arrives', () => {
  const unit = walker([1, 2, 3], { from: PATH_END / 2 });
  expect(stanceOf(map, unit, 50)).toMatchObject({ x: 2, walking: false });
  expect(stanceOf(map, unit, 500)).toMatchObject({ x: 3, node: 3, walking: false });
});

test('going back along a path, it faces the other way', () => {
  const { x, heading } = stanceOf(map, walker([1, 2, 3], { from: PATH_END, to: 0 }), 105);
  expect([x, Math.sin(heading)]).toEqual([2.5, -1]);
});

test('standing on one node, it turns to what it faces across the seam', () => {
  const unit = walker([0], { arrives: 100, facing: 15 });
  expect(stanceOf(map, unit, 100)).toMatchObject({ x: 0, z: 0, heading: -EASTWARDS, walking: false });
});
