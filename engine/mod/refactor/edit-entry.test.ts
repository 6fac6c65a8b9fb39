import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import { loadContent } from '../load-content';
import { openModWith, ownTexts, sourcesOf } from '../testing/source-files';
import { editEntry } from './edit-entry';
import { edited } from './mod-data';
import { asShortForm, asSteps } from './recipe-forms';
import { setJson } from './set-json';

const FILE = `// Tea.
{
  "buildings": {
    "tea_house": {
      "name": "Tea house", // Shown to players.
      "size": "small",
      /* Cheap, on purpose. */
      "cost": { "boards": 2, "stone": 1 },
      "crew": ["vale_settler"],
      "recipes": [
        // The only one.
        { "inputs": { "water": 1 }, "time": 30, "outputs": { "beer": 1 } }
      ] // End of recipes.
    }
  }
}
`;
const HOUSE = { section: 'buildings', id: 'tea_house' } as const;
const SAWMILL = { section: 'buildings', id: 'vale_sawmill' } as const;
const commentsIn = (text: string) => text.match(/\/\/.*|\/\*.*?\*\//g);

describe.each([
  ['a clean file', FILE],
  ['CRLF and a BOM', `\uFEFF${FILE.replaceAll('\n', '\r\n')}`],
  ['tabs', FILE.replaceAll('  ', '\t')],
])('with %s, a form edit changes one line and keeps the comments', (_, text) => {
  const recipe = { inputs: { water: 1 }, time: 30, outputs: { beer: 1 } };
  test.each([
    ['a text', { name: 'Tea "hall"' }],
    ['a count', { cost: { boards: 3, stone: 1 } }],
    ['an added ware', { cost: { boards: 2, stone: 1, wood: 1 } }],
    ['a removed ware', { cost: { stone: 1 } }],
    ['another ware', { cost: { wood: 2, stone: 1 } }],
    ['a new field', { housing: 5 }],
    ['a removed field', { crew: undefined }],
    ['a longer list', { crew: ['vale_settler', 'vale_baker'] }],
    ['a number in a recipe', { recipes: [{ ...recipe, time: 12 }] }],
    ['a condition', { recipes: [{ ...recipe, when: { needed: 'beer' } }] }],
  ])('%s', (_, changes) => {
    const data = openModWith({ 'data/tea.json': text });
    const fields = { ...data.fields(HOUSE), ...changes };
    const edits = editEntry(data, HOUSE, fields);
    expect(Object.keys(edits)).toEqual(['data/tea.json']);
    expect(edited(data, edits).fields(HOUSE)).toEqual(fields);
    const [before, after] = [text, edits['data/tea.json']].map((one) => one.split(/(?<=\n)/));
    const [gone, come] = [
      before.filter((line) => !after.includes(line)),
      after.filter((line) => !before.includes(line)),
    ];
    expect(Math.max(gone.length, come.length)).toBe(1);
    expect(new Set(after.map((line) => line.endsWith('\r\n'))).size).toBe(1);
    expect(commentsIn(after.join(''))).toEqual(commentsIn(text));
  });
});

test('a list that grows an object at a time is spread over lines once it is long', () => {
  const steps = Array.from({ length: 12 }, (_, at) => ({ type: 'wait', name: `step_${at}` }));
  const text = steps.reduce(
    (old, step, at) => setJson(old, ['plot', 'steps', at], step),
    '{\n  "plot": { "steps": [] } // Kept.\n}',
  );
  const lines = steps.map(({ name }) => `      { "type": "wait", "name": "${name}" }`).join(',\n');
  expect(text).toBe(`{\n  "plot": {\n    "steps": [\n${lines}\n    ]\n  } // Kept.\n}`);
});

test('a new objective comes after the others', () => {
  const scenarios = { isle: { objectives: { first: { text: 'a' }, second: { text: 'b' } } } };
  const text = setJson(JSON.stringify({ scenarios }, null, 2), ['scenarios', 'isle', 'objectives', 'third'], {
    text: 'c',
  });
  expect(text).toMatch(/first.*second.*third/s);
});

test('any value can become any other, however the file is laid out', () => {
  const key = fc.constantFrom('a', 'b', 'c', 'd');
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(1, 'x', true, null),
      fc.array(tie('value'), { maxLength: 4 }),
      fc.dictionary(key, tie('value'), { noNullPrototype: true }),
    ),
  }));
  const layouts = [
    (json: unknown) => JSON.stringify(json),
    (json: unknown) => JSON.stringify(json, null, 2).replaceAll('\n', ' // note\n'),
    (json: unknown) => JSON.stringify(json, null, 2).replace(/\n\s*[\]}]/g, ',$&'),
    (json: unknown) => JSON.stringify(json, null, 2).replaceAll(',', ' /* note */\n,'),
  ];
  fc.assert(
    fc.property(value, value, fc.constantFrom(...layouts), (from, to, layOut) => {
      const errors: never[] = [];
      const text = setJson(layOut({ a: { b: from } }), ['a', 'b'], to);
      expect([parse(text, errors, { allowTrailingComma: true }), errors]).toEqual([{ a: { b: to } }, []]);
    }),
    { seed: 1, numRuns: 600 },
  );
});

test("a dependency's entry is overridden by what differs alone, and reverting leaves nothing", () => {
  const data = openModWith();
  const original = data.fields(SAWMILL);
  const cheaper = edited(data, editEntry(data, SAWMILL, { ...original, cost: { boards: 1 } }));
  expect(parse(ownTexts(cheaper)['data/overrides.json'])).toEqual({
    buildings: { vale_sawmill: { cost: { boards: 1, stone: false } } },
  });
  const { buildings, mods } = loadContent(sourcesOf(cheaper));
  expect(buildings.find(({ id }) => id === SAWMILL.id)?.cost).toEqual({ boards: 1 });
  expect(mods.at(-1)?.dependencies).toHaveProperty('valefolk');
  expect(parse(editEntry(cheaper, SAWMILL, original)['data/overrides.json'])).toEqual({});
});

test('an entry that is like another keeps only its differences', () => {
  const data = openModWith({
    'data/a.json': { buildings: { tea_house: { like: 'vale_sawmill', name: 'Tea house' } } },
  });
  const edits = editEntry(data, HOUSE, { ...data.fields(HOUSE), housing: 4, sound: undefined });
  expect(parse(edits['data/a.json']).buildings.tea_house).toEqual({
    like: 'vale_sawmill',
    name: 'Tea house',
    housing: 4,
    sound: false,
  });
});

test('a file that is not valid JSON is never written over', () => {
  const data = openModWith({ 'data/overrides.json': '{ "wares": ' });
  expect(() => editEntry(data, SAWMILL, { ...data.fields(SAWMILL), housing: 1 })).toThrow(
    'data/overrides.json: is not valid JSON',
  );
});

test('a recipe goes between its two forms, unless only steps can say it', () => {
  const short = { when: { needed: 'beer' }, inputs: { water: 1 }, time: 3, outputs: { beer: 1 } };
  expect(asShortForm(asSteps(short))).toEqual(short);
  expect(asShortForm({ steps: [{ produce: { beer: 1 } }, { wait: 3 }] })).toBeUndefined();
});
