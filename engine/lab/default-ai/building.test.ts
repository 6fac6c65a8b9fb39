import { describe, expect, test } from 'vitest';
import { contentWith } from '../../sim/testing/test-content';
import { Landscape } from '../testing/test-match';
import { WatchedAi } from '../testing/watched-ai';

const PLANNERS = ['ManageEconomy', 'Expand', 'Explore', 'FoundTown', 'WatchPopulation', 'PrepareDefense'];
const only = (...kept: string[]) => [
  { orders: { switchOff: PLANNERS.filter((name) => !kept.includes(name)) } },
];
const cellsOf = (values: Record<string, number>) =>
  `name,value\n${Object.entries(values)
    .map((row) => row.join())
    .join('\n')}`;

/** A new behaviour is one file, and one line in the list. */
function withBehaviour(requests: object[]) {
  const { text } = contentWith({}).scripts['ai/behaviours.ts'];
  return contentWith({
    'ai/asker.ts': `export const asker = {
      name: 'Asker',
      start: () => ({ asked: false }),
      run(turn, { indicators, memory }) {
        if (!memory.asked) indicators.neededBuildings = ${JSON.stringify(requests)};
        memory.asked = true;
        return 60;
      },
    };`,
    'ai/behaviours.ts': `import { asker } from './asker';\n${text.replace('  followOrders,', '  asker,\n  followOrders,')}`,
  });
}

describe('WatchPopulation', () => {
  test.each([
    [160, 152, 0],
    [160, 153, 1],
    [99, 20, 1],
    [100, 20, 0],
    [30, 20, 3],
  ])('with room for %i and %i people, %i houses are needed', async (housing, people, needed) => {
    const stock = { vale_settler: people, vale_builder: false, vale_recruit: false };
    const content = contentWith({
      'data/home.json': { buildings: { vale_headquarters: { housing } }, tribes: { valefolk: { stock } } },
    });
    const ai = (await WatchedAi.on(new Landscape(content).start([24, 24]), only('WatchPopulation'))).play(
      0.01,
    );
    expect(ai.indicators('WatchPopulation').numberOfHousesNeeded).toBe(needed);
  });
});

describe('BuildOnDemand', () => {
  const at = (x: number, y: number) => y * 48 + x;
  const play = async (requests: object[]) => {
    const land = new Landscape(withBehaviour(requests)).start([20, 24]).objects('rocks_6', [24, 20], 0);
    return (await WatchedAi.on(land, only())).play(1);
  };

  test('serves requests by priority, at their position and rotation, and asks for builders to match', async () => {
    const ai = await play([
      { building: 'vale_well', priority: 1, position: at(16, 22) },
      { building: 'vale_mill', priority: 9, position: at(23, 28), rotation: 2 },
    ]);
    expect(ai.buildings().slice(1)).toMatchObject([{ node: at(23, 28), rotation: 2 }, { node: at(16, 22) }]);
    const { units, indicators } = ai.match
      .inspect(0)!
      .behaviours.find(({ name }) => name === 'BuildOnDemand')!;
    expect(indicators).toMatchObject({ desiredNumberOfUnits: units });
    expect(units).toBeGreaterThanOrEqual(ai.report.constructionSites);
  });

  test('builds near a blocked position only if that is allowed, and otherwise says so', async () => {
    const request = { building: 'vale_well', priority: 1, position: at(24, 20) };
    const lenient = await play([{ ...request, allowNeighborhood: true }]);
    expect(
      lenient.match.game.lattice.distance(lenient.buildings('vale_well')[0].node, at(24, 20)),
    ).toBeLessThanOrEqual(3);

    const strict = await play([request]);
    expect(strict.buildings('vale_well')).toEqual([]);
    expect(strict.decisions).toContainEqual(
      expect.objectContaining({
        summary: 'wants a well',
        blocker: 'no small site at the position asked for',
      }),
    );
  });

  test('without a position, fills circles around a point between home and the middle of the map', async () => {
    const content = withBehaviour(
      Array.from({ length: 6 }, () => ({ building: 'vale_cottage', priority: 1 })),
    );
    const ai = (await WatchedAi.on(new Landscape(content).start([12, 24]), only())).play(3);
    const circles = ai
      .buildings('vale_cottage')
      .map(({ node }) => Math.ceil(ai.match.game.lattice.distance(node, at(16, 24)) / 4));
    expect(circles).toHaveLength(6);
    expect(circles).toEqual(circles.toSorted());
    expect(circles[2]).toBeLessThanOrEqual(1);
  });
});

describe('PrepareDefense', () => {
  const walls = async (cells: Record<string, number>) => {
    const content = contentWith({
      'ai/prepare-defense.csv': cellsOf({ SLEEP_SECONDS: 10, RADIUS: 3, ...cells }),
    });
    const ai = await WatchedAi.on(new Landscape(content).start([24, 24]), only('PrepareDefense'));
    ai.setStock({ stone: 200, boards: 200 });
    return ai.play(15);
  };

  test('rings the headquarters in the pattern _TWWWTWWW', async () => {
    const ai = await walls({ MIN_POPULATION_TO_BUILD_DEFENSES: 50 });
    const { lattice } = ai.match.game;
    const letterAt = (node: number) => {
      const has = (type: string) => ai.buildings(type).some((piece) => piece.node === node);
      return has('vale_wall') ? 'W' : has('vale_wall_tower') ? 'T' : '_';
    };
    const ring = lattice.disc(ai.buildings()[0].node, 3).slice(19);
    expect(ring.map(letterAt).join('')).toBe('_TWWWTWWW_TWWWTWWW');
  });

  test.each([
    { MIN_POPULATION_TO_BUILD_DEFENSES: 500 },
    { MIN_POPULATION_TO_BUILD_DEFENSES: 50, MIN_RESOURCE_TO_BUILD_DEFENSES: 500 },
  ])('waits below its thresholds: %o', async (cells) =>
    expect((await walls(cells)).buildings()).toHaveLength(1),
  );
});

describe('MaintainRoads', () => {
  test('reconnects what a lost road cut off, and splits long roads', async () => {
    const ai = (await WatchedAi.on(new Landscape().richStart([24, 24]))).play(6);
    const { game } = ai.match;
    const door = game.state.flags.items[ai.buildings()[0].flag]!;
    for (const road of door.roads.filter((id) => id >= 0)) {
      expect(
        ai.match.command(0, { type: 'demolish', node: game.state.roads.items[road]!.path[1] }),
      ).toBeNull();
    }
    ai.steer({ switchOff: PLANNERS });
    ai.play(2);
    expect(ai.buildings().length).toBeGreaterThan(10);
    expect(ai.buildings().filter(({ flag }) => game.graphs[0].distance(flag, door.id) > 1e6)).toEqual([]);
    const lengths = game.state.players[0].roads.map((id) => game.state.roads.items[id]!.path.length - 1);
    expect(lengths.filter((steps) => steps > 4).length).toBeLessThan(lengths.length / 10);
  });
});
