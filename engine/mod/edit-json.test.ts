import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { editJson } from './edit-json';
import type { JsonPath } from './json-file';

const TEXT = `// Huts
{
  "hut": {
    "cost": { "log": 2, "stone": 1 }, // cheap
    "crew": ["a"] // one
  }
}
`;

test.each<[string, JsonPath, unknown, string, string]>([
  ['changes a value', ['hut', 'cost', 'log'], 3, '"log": 2', '"log": 3'],
  ['adds within a line', ['hut', 'cost', 'gold'], 1, '1 }', '1, "gold": 1 }'],
  ['appends to a list', ['hut', 'crew', -1], 'b', '["a"]', '["a", "b"]'],
  [
    'adds a line, with parents',
    ['hut', 'holds', 'log'],
    4,
    '] // one',
    '], // one\n    "holds": { "log": 4 }',
  ],
  ['removes the first of a line', ['hut', 'cost', 'log'], undefined, '"log": 2, ', ''],
  ['removes the last of a line', ['hut', 'cost', 'stone'], undefined, ', "stone": 1', ''],
  ['removes nothing where nothing is', ['hut', 'nope', 'x'], undefined, '', ''],
])('%s, and leaves the rest', (_, path, value, before, after) => {
  const expected = TEXT.replace(before, after);
  expect(editJson('a', TEXT, path, value)).toBe(expected);
  expect(editJson('a', TEXT.replaceAll('\n', '\r\n'), path, value)).toBe(expected.replaceAll('\n', '\r\n'));
});

test('broken JSON is refused with its line', () => {
  expect(() => editJson('a.json', '{\n"a" 1}', ['a'], 2)).toThrow('a.json:2');
});

test('any run of edits gives valid JSON with just those changes', () => {
  const key = fc.constantFrom('a', 'b', 'c');
  const value = fc.oneof(
    fc.constant(undefined),
    fc.nat(),
    fc.constant({}),
    fc.constant({ a: 'x'.repeat(99), b: 1 }),
  );
  const edits = fc.array(fc.tuple(key, key, value), { maxLength: 12 });
  const starts = fc.constantFrom(
    '',
    '{"a":{"a":1,/* c */"b":2,},}',
    '{\n  "a": {\n    // c\n  },\n}',
    JSON.stringify({ b: { c: 1 } }),
  );
  fc.assert(
    fc.property(starts, edits, (start, steps) => {
      let text = start;
      const model = (parse(start) ?? {}) as Record<string, Record<string, unknown>>;
      for (const [outer, inner, next] of steps) {
        text = editJson('a', text, [outer, inner], next);
        if (next !== undefined || model[outer]) (model[outer] ??= {})[inner] = next;
        const errors: never[] = [];
        expect(parse(text, errors, { allowTrailingComma: true })).toEqual(model);
        expect(errors).toEqual([]);
        expect(text.match(/\/[/*] c/g)).toEqual(start.match(/\/[/*] c/g));
      }
    }),
    { seed: 1 },
  );
});
