import fc from 'fast-check';
import { expect, test } from 'vitest';
import { groundOf } from '../../map/build-space';
import { neighboursOf } from '../../map/edit/geometry';
import { resourceFits } from '../../map/edit/placement';
import { startFault } from '../../map/edit/starts';
import { latticeOf, NONE } from '../../map/lattice';
import { MAX_STEP } from '../../map/map-data';
import { mapHash } from '../../map/testing/test-maps';
import { analyze } from '../analysis/analyze';
import { content, generated, indexOf } from '../testing/generated';
import { generateMap } from './generate';
import { SYMMETRIES, usualPlan } from './plan';

test('the same plan gives the same map, and another seed another', () => {
  const [first, again, other] = [1, 1, 2].map((seed) =>
    mapHash({ ...generated({ seed }).map, info: undefined! }),
  );
  expect(again).toBe(first);
  expect(other).not.toBe(first);
});

test('every kind, climate and symmetry gives legal ground and starts within 5%', () => {
  const ids = (entries: { id: string }[]) => fc.constantFrom(...entries.map(({ id }) => id));
  const plans = fc.record({
    width: fc.integer({ min: 96, max: 110 }),
    height: fc.integer({ min: 104, max: 120 }),
    players: fc.integer({ min: 1, max: 5 }),
    seed: fc.nat(),
    symmetry: fc.constantFrom(...SYMMETRIES),
    landform: ids(content.landforms),
    climate: ids(content.climates),
  });
  fc.assert(
    fc.property(fc.noBias(plans), (plan) => {
      const { map } = generated(plan);
      const ground = groundOf(map, content);
      const { lattice } = ground;
      const nodes = [...map.heights.keys()];
      const isCliff = (node: number) =>
        neighboursOf(lattice, node).some((next) => map.heights[next] - map.heights[node] > MAX_STEP);
      const isStray = (node: number) =>
        map.resources[node] !== NONE &&
        !resourceFits({ map, palette: content, lattice }, node, map.resources[node]);
      expect([nodes.filter(isCliff), nodes.filter(isStray)]).toEqual([[], []]);
      expect(map.starts.map((node, player) => startFault(ground, map.starts, player, node))).toEqual(
        Array(plan.players).fill(undefined),
      );
      const scores = analyze(map, content, content.profiles[0]).starts.map(({ score }) => score);
      expect(Math.min(...scores)).toBeGreaterThanOrEqual(0.95 * Math.max(...scores));
    }),
    { seed: 5, numRuns: 14, endOnFailure: true },
  );
}, 60_000);

test.each([
  ['mirror', (x: number, y: number) => [72 - x - (y & 1), y]],
  ['rotate', (x: number, y: number) => [72 - x - (y & 1), 72 - y]],
] as const)('with the symmetry %s, the land and the starts repeat', (symmetry, imageOf) => {
  const { map } = generated({ width: 73, height: 73, symmetry });
  const lattice = latticeOf(map);
  const image = (node: number) =>
    lattice.nodeAt(...(imageOf(lattice.x(node), lattice.y(node)) as [number, number]));
  const differing = [...map.heights.keys()].filter(
    (node) => image(node) !== NONE && map.heights[image(node)] !== map.heights[node],
  );
  expect(differing.length).toBeLessThan(lattice.size / 200);
  expect(image(map.starts[0])).toBe(map.starts[1]);
});

test('the shares of water, mountain and forest are those asked for', () => {
  const { map } = generated({
    width: 110,
    height: 110,
    landform: 'highlands',
    water: 20,
    mountain: 25,
    forest: 35,
  });
  const count = (matches: (terrain: number) => boolean) => map.terrains.filter(matches).length;
  const ofClass = (...classes: string[]) =>
    count((terrain) => classes.includes(content.terrains[terrain].class));
  const land = map.terrains.length - ofClass('water');
  expect(ofClass('water') / map.terrains.length).toBeCloseTo(0.2, 1);
  expect(ofClass('mineable', 'deadly') / land).toBeCloseTo(0.25, 1);
  expect(count((terrain) => terrain === indexOf('terrains', 'forest_floor')) / land).toBeCloseTo(0.35, 1);
});

test('islands get harbour sites, which join them only in games with ships', () => {
  const { map, analysis } = generated({ landform: 'islands', width: 96, height: 96, players: 3 });
  expect(map.harbours).toHaveLength(3);
  expect(analysis.problems.map(({ message }) => message)).toEqual([
    expect.stringContaining('Only ships join these players, and Waystead has none'),
  ]);
  for (const profile of content.profiles.slice(1))
    expect(analyze(map, content, profile).problems).toEqual([]);
});

test.each([
  [{ width: 32, height: 32, players: 8 }, /no room for 8 players\. Try \d+×\d+/],
  [{ mountain: 0, width: 56, height: 56 }, /no coal in reach.*more mountain/],
  [{ width: 5000 }, /"width" must be a whole number from 16 to 1024/],
  [{ climate: 'lunar' }, /no climate "lunar"\. Use temperate/],
])('%o is refused with the reason', (plan, reason) => {
  expect(() => generated(plan)).toThrow(reason);
});

test('a climate that names an unknown terrain is blamed where it is written', () => {
  const [climate] = content.climates;
  const climates = [{ ...climate, terrains: { ...climate.terrains, sea: 'soup' } }];
  expect(() => generateMap(usualPlan(content), { ...content, climates })).toThrow(
    /climates\.json:\d+: .*"soup"/,
  );
});
