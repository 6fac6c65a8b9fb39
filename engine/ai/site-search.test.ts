import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildingRefusal } from '../sim/land/placement';
import { shippedContent } from '../sim/testing/test-content';
import { TinyWorld } from '../sim/testing/tiny-world';
import { Counter } from './features';
import { Patches } from './patches';
import { siteQuerySchema } from './queries';
import { findSites } from './site-search';

const coal = shippedContent.resources.findIndex(({ id }) => id === 'coal');
const timber = shippedContent.objects.findIndex(({ tags }) => tags.includes('timber'));
const spot = fc.tuple(fc.integer({ min: 2, max: 29 }), fc.integer({ min: 2, max: 29 }));

test('a search gives legal sites, and what it says is lacking really is', () => {
  const outcomes = new Set<string>();
  const scene = fc.record({
    trees: fc.integer({ min: 0, max: 6 }),
    seams: fc.array(spot, { maxLength: 4 }),
    building: fc.constantFrom('vale_well', 'vale_mill', 'vale_farm', 'vale_coal_mine'),
    reach: fc.integer({ min: 1, max: 9 }),
  });
  fc.assert(
    fc.property(scene, ({ trees, seams, building, reach }) => {
      const { game } = new TinyWorld({
        players: [{ at: [16, 16] }],
        shape(map, node) {
          map.objects.forEach((_, at) => (map.objects[at] = (at * 7919) % 23 < trees ? timber : -1));
          for (const seam of seams) [map.resources[node(seam)], map.amounts[node(seam)]] = [coal, 5];
        },
      });
      const [player] = game.state.players;
      const type = game.rules.buildings[game.rules.buildingIndex.get(building)!];
      const terms = [{ feature: { resource: 'coal' }, reach, weight: 1, enough: 5, atLeast: 5 }];
      const query = siteQuerySchema.parse({
        building,
        terms,
        roadStepCost: 1,
        maxRoadSteps: 30,
        wasteCost: 1,
      });
      const found = findSites(game, player, new Patches(game.lattice), type, query);

      const plots = [...game.state.owners.keys()].filter(
        (node) => buildingRefusal(game, 0, type, node) === null,
      );
      const counter = new Counter(game, player, terms[0].feature);
      const good = plots.filter((node) => counter.around(node, reach) >= 5);
      outcomes.add('lack' in found ? found.lack : 'sites');
      if (!('lack' in found)) expect(good).toEqual(expect.arrayContaining(found.map(({ node }) => node)));
      else if (found.lack === 'space') expect(plots).toEqual([]);
      else if (found.lack === 'feature') expect(good).toEqual([]);
    }),
    { seed: 1, numRuns: 150 },
  );
  expect([...outcomes]).toEqual(expect.arrayContaining(['sites', 'space', 'feature']));
});
