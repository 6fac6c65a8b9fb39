import fc from 'fast-check';
import { expect, test } from 'vitest';
import { groundOf } from '../map/build-space';
import { NONE } from '../map/lattice';
import { createMap } from '../map/map-data';
import { Search } from './search';
import { shippedContent } from './testing/test-content';

test('a route is as short as the widest search finds, and is missing only if that finds none', () => {
  const node = fc.nat(20 * 16 - 1);
  const found = new Set<boolean>();
  const scene = fc.record({
    wraps: fc.boolean(),
    barred: fc.array(node, { maxLength: 250, size: 'max' }),
    start: node,
    goal: node,
    reach: fc.nat(30),
  });
  fc.assert(
    fc.property(scene, ({ wraps, barred, start, goal, reach }) => {
      const ground = groundOf(
        createMap({ width: 20, height: 16, wrapX: wraps, wrapY: wraps }, 0),
        shippedContent,
      );
      const search = new Search(ground);
      const passes = (at: number) => !barred.includes(at);
      const shortest =
        search.find(start, reach, (at) => at === goal, passes) === NONE
          ? undefined
          : search.pathTo(goal).length;
      const route = search.route(start, goal, reach, passes);
      expect(route?.length).toBe(shortest);
      found.add(route !== null);
      if (!route) return;
      expect([route[0], route.at(-1)]).toEqual([start, goal]);
      expect(route.slice(1, -1).every(passes)).toBe(true);
      expect(route.slice(1).map((at, step) => ground.lattice.direction(route[step], at))).not.toContain(NONE);
    }),
    { seed: 1, numRuns: 400 },
  );
  expect(found.size).toBe(2);
});
