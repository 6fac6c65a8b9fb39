import fc from 'fast-check';
import { type Node, parse, type ParseError, parseTree } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { Outline } from './outline';

const TEXT = `{
  // a } in a comment
  "wares": { "log": { "name": "Log \\" }", "tags": [[], {}] }, "tea": { /* ] */ "cost": { "log": 1, }, }, "n": 3 },
  "list": [[1], { "a": "\\\\" }],
}`;
const PIECES = [
  '',
  '{',
  '}',
  '[',
  ']',
  '"',
  '\\',
  ',',
  '//',
  '/*',
  '*/',
  '\n',
  '1',
  'x',
  '"b": {},',
  '"log": {},',
];

const plain = ({ type, offset, length, value, parent, children }: Node): unknown => [
  [type, offset, length, value as unknown, parent?.offset],
  children?.map(plain),
];

test('after any edits, an outline reads as the whole text does', () => {
  const edit = fc.tuple(fc.nat(TEXT.length), fc.nat(2), fc.constantFrom(...PIECES));
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 2 }), (edits) => {
      let outline = new Outline(TEXT);
      for (const [at, cut, piece] of edits)
        outline = new Outline(outline.text.slice(0, at) + piece + outline.text.slice(at + cut), outline);
      const errors: ParseError[] = [];
      const value: unknown = parse(outline.text, errors, { allowTrailingComma: true });
      expect(outline.value()).toEqual(errors.length === 0 ? value : undefined);
      if (errors.length === 0)
        expect(plain(outline.tree!)).toEqual(
          plain(parseTree(outline.text, [], { allowTrailingComma: true })!),
        );
    }),
    { numRuns: 2000 },
  );
});

test('entries that an edit leaves alone stay the same objects', () => {
  type Data = { wares: Record<string, object> };
  const first = new Outline(TEXT);
  const second = new Outline(
    TEXT.replace('"log": { "name": "Log', '"new": {}, "log": { "name": "Plank'),
    first,
  );
  const [before, after] = [first, second].map((outline) => (outline.value() as Data).wares);
  expect(after.tea).toBe(before.tea);
  expect(after.log).toMatchObject({ name: 'Plank " }' });
});
