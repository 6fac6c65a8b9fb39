import { describe, expect, test } from 'vitest';
import type { ModFiles } from './content';
import { loadContent } from './load-content';
import { modOf } from './testing/mod-of';

const ware = (name: string) => ({ name, color: '#808080' });
const data = (sections: object) => ({ 'data/a.json': sections });

const MILL = {
  name: 'Mill',
  size: 'small',
  cost: { log: 2, rock: 1 },
  crew: ['a', 'b'],
  storage: true,
  vision: 3,
};
const core = modOf('core', {
  ...data({ wares: { log: ware('Log') }, buildings: { mill: MILL, twin: { like: 'mill', vision: 5 } } }),
  'rules/pace.csv': 'name,value,min,max,description\nWALK,1,0.5,9,On foot.\nRIDE,2,0.5,9,On a horse.\n',
  'ai/agent.ts': 'export default 1;',
});
const onCore = (files: Record<string, string | object>, id = 'patch') => modOf(id, files, { core: '^1.0.0' });
const patched = (files: Record<string, string | object>) => loadContent([core, onCore(files)]);
const faultOf = (...mods: ModFiles[]) => {
  try {
    loadContent(mods);
  } catch (error) {
    return String(error).replace('InputError: ', '');
  }
  return 'no fault';
};

describe('overrides', () => {
  test('objects merge field by field, lists are replaced, and false removes', () => {
    const changes = { cost: { log: 5, rock: false, nail: 1 }, crew: ['c'], storage: false, vision: false };
    const [mill] = patched(data({ buildings: { mill: changes } })).buildings;
    expect(mill).toMatchObject({
      name: 'Mill',
      crew: ['c'],
      storage: false,
      place: { file: 'core/data/a.json' },
    });
    expect([mill.cost, mill.vision]).toEqual([{ log: 5, nail: 1 }, undefined]);
  });

  test('"like" takes what an entry does not say, with overrides of its model', () => {
    const twin = patched(data({ buildings: { mill: { cost: { log: 9 }, vision: 1 } } })).buildings[1];
    expect(twin).toMatchObject({ id: 'twin', name: 'Mill', cost: { log: 9, rock: 1 }, vision: 5 });
  });

  test('a removed field does not come back through "like"', () => {
    expect(patched(data({ buildings: { twin: { vision: false } } })).buildings[1].vision).toBeUndefined();
  });

  test('they apply whichever mod is given first, and the later of two wins', () => {
    const renaming = (id: string) => onCore(data({ wares: { log: { name: id } } }), id);
    expect(loadContent([renaming('x'), core]).wares[0].name).toBe('x');
    expect(loadContent([renaming('y'), renaming('x'), core]).wares[0].name).toBe('x');
  });

  test('a dependency of a dependency can be overridden', () => {
    const top = modOf('top', data({ wares: { log: { name: 'Trunk' } } }), { patch: '*' });
    expect(loadContent([top, onCore({}), core]).wares[0].name).toBe('Trunk');
  });

  test('a table is overridden by cell, and a script whole', () => {
    const { tables, scripts } = patched({ 'Rules/Pace.CSV': 'name;value\nride;3,5\n', 'ai/agent.ts': 'two' });
    expect(tables['rules/pace']).toMatchObject({
      WALK: { cells: { value: 1 }, place: { file: 'core/rules/pace.csv', line: 2 } },
      RIDE: {
        cells: { value: 3.5, max: 9 },
        description: 'On a horse.',
        place: { file: 'patch/Rules/Pace.CSV' },
      },
    });
    expect(scripts['ai/agent.ts']).toEqual({ file: 'patch/ai/agent.ts', text: 'two' });
  });

  test.each([
    ['name,value\nWALK,10', 'WALK is 10, above its maximum of 9'],
    ['name,value\nWALK,0', 'WALK is 0, below its minimum of 0.5'],
    ['name,value,min\nWALK,0,0', 'WALK: an override cannot widen the range from "min" to "max"'],
    ['name,valeu\nWALK,2', 'WALK has no column "valeu"; use value, min, max, easy, normal, hard'],
    ['name,value\nWLAK,2', 'the table that this overrides has no row WLAK; a new row needs a description'],
  ])('the table %j is refused', (text, reason) => {
    expect(faultOf(core, onCore({ 'rules/pace.csv': text }))).toBe(`patch/rules/pace.csv:2: ${reason}`);
  });

  test('a table under a misspelt name is refused, and a new one is not', () => {
    expect(faultOf(core, onCore({ 'rules/pase.csv': 'name,value\nWALK,2' }))).toContain(
      'patch/rules/pase.csv:2: this overrides no table; name it rules/pace.csv',
    );
    for (const text of ['name,value,description\nWALK,2,In snow.', 'name,value\nSKI,2'])
      expect(faultOf(core, onCore({ 'rules/snow.csv': text }))).toBe('no fault');
  });

  test("it is refused too if its name only begins like an AI's folder of tables", () => {
    const ais = { slow: { name: 'Slow', script: 'ai/agent.ts', tables: 'rules/pa' } };
    expect(faultOf(core, onCore({ ...data({ ais }), 'rules/pase.csv': 'name,value\nWALK,2' }))).toContain(
      'this overrides no table',
    );
  });
});

describe('clashes', () => {
  test.each([
    ['wares.salt', data({ wares: { salt: ware('Salt') } })],
    ['rules/own.csv', { 'rules/own.csv': 'name,value\nA,1' }],
    ['ai/own.ts', { 'ai/own.ts': '' }],
  ])('two mods that both define %s are named in either order', (what, files) => {
    const [red, blue] = [onCore(files, 'red'), onCore(files, 'blue')];
    expect(faultOf(core, red, blue)).toContain(`${what} is defined by both "red" and "blue"`);
    expect(faultOf(core, blue, red)).toContain(`${what} is defined by both "blue" and "red"`);
  });

  test('one mod cannot define an entry twice, nor two mods share an id', () => {
    const salt = { wares: { salt: ware('Salt') } };
    expect(faultOf(modOf('m', { 'data/a.json': salt, 'data/b.json': salt }))).toBe(
      'm/data/b.json:3: wares.salt is defined twice in this mod',
    );
    expect(faultOf(core, { ...core, root: 'copy' })).toBe('copy/mod.json: the id "core" is taken by core');
  });
});

describe('dependencies', () => {
  test('missing, too old and circular ones are explained', () => {
    expect(faultOf(onCore({}))).toBe('patch/mod.json: needs the mod "core" (^1.0.0), which is not loaded');
    expect(faultOf(core, modOf('m', {}, { core: '>=1.2' }))).toBe(
      'm/mod.json: needs "core" >=1.2, but 1.0.0 is loaded',
    );
    expect(faultOf(modOf('a', {}, { b: '*' }), modOf('b', {}, { a: '*' }))).toBe(
      'a/mod.json: circular dependency: a → b → a',
    );
  });

  test('a manifest must be there, and be of a format that we know', () => {
    expect(faultOf({ root: 'm', files: {} })).toBe('m: not a mod: it has no mod.json');
    expect(faultOf(modOf('m', { 'mod.json': { format: 2, future: true } }))).toMatch(
      /^m\/mod.json:2: .* needs a newer/,
    );
    expect(faultOf(modOf('m', { 'mod.json': { format: 1, id: 'm', name: 'M', version: '1' } }))).toBe(
      'm/mod.json:5: version: a version is written like "1.0.0"',
    );
  });
});

describe('data files', () => {
  test('a BOM, CRLF, comments, trailing commas and the case of the ending change nothing', () => {
    const text =
      '\uFEFF// Salt\r\n{ "wares": { /* one */\r\n "salt": { "name": "Sél", "color": "#808080", }, }, }\r\n';
    expect(loadContent([modOf('m', { 'Data/a.JSON': text })]).wares).toMatchObject([
      { name: 'Sél', place: { line: 3 } },
    ]);
  });

  test.each([
    ['{\n"wares": {\n"a" {} } }', '3: not valid JSON: colon expected'],
    ['[]', '1: expected a JSON object'],
    ['{\n"weres": {} }', '2: unknown section "weres"'],
    ['{ "wares": {},\n"wares": {} }', '2: the key "wares" appears twice'],
    ['{ "wares": {\n"Salt": {} } }', '2: "Salt": an id is lower-case'],
    ['{ "wares": {\n"salt": { "name": "Salt" } } }', '2: wares.salt.color: this field is missing'],
    ['{ "wares": { "log": {\n"colour": "#808080" } } }', '2: wares.log.colour: unknown field'],
    [
      '{ "wares": {\n"salt": { "name": "Salt",\n"colour": "#808080" } } }',
      '3: wares.salt.colour: unknown field',
    ],
    ['{ "wares": { "log": {\n\n"color": "red" } } }', '3: wares.log.color: a colour is written like'],
    [
      '{ "buildings": { "mill": { "recipes": [{ "steps": [\n{ "wait": -1 }] }] } } }',
      '2: buildings.mill.recipes.0.steps.0.wait: ',
    ],
    [
      '{ "buildings": { "mill": { "recipes": [{ "steps": [\n{ "work": { "find": { "tag": "x" }, "do": "take" } }] }] } } }',
      '2: buildings.mill.recipes.0.steps.0.work.reach: this field is missing',
    ],
    ['{ "wares": { "salt": {\n"like": "sand" } } }', '2: "like" names "sand", which is not in wares'],
    ['{ "wares": { "log": {\n"like": "sand" } } }', '2: "like" names "sand", which is not in wares'],
    ['{ "wares": { "a": { "like": "b" },\n"b": { "like": "a" } } }', '2: "like" runs in a circle: a → b → a'],
    [`{ "wares":\n${'['.repeat(100_000)}`, '2: nested more than 64 levels deep'],
  ])('fault %# gives its file, line and cause', (text, fault) => {
    expect(faultOf(core, onCore({ 'data/a.json': text }))).toContain(`patch/data/a.json:${fault}`);
  });

  test('a fault that is inherited is blamed where it is written', () => {
    const text = '{ "wares": { "a": { "like": "b" },\n"b": { "name": "B",\n"color": "red" } } }';
    expect(faultOf(modOf('m', { 'data/a.json': text }))).toContain('m/data/a.json:3: wares.b.color');
  });

  test('a very long chain of "like" is refused', () => {
    const wares = Object.fromEntries(
      Array.from({ length: 20_000 }, (_, at) => [`w${at}`, { like: `w${at + 1}` }]),
    );
    expect(faultOf(modOf('m', data({ wares })))).toContain('"like" goes through more than 32 entries');
  });
});

test.each([{ size: { toString: 1 } }, { tags: [{ toString: 1 }] }])('%j is a fault of its file', (fields) => {
  expect(() => patched(data({ buildings: { mill: fields } }))).toThrow(
    /^patch\/data\/a\.json:\d+: buildings\.mill/,
  );
});

test('a broken file with a long gap after a key is refused without searching the gap again and again', () => {
  expect(() => patched({ 'data/a.json': `{ "wares"${' '.repeat(1_000_000)}1` })).toThrow('not valid JSON');
});
