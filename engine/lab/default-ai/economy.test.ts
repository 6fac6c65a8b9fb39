import { describe, expect, test } from 'vitest';
import { readModFolder, readShippedMods } from '../../host/shipped-mods';
import { loadContent } from '../../mod/load-content';
import { reveal } from '../../sim/land/vision';
import { contentWith, shippedContent } from '../../sim/testing/test-content';
import { Landscape } from '../testing/test-match';
import { WatchedAi } from '../testing/watched-ai';

const rich = (content = shippedContent) => new Landscape(content, [64, 64]).richStart([32, 30]);
const lastWishes = (ai: WatchedAi) =>
  ai.decisions.findLast(({ behaviour }) => behaviour === 'ManageEconomy')!.options;

test.each(shippedContent.tribes.map(({ id }) => id))(
  '%s grows, and makes tools and soldiers',
  async (tribe) => {
    const ai = await WatchedAi.on(rich(), [{ tribe }]);
    const { soldier } = shippedContent.tribes.find(({ id }) => id === tribe)!;
    ai.playUntil(
      () => ai.report.buildings >= 40 && soldier in ai.report.trained && 'pickaxe' in ai.report.produced,
      90,
    );
    expect(ai.report.working).toBeGreaterThan(ai.report.producers / 2);
  },
);

test('a tribe with every id renamed plays the very same game', async () => {
  const mods = await readShippedMods();
  const { wares, workers, buildings } = shippedContent;
  const ids = [...wares, ...workers, ...buildings].map(({ id }) => id);
  const rename = (text: string) =>
    text.replace(/(?<!"(?:resource|tag|ground|place|sound)": ")(?<=["|])\w+(?=["|])/g, (id) =>
      ids.includes(id) ? `x${ids.indexOf(id)}` : id,
    );
  for (const { files } of mods) {
    for (const path of Object.keys(files).filter((name) =>
      /^data\/(wares|workers|buildings|tribe)\.json$/.test(name),
    )) {
      files[path] = new TextEncoder().encode(rename(new TextDecoder().decode(files[path])));
    }
  }
  const renamed = loadContent(mods);
  expect(renamed.buildings.filter(({ id }) => ids.includes(id))).toEqual([]);
  const [original, copy] = [
    (await WatchedAi.on(rich())).play(20),
    (await WatchedAi.on(rich(renamed))).play(20),
  ];
  expect(copy.buildings().map(({ node, type }) => [node, type])).toEqual(
    original.buildings().map(({ node, type }) => [node, type]),
  );
  expect(original.report.buildings).toBeGreaterThan(25);
});

test('it runs a tribe of ponds, three grades of miner and a training site', async () => {
  const content = loadContent([...(await readShippedMods()), await readModFolder('tests/mods/fenfolk')]);
  const land = new Landscape(content).start([24, 24]).terrain('mountain', [31, 24], 3);
  const ores = ['coal', 'iron', 'gold'].map((ore) => content.resources.findIndex(({ id }) => id === ore));
  land.terrain('mountain', [31, 24], 3, 'coal').map.resources.forEach((ore, node, all) => {
    if (ore >= 0) all[node] = ores[node % 3];
  });
  const ai = await WatchedAi.on(land, [{ tribe: 'fenfolk' }]);
  // The tribe cannot make its building material or its tool.
  ai.setStock({ boards: 50, pickaxe: 8 });
  ai.playUntil(() => 'fen_hero' in ai.report.trained, 120);
  expect(Object.keys(ai.report.produced)).toEqual(
    expect.arrayContaining(['fen_peat', 'fish', 'coal', 'iron', 'gold']),
  );
});

describe('ManageEconomy', () => {
  test('houses come before workers, workers before food, and food before other inputs and the larger plan', () => {
    const weight = (path: string, row: string) => shippedContent.tables[path][row].cells.value;
    const rows = ['WORKER_WEIGHT', 'FOOD_WEIGHT', 'INPUT_WEIGHT', 'IDLE_WORKER_WEIGHT', 'SOLDIER_WEIGHT'];
    const weights = [
      weight('ai/watch-population', 'PRIORITY'),
      ...rows.map((row) => weight('ai/manage-economy', row)),
    ];
    expect(weights).toEqual(weights.toSorted((a, b) => b - a));
  });

  test('a post without its tool makes it want the chain that makes tools', async () => {
    const ai = await WatchedAi.on(rich(), [{ orders: { request: [{ building: 'vale_fisher_hut' }] } }]);
    ai.setStock({ fishing_pole: 0 });
    ai.playUntil(() => ai.report.produced.fish > 0, 40);
    expect(ai.decisions.flatMap(({ cells }) => cells.map(({ name }) => name))).toContain(
      'ai/manage-economy.WORKER_WEIGHT',
    );
  });

  test.each([
    ['hunts where animals are near', ['game', 'water'], 'vale_hunter_hut'],
    ['else forages', ['water'], 'vale_fisher_hut'],
    ['else farms', [], 'vale_farm'],
  ])('for food it %s', async (_, near, expected) => {
    const land = new Landscape().start([24, 24]).terrain('mountain', [29, 24], 2, 'coal');
    if (near.includes('game')) land.objects('game', [22, 18], 3, 2);
    if (near.includes('water')) land.terrain('water', [16, 26], 2);
    const ai = await WatchedAi.on(land, [
      { orders: { switchOff: ['Expand'], request: [{ building: 'vale_coal_mine' }] } },
    ]);
    const sources = ['vale_hunter_hut', 'vale_fisher_hut', 'vale_orchard', 'vale_farm'];
    const typeOfFirst = () =>
      ai
        .buildings()
        .map(({ type }) => shippedContent.buildings[type].id)
        .find((id) => sources.includes(id));
    ai.playUntil(() => typeOfFirst() !== undefined, 5);
    expect(typeOfFirst()).toBe(expected);
  });

  test('for food it works the grain of a farm that stands before it builds another', async () => {
    const land = new Landscape().start([24, 24]).terrain('mountain', [29, 24], 2, 'coal');
    const request = ['vale_farm', 'vale_well', 'vale_coal_mine'].map((building) => ({ building }));
    const ai = await WatchedAi.on(land, [
      { orders: { switchOff: ['Expand'], forbid: ['vale_orchard'], request } },
    ]);
    ai.playUntil(() => ai.buildings('vale_mill').length + ai.buildings('vale_pigsty').length > 0, 5);
    expect(ai.buildings('vale_farm')).toHaveLength(1);
  });

  test('gatherers far from any warehouse get a storehouse', async () => {
    const content = contentWith({ 'ai/manage-economy.csv': 'name,value\nFAR_STEPS,14\nFAR_GATHERERS,2' });
    const ai = await WatchedAi.on(rich(content), [{ orders: { switchOff: ['FoundTown'] } }]);
    ai.playUntil(() => ai.buildings('vale_storehouse').length > 0, 30);
    expect(
      ai.match.game.lattice.distance(ai.buildings('vale_storehouse')[0].node, ai.buildings()[0].node),
    ).toBeGreaterThan(6);
  });

  test('a tradesman without work gets a workplace', async () => {
    const ai = await WatchedAi.on(rich());
    ai.setStock({ vale_fisher: 1, fish: 0 });
    expect(lastWishes(ai.play(0.01)).map(({ label }) => label)).toContain("Fisher's hut for idle workers");
  });
});

describe('hard cases', () => {
  test('with only small sites it still expands, and names what blocks the sawmill', async () => {
    const land = rich();
    // A step of 3 two nodes away leaves room for small buildings only.
    land.map.heights.forEach((_, node, heights) => (heights[node] = 10 + [0, 0, 3, 3][(node % 64) % 4]));
    const ai = await WatchedAi.on(land);
    const before = ai.report.land;
    ai.playUntil(() => ai.decisions.some(({ summary }) => summary === 'wants a sawmill'), 1);
    expect(ai.report.blockers).toContain('wants a sawmill: no medium site in its land');
    ai.play(8);
    expect(ai.buildings('vale_sawmill')).toEqual([]);
    expect(ai.report.land).toBeGreaterThan(before * 1.5);
    expect(ai.decisions).toContainEqual(
      expect.objectContaining({ summary: 'wants a sawmill', blocker: 'no medium site in its land' }),
    );
  });

  test('a forbidden type never appears, and the AI plans around it', async () => {
    const forbid = ['vale_guardhouse', 'vale_fisher_hut', 'vale_hunter_hut'];
    for (let seed = 1; seed <= 10; seed++) {
      const ai = await WatchedAi.on(rich(), [{ orders: { forbid } }], { seed });
      ai.playUntil(() => ai.report.produced.coal > 0, 40);
      expect(
        ai.decisions.filter(({ summary }) => /builds a (guardhouse|fisher|hunter)/.test(summary)),
      ).toEqual([]);
      expect(ai.buildings('vale_watchtower').length).toBeGreaterThan(0);
    }
  });
});

test('a nomad who settles in a thick forest is not walled in by it', async () => {
  const land = new Landscape().start([24, 24]).objects('timber', [24, 24], 20);
  const ai = await WatchedAi.on(land, [], { start: 'nomad' });
  expect(ai.play(15).report.buildings).toBeGreaterThan(5);
});

test.each(shippedContent.tribes.map(({ id }) => id))(
  '%s keeps the materials to start forestry on a start without trees',
  async (tribe) => {
    const land = new Landscape(shippedContent, [64, 64]).start([32, 30]).objects('rocks_6', [38, 24], 2);
    const ai = await WatchedAi.on(land, [{ tribe }]);
    ai.playUntil(() => (ai.report.produced.wood ?? 0) >= 30, 50);
    expect(ai.report.buildings).toBeGreaterThan(10);
  },
);

test('with no sites allowed it builds no outposts', async () => {
  const ai = (await WatchedAi.on(rich(contentWith({ 'ai/expand.csv': 'name,value\nMAX_SITES,0' })))).play(8);
  expect(ai.buildings().filter(({ claims }) => claims)).toHaveLength(1);
  expect(ai.buildings().length).toBeGreaterThan(5);
});

test('a lair that threatens its workers is cleared, also in peace', async () => {
  const ai = await WatchedAi.on(rich().objects('raider_camp', [22, 20], 0));
  const { state } = ai.match.game;
  expect(state.lairs).toHaveLength(1);
  ai.playUntil(() => state.lairs.length === 0, 30);
});

test('without a source of stone it expands towards rocks that it knows of', async () => {
  const land = new Landscape(shippedContent, [96, 96]).start([48, 48]).objects('timber', [42, 43], 4, 2);
  const ai = await WatchedAi.on(land.objects('rocks_6', [68, 62], 4));
  reveal(ai.match.game, { player: 0, node: land.node([68, 62]), radius: 5 });
  ai.playUntil(() => ai.buildings('vale_quarry').length > 0, 25);
  expect(ai.decisions.flatMap(({ cells }) => cells.map(({ name }) => name))).toContain(
    'ai/expand.MATERIAL_WEIGHT',
  );
});
