import { expect, test } from 'vitest';
import { lintAll } from '../../lab/lint/lint-all';
import { Landscape } from '../../lab/testing/test-match';
import { WatchedAi } from '../../lab/testing/watched-ai';
import { loadContent } from '../load-content';
import { openModWith, ownTexts, sourcesOf } from '../testing/source-files';
import { cloneTribe } from './clone-tribe';
import { inTurn } from './edit-entry';
import { edited, type EntryKey, type ModData } from './mod-data';
import { createEntry, deleteEntry, dependantsOf, starterFields } from './new-entry';
import { idFrom, prefixOf } from './new-id';
import { applyRename, planRename } from './rename-id';

const cloned = (from: string, data = openModWith()) =>
  edited(data, cloneTribe(data, { from, id: 'hill', name: 'Hill', prefix: 'hill_' }));
const renamed = (data: ModData, key: EntryKey, to: string) =>
  edited(data, applyRename(data, planRename(data, key, to)));
const aiOf = (data: ModData, tribe: string) =>
  WatchedAi.on(new Landscape(loadContent(sourcesOf(data))).richStart([24, 24]), [{ tribe }]);

test.each(['valefolk', 'highhold', 'wildwood'])(
  'a clone of %s lints clean, and shares no building, worker or model with it',
  (from) => {
    const data = cloned(from);
    const { problems, content } = lintAll(sourcesOf(data));
    expect(problems).toEqual([]);
    const own = content!.buildings.filter(({ id }) => id.startsWith('hill_'));
    expect(own.length).toBeGreaterThan(25);
    expect(own.flatMap(({ crew }) => crew).filter((id) => !id.startsWith('hill_'))).toEqual([]);
    expect(own.filter(({ id, model = id }) => !data.defines({ section: 'models', id: model }))).toEqual([]);
  },
);

test('deleting a tribe takes along what nothing else uses', () => {
  const data = cloned(
    'valefolk',
    openModWith({ 'data/a.json': { buildings: { pump: { like: 'hill_well' } } } }),
  );
  const after = edited(data, deleteEntry(data, { section: 'tribes', id: 'hill' }));
  const left = (['buildings', 'workers'] as const)
    .flatMap((section) => after.keys(section))
    .filter((key) => after.defines(key));
  expect(left.map(({ id }) => id)).toEqual(['pump', 'hill_well', 'hill_settler']);
  expect(() => loadContent(sourcesOf(after))).not.toThrow();
});

test('a clone whose ids are taken is refused', () => {
  const data = cloned('valefolk');
  expect(() => cloneTribe(data, { from: 'hill', id: 'dale', name: 'Dale', prefix: 'vale_' })).toThrow(
    'is taken',
  );
});

test('the AI plays a renamed clone to the same result as the original', async () => {
  let data = cloned('wildwood');
  const keys = (['wares', 'workers', 'buildings'] as const)
    .flatMap((section) => data.keys(section))
    .filter((key) => data.defines(key));
  // Every seventh, to ids that sort the other way round.
  keys.forEach((key, at) => at % 7 === 0 && (data = renamed(data, key, `x${999 - at}`)));
  data = renamed(data, { section: 'tribes', id: 'hill' }, 'dale');
  const resultOf = async (tribe: string) => {
    const ai = (await aiOf(data, tribe)).play(12);
    const { buildings, goods } = ai.match.game.rules;
    return {
      buildings: ai.buildings().map(({ type, node }) => [buildings[type].entry.name, node]),
      made: goods
        .flatMap(({ name, index }) =>
          ai.match.game.state.players[0].ledger.made[index]
            ? `${name} ${ai.match.game.state.players[0].ledger.made[index]}`
            : [],
        )
        .sort(),
    };
  };
  const original = await resultOf('wildwood');
  expect(original.buildings.length).toBeGreaterThan(12);
  expect(await resultOf('dale')).toEqual(original);
});

test('the AI makes a ware that is added with its building, and deleting both leaves the clone', async () => {
  const clone = cloned('valefolk');
  const [tea, house] = [
    { section: 'wares', id: 'hill_tea' },
    { section: 'buildings', id: 'hill_tea_house' },
  ] as const;
  const data = edited(
    clone,
    inTurn(clone, [
      (now) => createEntry(now, tea, starterFields(now, 'wares', 'hill', 'Tea'), 'hill'),
      (now) => createEntry(now, house, starterFields(now, 'buildings', 'hill', 'Tea house', tea.id), 'hill'),
    ]),
  );
  const ai = await aiOf(data, 'hill');
  ai.playUntil(() => ai.report.produced[tea.id] > 0, 15);

  expect(dependantsOf(data, tea)).toMatchObject([house]);
  expect(dependantsOf(data, house)).toEqual([]);
  const after = edited(
    data,
    inTurn(data, [(now) => deleteEntry(now, house), (now) => deleteEntry(now, tea)]),
  );
  expect(ownTexts(after)).toMatchObject(ownTexts(clone));
});

test('renaming reaches data, tables, maps, scenarios and scripts, and nothing that only looks alike', () => {
  const files = (tea: string, bush: string) => ({
    'data/a.json': `\uFEFF// About tea.\r\n{ "wares": { "${tea}": { "name": "tea" }, "chai": { "like": "${tea}" } },\r
      "objects": { "${bush}": { "tags": ["tea", "herb"], "after": { "becomes": "${bush}" } } },\r
      "models": { "${tea}": {}, "cart": { "parts": [{ "parts": [{ "model": "${tea}", "color": "tea" }] }] } },\r
      "buildings": { "tea": { "model": "cart", "cost": { "${tea}": 1 }, "recipes": [{ "when": { "not": { "needed": "${tea}" } }, "inputs": { "beer | ${tea}": 1 } }] } },\r
      "tribes": { "valefolk": { "stock": { "${tea}": 2 } } },\r
      "scenarios": { "one": { "players": [{ "tribe": "valefolk", "stock": { "${tea}": 3 } }] } } }`,
    'ai/likes.csv': `name;${tea};description\r\n${tea.toUpperCase()};1;More tea\r\nTEAPOT;2;\r\n`,
    'ai/a.ts': `// 'tea'\nconst tea = stock.${tea} + count('${tea}', "teas", { ${tea}: 1 }, \`${tea}\`, [...tea]);`,
    'maps/a.map.json': `{ "name": "herb", "objects": { "legend": { "b": "${bush}" }, "rows": ["herb"] }, "animals": [[1, 2, "${bush}"]] }`,
  });
  const once = renamed(openModWith(files('tea', 'herb')), { section: 'wares', id: 'tea' }, 'green_tea');
  expect(ownTexts(renamed(once, { section: 'objects', id: 'herb' }, 'shrub'))).toMatchObject(
    files('green_tea', 'shrub'),
  );
});

test('an entry stays with its model when only one of them is renamed', () => {
  const data = cloned('valefolk');
  expect(
    renamed(data, { section: 'models', id: 'hill_well' }, 'pump').fields({
      section: 'buildings',
      id: 'hill_well',
    }).model,
  ).toBe('pump');
});

test.each([
  ['hill_well', 'hill_mill', 'is taken in buildings'],
  ['hill_well', 'Well', 'lower-case'],
  ['vale_well', 'well', 'belongs to another mod'],
])('renaming %s to %s is refused', (id, to, reason) => {
  expect(() => planRename(cloned('valefolk'), { section: 'buildings', id }, to)).toThrow(reason);
});

test('a name gives an id, and ids give their prefix', () => {
  expect(prefixOf(['hill_folk_well', 'hill_folk_coal_mine', 'hill_folk_mill', 'tea'])).toBe('hill_folk_');
  expect(["Bäcker's hut 2", '3 <b>Inns</b>', '茶'].map(idFrom)).toEqual(['backers_hut_2', 'b_inns_b', '']);
});
