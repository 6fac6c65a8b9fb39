import { expect, test } from 'vitest';
import { ringAround } from '../../../engine/ai/ring';
import { latticeOf } from '../../../engine/map/lattice';
import { paintDrawing, type Painting, paintSearchMap, paintTraffic } from './paintings';

const lattice = latticeOf({ width: 32, height: 32, wrapX: false, wrapY: false });
const middle = lattice.nodeAt(16, 16);

/** What the legend says of a node. */
const reading = ({ cells, legend }: Painting, node: number) =>
  legend.find(({ color }) => color === cells.get(node)?.color)?.label;

test('a ring repeats its labels in the order in which the AI walks it', () => {
  const rings = [{ centre: middle, radius: 3, labels: ['Gap', 'Tower', 'Wall', 'Wall'] }];
  const painting = paintDrawing(lattice, { title: 'Ring', rings });
  const labels = ringAround(lattice, middle, 3).map(({ node }) => reading(painting, node));
  expect(labels.slice(0, 6)).toEqual(['Gap', 'Tower', 'Wall', 'Wall', 'Gap', 'Tower']);
});

test('a scout, its target and its claim lie over the search map', () => {
  const nodes = lattice.disc(middle, 6);
  const scouts = [{ number: 2, node: 0, target: middle, claimRadius: 2 }];
  const field = { nodes, values: nodes.map(() => 110), homeValue: 128, hutValue: 150, scouts };
  const painting = paintSearchMap(lattice, field);
  expect([0, middle, middle + 2, middle + 3].map((node) => reading(painting, node))).toEqual([
    'Scout',
    'Its target',
    'Its claim',
    '108 or more',
  ]);
});

test('where roads meet, the busier one shows, unless wares wait there', () => {
  const road = (path: number[], load: number) => ({ path, load, waiting: 0, carriers: 1 });
  const painting = paintTraffic({
    roads: [road([0, 1, 2], 85), road([2, 3, 4], 10)],
    queues: [{ node: 4, wares: 8 }],
    flagCapacity: 8,
  });
  expect([2, 3, 4].map((node) => reading(painting, node))).toEqual(['80 to 94', 'Under 20', 'A full flag']);
});
