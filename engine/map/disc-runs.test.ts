import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Lattice } from './lattice';
import { discRuns } from './disc-runs';

test('runs hold the nodes of a disc once each, also at edges and seams', () => {
  const side = fc.integer({ min: 8, max: 14 }).map((half) => half * 2);
  const shape = fc.record({
    width: fc.integer({ min: 16, max: 27 }),
    height: side,
    wrapX: fc.boolean(),
    wrapY: fc.boolean(),
  });
  fc.assert(
    fc.property(shape, fc.nat(), fc.nat(12), (map, at, radius) => {
      const lattice = new Lattice(map);
      const runs = discRuns(lattice, at % lattice.size, radius);
      const nodes = [];
      for (let run = 0; run < runs.length; run += 2)
        for (let node = runs[run]; node < runs[run + 1]; node++) nodes.push(node);
      expect(nodes.sort()).toEqual(lattice.disc(at % lattice.size, radius).sort());
    }),
    { seed: 1, numRuns: 500 },
  );
});
