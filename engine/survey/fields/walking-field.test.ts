import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Lattice, NONE } from '../../map/lattice';
import { anyShape } from '../../map/testing/test-maps';
import { finish } from '../../map/work';
import { flood } from './flood';
import { WALKING_RANGE, WalkingField } from './walking-field';

test('after any edits it equals a fresh flood, and names exactly the nodes that changed', () => {
  const spot = fc.nat({ max: 255 });
  const edits = fc.array(fc.record({ spot, radius: fc.nat({ max: 3 }), does: fc.nat({ max: 3 }) }), {
    maxLength: 20,
  });
  fc.assert(
    fc.property(anyShape, edits, (shape, steps) => {
      const lattice = new Lattice(shape);
      const open = new Uint8Array(lattice.size).fill(1);
      const isOpen = (node: number) => open[node] === 1;
      const starts = [40, NONE, 200];
      const laid = () => {
        const fresh = new WalkingField(lattice, isOpen);
        finish(fresh.update([], starts));
        return fresh;
      };
      const field = laid();
      const read = (from: WalkingField) =>
        [...open.keys()].map((node) => from.stepsAt(node) * 99 + from.playerAt(node));
      for (const { spot, radius, does } of steps) {
        const before = read(field);
        const nodes = does === 3 ? [] : lattice.disc(spot, radius);
        if (does === 3) starts[radius % 3] = spot;
        for (const node of nodes) open[node] = Number(does === 0);
        const changed = finish(field.update(nodes, starts));
        const after = read(field);
        expect(after).toEqual(read(laid()));
        expect(new Set(changed)).toEqual(
          new Set([...open.keys()].filter((node) => after[node] !== before[node])),
        );
      }
      const fresh = flood(
        lattice,
        starts.filter((node) => node !== NONE),
        open,
      ).steps;
      expect(fresh.map((_, node) => field.stepsAt(node))).toEqual(
        fresh.map((far) => (far > WALKING_RANGE ? NONE : far)),
      );
    }),
    { seed: 1, numRuns: 40 },
  );
});
