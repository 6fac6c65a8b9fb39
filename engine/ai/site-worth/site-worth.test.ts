import { expect, test } from 'vitest';
import { createMap } from '../../map/map-data';
import { createDice } from '../../sim/random';
import { objectIndex, paint } from '../../sim/testing/scouting';
import { contentWith, shippedContent as content } from '../../sim/testing/test-content';
import { cutView, type MapView, viewOfMap } from './map-view';
import { depreciate, rankSites } from './ranking';
import { SiteWorth, weighSizes } from './site-worth';
import { readWorthRules, type WorthRules } from './worth-rules';

const rules = readWorthRules(content.tables, content);
const at = (x: number, y: number) => y * 100 + x;
/** In the middle of a plot. */
const TOWN = at(27, 27);
const meadow = () => createMap({ width: 100, height: 60, wrapX: false, wrapY: false }, 0);

/** Each tree is one material at every size, and each rock one with the given improvements. */
function counting(improvements = 0): WorthRules {
  const row = { kind: 'tag', enough: 25, food: 0, materials: 25 } as const;
  const yields = [
    { ...row, name: 'TAG:TREE', id: 'tree', improvements: 0 },
    { ...row, name: 'TAG:ROCK', id: 'rock', improvements },
  ];
  return { ...rules, PLOT_SIDE: 5, yields, bonuses: [] };
}

/** By the plot's column and row. */
function viewWith(plots: [column: number, row: number, count: number, id?: string][]): MapView {
  const map = meadow();
  for (const [column, row, count, id = 'oak_old'] of plots) {
    for (let index = 0; index < count; index++)
      map.objects[at(column * 5 + (index % 5), row * 5 + Math.floor(index / 5))] = objectIndex(id);
  }
  return viewOfMap(map, content);
}

const valuesAt = (view: MapView, of = counting()) =>
  new SiteWorth(view, of).partsAt(TOWN).sizes.map(({ value }) => value);
const bestOf = (view: MapView, candidates: [node: number, turns: number][], seed = 1, of = counting()) =>
  rankSites(
    new SiteWorth(view, of),
    candidates.map(([node, turns]) => ({ node, turns })),
    1,
    createDice(seed, 0),
    () => true,
  )[0].node;

test('values of 4, 9, 16, 20, 28 and 40 are worth 40', () => {
  expect(rules.sizes.map(({ size }) => size)).toEqual([1, 3, 6, 8, 12, 20]);
  expect(weighSizes(rules.sizes, [4, 9, 16, 20, 28, 40])).toBeCloseTo(40);
});

test('a town works its best plots among the 8 nearest up to size 8, and the 20 nearest above', () => {
  const view = viewWith([
    [5, 5, 1],
    [4, 5, 2],
    [6, 5, 3],
    [5, 4, 4],
    [7, 5, 20],
    [8, 5, 25],
  ]);
  expect(valuesAt(view)).toEqual([4, 9, 10, 10, 30, 30]);
});

test('sizes assume improvements: none at 1, roads by 3, one more by 6, all by 12', () => {
  const view = viewWith([[5, 5, 1, 'rocks_3']]);
  expect([0, 1, 2, 3].map((level) => valuesAt(view, counting(level)).join(''))).toEqual([
    '111111',
    '011111',
    '001111',
    '000011',
  ]);
});

test('rivers, coasts and special resources give their bonuses', () => {
  const bonusesWith = (isWater: (x: number) => boolean, gold = 0) => {
    const map = meadow();
    paint(map, 'water', isWater);
    map.resources.fill(
      content.resources.findIndex(({ id }) => id === 'gold'),
      TOWN,
      TOWN + gold,
    );
    map.amounts.fill(20, TOWN, TOWN + gold);
    return new SiteWorth(viewOfMap(map, content), rules).partsAt(TOWN).bonuses;
  };
  expect(bonusesWith((x) => x > 30 && x < 34)).toEqual({ 'SHORE:RIVER': 1 });
  expect(bonusesWith((x) => x > 30)).toEqual({ 'SHORE:COAST': 0.5 });
  expect(bonusesWith(() => false, 2)).toEqual({ 'RESOURCE:GOLD': 0.5 });
});

test('at 10% a turn, 40 at two turns loses to 36 on the spot', () => {
  expect(depreciate(40, 2, rules.DEPRECIATION_PERCENT)).toBeCloseTo(32.4);
  const onlyFirst = { ...counting(), sizes: [{ ...rules.sizes[0], weight: 2 }] };
  const view = viewWith([
    [5, 5, 18],
    [15, 5, 20],
  ]);
  const far = at(77, 27);
  expect(
    bestOf(
      view,
      [
        [TOWN, 0],
        [far, 0],
      ],
      1,
      onlyFirst,
    ),
  ).toBe(far);
  expect(
    bestOf(
      view,
      [
        [TOWN, 0],
        [far, 2],
      ],
      1,
      onlyFirst,
    ),
  ).toBe(TOWN);
});

test('ties go to the higher v(1), then to the dice', () => {
  const far = at(77, 27);
  const winners = (view: MapView) =>
    new Set(
      [1, 2, 3, 4, 5, 6, 7, 8].map((seed) =>
        bestOf(
          view,
          [
            [TOWN, 0],
            [far, 0],
          ],
          seed,
          flat,
        ),
      ),
    );
  const flat = {
    ...counting(),
    sizes: rules.sizes.map((size) => ({ ...size, weight: Number(size.size === 20) })),
  };
  expect(
    winners(
      viewWith([
        [5, 5, 5],
        [6, 5, 5],
        [15, 5, 10],
      ]),
    ),
  ).toEqual(new Set([far]));
  expect(
    winners(
      viewWith([
        [5, 5, 10],
        [15, 5, 10],
      ]),
    ),
  ).toEqual(new Set([TOWN, far]));
});

test('what is unseen, or cut from the view, yields nothing and is no site', () => {
  const view = cutView(
    viewWith([
      [5, 5, 4],
      [7, 5, 20],
    ]),
    TOWN,
    5,
  );
  expect(valuesAt(view).at(-1)).toBe(4);
  expect(new SiteWorth(view, rules).isSite(TOWN + 6)).toBe(false);
});

test('plots that another town works are discounted', () => {
  const view = {
    ...viewWith([
      [4, 5, 8],
      [6, 5, 8],
    ]),
    towns: [at(42, 27)],
  };
  expect(valuesAt(view).at(-1)).toBe(8 + (8 * rules.WORKED_PERCENT) / 100);
});

test('the worth agrees with its breakdown, and water is no site', () => {
  const map = meadow();
  paint(map, 'water', (x) => x > 30);
  const worth = new SiteWorth(viewOfMap(map, content), rules);
  const { sizes, bonuses } = worth.partsAt(TOWN);
  const bonus = Object.values(bonuses).reduce((sum, each) => sum + each);
  expect(worth.worthAt(TOWN)).toBeCloseTo(
    weighSizes(
      rules.sizes,
      sizes.map(({ food, materials }) => food + materials + bonus),
    ),
    3,
  );
  expect(worth.isSite(at(50, 27))).toBe(false);
});

test.each([
  ['TAG:TRESS,1,1', /site-yields\.csv.*TAG:TRESS: there is no such tag/],
  ['WOOD,1,1', /must start with TAG:/],
  ['TAG:TREE,1,0', /"enough" must be a whole number/],
])('the row %s is refused', (row, message) => {
  const changed = contentWith({ 'ai/site-yields.csv': `name,food,enough\n${row}` });
  expect(() => readWorthRules(changed.tables, changed)).toThrow(message);
});
