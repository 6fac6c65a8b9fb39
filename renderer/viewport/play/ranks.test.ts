import { expect, test } from 'vitest';
import type { UnitView } from '../../../engine/lab/view/scene-types';
import { type Placed, spreadOut } from './ranks';

const fighter = (id: number, x: number, walking = false): Placed => ({
  unit: { id, owner: id % 2, action: walking ? 'walk' : 'fight' } as UnitView,
  stance: { x, y: 0, z: 5, node: x, heading: 0, walking, covered: 0 },
});

function narrowestGap(crowd: Placed[]) {
  const spots = crowd.map(({ stance }) => stance);
  return Math.min(
    ...spots.flatMap((one, at) => spots.slice(at + 1).map(({ x, z }) => Math.hypot(one.x - x, one.z - z))),
  );
}

test('fighters on one node stand apart, and the two sides face each other', () => {
  const crowd = Array.from({ length: 9 }, (_, id) => fighter(id, 5));
  spreadOut(crowd);
  expect(narrowestGap(crowd)).toBeGreaterThan(0.4);
  for (const { unit, stance } of crowd) {
    expect(Math.sign(5 - stance.z)).toBe(Math.sign(Math.cos(stance.heading)));
    expect(stance.heading).toBe(unit.owner * Math.PI);
  }
});

test('so do the ranks of neighbouring nodes, and those who walk in among them', () => {
  const crowd = Array.from({ length: 16 }, (_, id) => fighter(id, id < 6 ? 5 : 6, id >= 12));
  spreadOut(crowd);
  expect(narrowestGap(crowd)).toBeGreaterThan(0.35);
});

test('who has room stays put', () => {
  const crowd = [fighter(0, 5), fighter(1, 6)];
  spreadOut(crowd);
  expect(crowd).toEqual([fighter(0, 5), fighter(1, 6)]);
});
