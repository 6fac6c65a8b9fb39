import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { SHAPES } from '../../../engine/mod/schema/art';
import { meshOfParts } from './library';

const sizeOf = (parts) => meshOfParts(parts).bounds.getSize(new Vector3()).toArray();
const close = (...values) => values.map((value) => expect.closeTo(value));

test.each(SHAPES)('a %s and its mirror image face outwards', (shape) => {
  const { facets } = meshOfParts([{ shape, at: [3, 0, 0], mirror: 'x' }]);
  expect(facets.length).toBeGreaterThan(10);
  for (const { triangle } of facets) {
    const middle = triangle.getMidpoint(new Vector3());
    const outwards = middle.clone().sub(new Vector3(3 * Math.sign(middle.x), 0.3, 0));
    expect(triangle.getNormal(new Vector3()).dot(outwards)).toBeGreaterThan(0);
  }
});

test('a group turns and scales what it holds', () => {
  const beam = { shape: 'box', size: [4, 1, 2] };
  expect(sizeOf([{ parts: [beam], turn: [0, 90, 0], scale: 0.5 }])).toEqual(close(1, 0.5, 2));
});

test("repeats step along, or turn around their holder's origin", () => {
  expect(sizeOf([{ shape: 'box', repeat: { count: 3, step: [2, 0, 0] } }])).toEqual(close(5, 1, 1));
  expect(sizeOf([{ shape: 'box', at: [2, 0, 0], repeat: { count: 4, turn: [0, 90, 0] } }])).toEqual(
    close(5, 1, 5),
  );
});

test('a mirrored limb is the other limb, with its own pivot', () => {
  const { facets } = meshOfParts([
    { at: [1, 2, 0], limb: 'leftArm', mirror: 'x', parts: [{ shape: 'box' }] },
  ]);
  const joints = [...new Set(facets.map(({ joint }) => joint))];
  expect(joints.map(({ kind, pivot }) => [kind, pivot.x])).toEqual([
    ['leftArm', 1],
    ['rightArm', -1],
  ]);
});

test('repeated puffs of smoke follow each other, and take no room', () => {
  const smoke = { shape: 'ball', at: [0, 5, 0], motion: { kind: 'smoke' }, repeat: { count: 4 } };
  const { facets, bounds } = meshOfParts([{ shape: 'box' }, smoke]);
  expect(new Set(facets.flatMap(({ joint }) => joint?.phase ?? []))).toEqual(new Set([0, 0.25, 0.5, 0.75]));
  expect(bounds.max.y).toBe(1);
});
