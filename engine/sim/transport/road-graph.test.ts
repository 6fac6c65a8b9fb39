import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NONE } from '../../map/lattice';
import { RoadGraph, UNREACHABLE } from './road-graph';

interface Link {
  flags: number[];
  directions: number[];
  cost: number;
}

/** By relaxing every road until nothing improves. */
function trueDistances(flags: number[], links: Link[], to: number) {
  const distances = new Map(flags.map((flag) => [flag, flag === to ? 0 : UNREACHABLE]));
  const at = (flag: number) => distances.get(flag) ?? NaN;
  for (let improved = true; improved;) {
    improved = false;
    for (const { flags: ends, cost } of links) {
      const [near, far] = ends.toSorted((a, b) => at(a) - at(b));
      if (at(near) + cost >= at(far)) continue;
      distances.set(far, at(near) + cost);
      improved = true;
    }
  }
  return flags.map(at);
}

test('after any changes, the graph answers like a rebuilt one, and with true distances', () => {
  const number = fc.noBias(fc.nat(999));
  const change = fc.tuple(
    fc.constantFrom('flag', 'flag', 'flag', 'road', 'road', 'road', 'cost', 'cut', 'split', 'remove', 'ask'),
    number,
    number,
    fc.integer({ min: 1, max: 6 }),
  );
  fc.assert(
    fc.property(fc.array(change, { maxLength: 500, size: 'max' }), (changes) => {
      const graph = new RoadGraph();
      let flags: number[] = [];
      let links: Link[] = [];
      const addFlag = () => {
        let id = 0;
        while (flags.includes(id)) id++;
        flags.push(id);
        graph.addFlag(id);
        return id;
      };
      const freeDirection = (flag: number) =>
        [0, 1, 2, 3, 4, 5].findIndex(
          (way) =>
            !links.some((link) => link.flags.some((end, at) => end === flag && link.directions[at] === way)),
        );
      const set = (link: Link) => {
        links = [...links.filter((other) => other !== link), link];
        graph.setRoad(link.flags, link.directions, link.cost);
      };
      const cut = (link: Link) => {
        links = links.filter((other) => other !== link);
        graph.removeRoad(link.flags, link.directions);
      };
      const compare = (to: number) => {
        const rebuilt = new RoadGraph();
        for (const flag of flags.toReversed()) rebuilt.addFlag(flag);
        for (const link of links) rebuilt.setRoad(link.flags, link.directions, link.cost);
        expect(flags.map((from) => graph.distance(from, to))).toEqual(trueDistances(flags, links, to));
        expect(flags.map((from) => graph.nextHop(from, to))).toEqual(
          flags.map((from) => rebuilt.nextHop(from, to)),
        );
      };

      for (const [kind, first, second, cost] of changes) {
        const [a, b] = [first, second].map((index) => flags[index % flags.length]);
        const link = links.at(first % links.length);
        if (kind === 'flag' || flags.length === 0) addFlag();
        else if (kind === 'ask') compare(a);
        else if (kind === 'road') {
          const directions = [a, b].map(freeDirection);
          if (a !== b && !directions.includes(NONE)) set({ flags: [a, b], directions, cost });
        } else if (kind === 'remove') {
          links.filter((other) => other.flags.includes(a)).forEach(cut);
          flags = flags.filter((flag) => flag !== a);
          graph.removeFlag(a);
        } else if (link && kind === 'cost') set(Object.assign(link, { cost }));
        else if (link && kind === 'cut') cut(link);
        else if (link) {
          const middle = addFlag();
          for (const end of [0, 1])
            set({
              flags: [link.flags[end], middle],
              directions: [link.directions[end], end],
              cost: Math.ceil(link.cost / 2),
            });
          cut(link);
        }
      }
      flags.slice(0, 10).forEach(compare);
    }),
    { seed: 1, numRuns: 40 },
  );
});
