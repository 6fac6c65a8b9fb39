import fc from 'fast-check';
import { expect, test } from 'vitest';
import { actionSchema } from '../../mod/schema/scenario-actions';
import { faultsOf } from '../../sim/testing/invariants';
import { minutes } from '../../sim/time';
import { createMatch } from '../match';
import { quickJs } from '../testing/test-match';
import { playTrial } from '../testing/test-scenario';

const one = fc.constantFrom;
const at = fc.tuple(fc.integer({ min: 0, max: 51 }), fc.integer({ min: 4, max: 24 }));
const area = { at, radius: fc.integer({ min: 0, max: 4 }) };
const player = one(1, 2);
const goods = fc.dictionary(
  one('boards', 'axe', 'vale_settler', 'vale_recruit', 'vale_builder', 'vale_scout'),
  one(1, 60),
);
const building = one(
  'vale_storehouse',
  'vale_fortress',
  'vale_headquarters',
  'vale_woodcutter_hut',
  'vale_coal_mine',
  'vale_gate',
  'vale_wall_tower',
);

const action = fc.oneof(
  fc.record({ type: one('setTerrain'), ...area, terrain: one('water', 'lava', 'mountain', 'meadow') }),
  fc.record({ type: one('setObjects'), ...area, object: one(undefined, 'oak_old', 'rocks_3', 'hut') }),
  fc.record({ type: one('setObjects'), at, object: one('wolf_den') }),
  fc.record({ type: one('destroy', 'reveal'), ...area }),
  fc.record({ type: one('give', 'take'), player, goods }),
  {
    weight: 3,
    arbitrary: fc.record({
      type: one('placeBuilding'),
      ...area,
      player,
      building,
      soldiers: one(0, 9),
      finished: one(true, true, false),
      connect: fc.boolean(),
    }),
  },
  fc.record({ type: one('placeRoad'), player, path: fc.array(at, { minLength: 2, maxLength: 3 }) }),
  fc.record({ type: one('addSoldiers', 'attack'), at, soldiers: one(5) }),
);

test('whatever a scenario does to a busy game, the books stay in order and a snapshot plays on exactly', async () => {
  const holds = fc.asyncProperty(
    fc.array(action, { minLength: 60, maxLength: 60 }),
    one('headquarters', 'nomad'),
    async (actions, start) => {
      const steps = actions.flatMap((one, index) => [
        { name: `wait${index}`, type: 'wait', seconds: 7 } as const,
        { name: `do${index}`, type: 'do' as const, actions: [actionSchema.parse(one)] },
      ]);
      const players = [{ tribe: 'valefolk', start }, { tribe: 'valefolk' }] as const;
      const match = await playTrial(
        { players: [...players], sequences: { havoc: { steps } }, win: [], lose: [] },
        { standIn: 'default', until: 240 },
      );
      const resumed = await createMatch(match.game.rules.content, match.setup, quickJs, {
        from: match.moment(),
        upcoming: [],
      });
      for (let minute = 5; minute <= 9; minute++) {
        match.runUntil(minutes(minute));
        expect(faultsOf(match.game)).toEqual([]);
      }
      resumed.runUntil(match.time);
      expect([resumed.hash(), match.scriptErrors]).toEqual([match.hash(), []]);
    },
  );
  await fc.assert(holds, { seed: 1, numRuns: 2, endOnFailure: true });
});
