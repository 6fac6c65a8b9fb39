import { expect, test } from 'vitest';
import { lintAll } from '../../../engine/lab/lint/lint-all';
import { readShippedMods } from '../../../engine/host/shipped-mods';
import { loadContent } from '../../../engine/mod/load-content';
import { MAX_HITS, search } from './search';
import { dataOverride, starterFiles, type StarterKind, STARTERS, tableOverride } from './starters';
import { treeRows } from './tree-rows';

const shipped = await readShippedMods();

function withMod(texts: Record<string, string>) {
  const dependencies = Object.fromEntries(loadContent(shipped).mods.map(({ id }) => [id, '*']));
  const manifest = JSON.stringify({ format: 1, id: 'mine', name: 'Mine', version: '1.0.0', dependencies });
  const files = Object.entries({ 'mod.json': manifest, ...texts }).map(
    ([path, text]) => [path, new TextEncoder().encode(text)] as const,
  );
  return [...shipped, { root: 'mine', files: Object.fromEntries(files) }];
}

test('every kind of new file lints clean', () => {
  const files = (Object.keys(STARTERS) as StarterKind[]).map((kind) =>
    starterFiles(kind, 'ai/more', `New ${kind}`),
  );
  const { problems } = lintAll(withMod(Object.assign({}, ...files) as Record<string, string>));
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
});

test.each([
  ['behaviour', 'data', 'hoard', 'ai/hoard.behaviour.ts'],
  ['data', 'data/models', 'huts.json', 'data/models/huts.json'],
  ['data', '', 'models/huts', 'data/models/huts.json'],
  ['script', 'ai', 'missions/one', 'missions/one.ts'],
  ['notes', '', 'README', 'README.md'],
] as const)('a %s, chosen in "%s" and named %s, goes where it works', (kind, chosen, name, path) => {
  expect(Object.keys(starterFiles(kind, chosen, name))[0]).toBe(path);
});

test.each([1, 4])('overrides of all shipped data and tables, begun on line %i, change nothing', (line) => {
  const overrides = shipped.flatMap(({ files }) =>
    Object.entries(files).flatMap(([path, bytes]) => {
      const start = /^data\/.*json$/.test(path)
        ? dataOverride
        : /^(?!lang).*csv$/.test(path) && tableOverride;
      return start ? [[path, start(new TextDecoder().decode(bytes), line)] as const] : [];
    }),
  );
  const valuesOf = (mods: typeof shipped) =>
    JSON.stringify(loadContent(mods), (key, value: unknown) =>
      /^(place|lastOverride|mods|\w*[pP]laces)$/.test(key) ? undefined : value,
    );
  expect(valuesOf(withMod(Object.fromEntries(overrides))) === valuesOf(shipped)).toBe(true);
});

test('an override names what was under the cursor', () => {
  const data = '{\n  "wares": {\n    "log": {\n      "name": "Log"\n    }\n  }\n}';
  for (const line of [3, 4]) expect(dataOverride(data, line)).toContain('"wares": {\n    "log": {}\n  }');
  expect(tableOverride('Title\r\nName;easy;Min;value\r\nWOOD;1;0;2', 3)).toMatch(
    /^Name;easy;value\n#.*\nWOOD;;\n$/,
  );
});

test('search takes the text literally, and stops at its limit', () => {
  const places = (text: string, query: string, wholeWords = false) =>
    search([{ text }], { text: query, matchesCase: false, wholeWords }).flatMap(({ hits }) =>
      hits.map(({ line, column }) => [line, column]),
    );
  expect(places('axb\r\n  A.b(', 'a.b(')).toEqual([[2, 3]]);
  expect(places('logs log_ log', 'log', true)).toEqual([[1, 11]]);
  expect(places('a'.repeat(MAX_HITS * 2), 'a')).toHaveLength(MAX_HITS);
});

test('the tree lists folders first, and hides what is folded', () => {
  const files = ['b10.ts', 'b9.ts', 'z/one.ts', 'y/two.ts'].map((path) => ({
    path,
    name: path.replace(/.*\//, ''),
  }));
  const rows = treeRows({ root: 'm', name: 'Mod' }, files, ['x'], (key) => key !== 'm/y');
  expect(rows.map(({ name }) => name)).toEqual(['Mod', 'x', 'y', 'z', 'one.ts', 'b9.ts', 'b10.ts']);
});
