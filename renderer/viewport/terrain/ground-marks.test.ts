import { expect, test } from 'vitest';
import { Sight } from '../../../engine/lab/view/scene-types';
import { EAST, Lattice, NONE, WEST } from '../../../engine/map/lattice';
import { borderMask, RoadLinks } from './ground-marks';

const lattice = new Lattice({ width: 16, height: 16, wrapX: true, wrapY: true });
const THROUGH = (1 << EAST) | (1 << WEST);

test('a road across the seam stays whole when it is split, and goes when it is removed', () => {
  const links = new RoadLinks(lattice);
  const masks = () => [14, 15, 0, 1, 2].map((node) => links.all.masks[node]);
  links.update([1], new Map([[1, { path: [14, 15, 0, 1, 2] }]]));
  const whole = [1 << EAST, THROUGH, THROUGH, THROUGH, 1 << WEST];
  expect(masks()).toEqual(whole);

  const halves = new Map([
    [2, { path: [14, 15, 0] }],
    [3, { path: [0, 1, 2] }],
  ]);
  links.update([2, 3, 1], halves);
  expect(masks()).toEqual(whole);

  expect(links.update([3], new Map())).toEqual([0, 1, 2]);
  expect(masks()).toEqual([1 << EAST, THROUGH, 1 << WEST, 0, 0]);
});

test('a border is one closed line through the outermost nodes', () => {
  const owners = new Int8Array(lattice.size).fill(NONE);
  for (const node of lattice.disc(0, 3)) owners[node] = 2;
  for (let node = 0; node < lattice.size; node++) {
    const lines = borderMask(
      lattice,
      { owners, sight: new Uint8Array(lattice.size).fill(Sight.visible) },
      node,
    )
      .toString(2)
      .replaceAll('0', '').length;
    expect(lines).toBe(lattice.distance(0, node) === 3 ? 2 : 0);
  }
});

test('no border is drawn where only the explored land ends', () => {
  const owners = new Int8Array(lattice.size).fill(NONE);
  const sight = new Uint8Array(lattice.size).fill(Sight.unexplored);
  const seen = lattice.disc(lattice.nodeAt(4, 4), 2);
  for (const node of seen) [owners[node], sight[node]] = [1, Sight.visible];
  expect(seen.filter((node) => borderMask(lattice, { owners, sight }, node))).toEqual([]);
});
