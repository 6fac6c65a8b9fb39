import { expect, test } from 'vitest';
import { shippedContent, contentWith } from '../../sim/testing/test-content';
import { flowsOf, renews } from '../flows';
import { compileRules } from './compile-rules';

const hut = (fields: object) => ({
  buildings: { hut: { name: 'Hut', size: 'small', crew: ['vale_settler'], ...fields } },
});
const step = (first: object) => hut({ recipes: [{ steps: [first] }] });
const work = (fields: object) =>
  step({ work: { find: { tag: 'timber' }, reach: 3, seconds: 5, do: 'take', ...fields } });
const worker = (fields: object) => ({ workers: { monk: { name: 'Monk', ...fields } } });
const tribe = (fields: object) => ({ tribes: { valefolk: fields } });

test.each([
  [hut({ cost: { bords: 1 } }), 'hut: there is no ware or worker "bords"'],
  [hut({ cost: { vale_settler: 1 } }), 'hut: "vale_settler" is a worker, where a ware is needed'],
  [hut({ crew: ['axe'] }), 'hut: "axe" is a ware, where a worker is needed'],
  [hut({ upgrade: { to: 'vale_farm', cost: {} } }), 'hut: an upgrade must keep the size'],
  [hut({ builtOn: 'geyser' }), 'hut: no object has the tag "geyser"'],
  [
    hut({ recipes: [{ when: { inStock: 'fish' }, time: 1 }] }),
    'hut: "inStock" names "fish", which no recipe of this building consumes',
  ],
  [hut({ storage: true, recipes: [{ time: 1 }] }), 'hut: a warehouse cannot have recipes'],
  [step({ consume: { 'fish|meet': 1 } }), 'hut: there is no ware or worker "meet"'],
  [step({ produce: { vale_settler: 17 } }), 'hut: a recipe can make at most 16 people in one run'],
  [step({ train: 'vale_captain' }), 'hut: "vale_captain" is not a soldier with a next level'],
  [step({ train: 'vale_recruit' }), 'hut: training needs a garrison'],
  [work({ find: { tag: 'timbre' } }), 'hut: no object has the tag "timbre"'],
  [work({ find: { resource: 'tin' } }), 'hut: there is no resource "tin"'],
  [work({ do: { restock: 1 } }), 'hut: map work on "timber" can take or transform, but not restock'],
  [work({ do: { transform: 'burn' } }), 'hut: the object "oak_old" has no trigger "burn"'],
  [worker({ becomes: 'monk' }), 'monk: "becomes" runs in a circle'],
  [worker({ cost: { monk: 1 } }), 'monk: a worker cannot be part of his own "cost"'],
  [{ ais: { turtle: { script: 'ai/agnet.ts' } } }, 'turtle: there is no script "ai/agnet.ts"'],
  [worker({ experience: 3 }), 'monk: "experience" needs a senior, in "becomes"'],
  [
    worker({ soldier: { health: 1, attack: 1 }, becomes: 'vale_baker' }),
    'monk: a soldier can only become a soldier',
  ],
  [{ workers: { axe: { name: 'Axeman' } } }, 'axe: a ware and a worker cannot share an id'],
  [{ objects: { stump: { on: { dig: 'hole' } } } }, 'stump: there is no object "hole"'],
  [{ buildings: { vale_mill: { cost: { bords: 1 } } } }, 'vale_mill: there is no ware or worker "bords"'],
  [{ buildings: { vale_mill: { model: 'windmil' } } }, 'vale_mill: there is no model "windmil"'],
  [
    { buildings: { vale_headquarters: { territory: 0 } } },
    'vale_headquarters: a headquarters needs a "territory" of at least 3',
  ],
  [tribe({ headquarters: 'vale_mill' }), 'valefolk: the headquarters "vale_mill" has no storage'],
  [tribe({ buildings: ['vale_townhouse'] }), 'valefolk: "vale_townhouse" has no cost'],
  [tribe({ soldier: 'vale_baker' }), 'valefolk: "vale_baker" is not a soldier'],
])('fault %# is blamed on the entry that brought it', (sections, fault) => {
  expect(() => compileRules(contentWith({ 'data/a.json': sections }))).toThrow(
    `test/data/a.json:3: ${fault}`,
  );
});

test('flows count recipes in turn', () => {
  const recipes = [
    { inputs: { 'fish|meat': 2 }, time: 10, outputs: { coal: 1 } },
    { inputs: { 'fish|meat': 1 }, time: 20, outputs: { coal: 2, iron: 1 } },
  ];
  const { buildings, goodIndex } = compileRules(contentWith({ 'data/a.json': hut({ recipes }) }));
  const { makes, uses } = flowsOf(buildings.at(-1)!, 1);
  expect(['coal', 'iron'].map((id) => makes.get(goodIndex.get(id)!))).toEqual([6, 2]);
  expect(uses.map(({ perMinute }) => perMinute)).toEqual([6]);
});

test('work renews other work if what it leaves grows into what that looks for', () => {
  const rules = compileRules(shippedContent);
  const workOf = (id: string) => rules.buildings[rules.buildingIndex.get(id)!].recipes[0].works[0];
  const pairs = [
    ['vale_forester_hut', 'vale_woodcutter_hut'],
    ['wild_hatchery', 'wild_fisher_hut'],
    ['vale_forester_hut', 'vale_quarry'],
    ['vale_quarry', 'vale_quarry'],
  ];
  expect(pairs.map(([a, b]) => renews(rules, workOf(a), workOf(b)))).toEqual([true, true, false, false]);
});
