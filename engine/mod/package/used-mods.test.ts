import { expect, test } from 'vitest';
import { modOf } from '../testing/mod-of';
import { compareDependencies, usesOf } from './used-mods';

const ware = { name: 'Ware', color: '#e0b040' };
const base = modOf('base', { 'rules/economy.csv': 'name,value', 'data/a.json': { wares: { log: ware } } });
const bees = modOf(
  'bees',
  {
    'data/a.json': {
      wares: { honey: ware, log: { name: 'Bough' } },
      terrains: { clover: { tags: ['sweet'] } },
      objects: { hive: { tags: ['swarm'] } },
      tribes: { keepers: {} },
    },
    'ai/hum.ts': '',
    'ai/hum.csv': 'name,value',
    'assets/bee.png': '',
    'maps/heath.map.json': '{}',
  },
  { base: '*' },
);
const mead = modOf('mead', { 'data/a.json': { wares: { mead: ware } } }, { bees: '*' });

const rowsOf = (files: Record<string, string | object>, declared: Record<string, string> = { base: '*' }) =>
  compareDependencies(declared, usesOf(modOf('mine', files, declared), [base], [mead, bees]));
const data = (sections: object) => ({ 'data/mine.json': sections });
const work = (find: object) =>
  data({
    buildings: { hut: { recipes: [{ steps: [{ work: { find, reach: 1, seconds: 1, do: 'take' } }] }] } },
  });

test.each([
  ['Overrides wares.honey', data({ wares: { honey: { name: 'Nectar' } } })],
  ['wares.wax names "honey"', data({ wares: { wax: { like: 'honey' } } })],
  [
    'buildings.hut names "honey"',
    data({ buildings: { hut: { recipes: [{ inputs: { 'log|honey': 1 } }] } } }),
  ],
  ['buildings.hut names "swarm"', work({ tag: 'swarm' })],
  ['buildings.hut names "sweet"', work({ ground: 'sweet' })],
  ['wares.wax names "assets/bee.png"', data({ wares: { wax: { ...ware, icon: 'assets/bee.png' } } })],
  ['scenarios.one names "keepers"', data({ scenarios: { one: { players: [{ tribe: 'keepers' }] } } })],
  ['scenarios.one names "maps/heath.map.json"', data({ scenarios: { one: { map: 'maps/heath.map.json' } } })],
  ['Imports ai/hum.ts', { 'story/one.ts': "import { hum } from '../ai/hum';" }],
  ['Reads the table ai/hum.csv', { 'story/one.ts': "const T = table('ai/hum');" }],
  ['A script says "honey"', { 'story/one.ts': "game.stock('honey');" }],
  ['Overrides cells of AI/Hum.csv', { 'AI/Hum.csv': 'name,value' }],
  ['A map holds terrains.clover', { 'maps/a.map.json': { terrains: { legend: { c: 'clover' } } } }],
  ['A map holds objects.hive', { 'maps/a.map.json': { animals: [[1, 1, 'hive']] } }],
])('finds the one mod that is used: %s', (why, files) => {
  expect(rowsOf(files)).toMatchObject([
    { id: 'base', state: 'right' },
    {
      id: 'bees',
      state: 'missing',
      wanted: '^1.0.0',
      use: { reasons: [{ why, path: Object.keys(files)[0] }] },
    },
  ]);
});

test('what a mod brings itself, or another only overrides, is no use of that one', () => {
  const files = {
    ...data({ wares: { honey: ware, log: { name: 'Stem' } }, buildings: { hut: { cost: { honey: 1 } } } }),
    'assets/bee.png': '',
  };
  expect(rowsOf(files).map(({ id }) => id)).toEqual(['base']);
});

test('says what is wrong with each declared dependency', () => {
  const states = (...given: Parameters<typeof rowsOf>) =>
    rowsOf(...given).map(({ id, state, wanted }) => [id, state, wanted].join(' '));
  expect(states({}, { mead: '*', gone: '^2' })).toEqual([
    'base indirect ^1.0.0',
    'mead unused ',
    'gone absent ^2',
  ]);
  expect(states(data({ wares: { mead: {} } }), { mead: '^0.3' })).toEqual([
    'base indirect ',
    'mead outdated ^1.0.0',
  ]);
});
