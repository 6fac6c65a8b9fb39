import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadShippedContent } from '../../../engine/host/shipped-mods';
import { groundOf } from '../../../engine/map/build-space';
import { startFault } from '../../../engine/map/edit/starts';
import { seededRandom } from '../../../engine/map/testing/test-maps';
import { finish } from '../../../engine/map/work';
import { makingStarterMap, mostPlayers } from './starter-map';

const content = await loadShippedContent();

test('on any terrain and size, every start has room, wood and stone', () => {
  const side = fc.integer({ min: 8, max: 45 }).map((half) => half * 2);
  const terrain = fc.nat({ max: content.terrains.length - 1 });
  const anyPlan = fc.record({ width: side, height: side, wrapX: fc.boolean(), wrapY: fc.boolean(), terrain });
  fc.assert(
    fc.property(anyPlan, fc.nat({ max: 3 }), (plan, fewer) => {
      const players = Math.max(1, mostPlayers(plan.width, plan.height) - fewer);
      const map = finish(
        makingStarterMap({ ...plan, players, name: 'Test', supplied: true }, content, seededRandom(1)),
      );
      const ground = groundOf(map, content);
      expect(map.starts).toHaveLength(players);
      map.starts.forEach((start, player) => {
        const tags = ground.lattice
          .disc(start, 9)
          .flatMap((node) => content.objects[map.objects[node]]?.tags ?? []);
        expect(startFault(ground, map.starts, player, start)).toBeUndefined();
        expect(tags).toEqual(expect.arrayContaining(['timber', 'rock']));
      });
    }),
    { seed: 8, numRuns: 30 },
  );
});
