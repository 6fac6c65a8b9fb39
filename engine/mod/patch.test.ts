import fc from 'fast-check';
import { expect, test } from 'vitest';
import { patched, patchOf } from './patch';

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, 'a', null, undefined),
    fc.uint8Array({ maxLength: 1, max: 1 }),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.record(
      { id: fc.constantFrom('x', 'y'), a: tie('value') },
      { requiredKeys: [], noNullPrototype: true },
    ),
  ),
}));

test('a patch turns any value into any other, and leaves the old one alone', () => {
  fc.assert(
    fc.property(value, value, (old, wanted) => {
      const before = structuredClone(old);
      expect(patched(old, structuredClone(patchOf(old, wanted)))).toStrictEqual(wanted);
      expect(old).toStrictEqual(before);
    }),
    { numRuns: 500 },
  );
});

test('entries are followed by their ids, and only what has changed is sent', () => {
  const old = { wares: [{ id: 'log', tags: ['wood'] }], workers: [{ id: 'smith' }] };
  const wanted = { ...structuredClone(old), wares: [{ id: 'tea', tags: [] }, ...structuredClone(old.wares)] };
  const patch = patchOf(old, wanted);
  expect(JSON.stringify(patch)).not.toMatch(/wood|smith/);
  const made = patched(old, patch);
  expect(made.wares[1]).toBe(old.wares[0]);
  expect(made.workers).toBe(old.workers);
});
