import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NONE } from '../../map/lattice';
import { destroyBuilding } from '../economy/demolition';
import { setObject } from '../economy/objects';
import { seemsWalkable } from '../scouting/routes';
import { TinyWorld } from '../testing/tiny-world';
import { closeEye, hasExplored, knownObject, moveEye, openEye, recollectionOf, reveal, sees } from './vision';

test('a headquarters sees past its border, for its whole team and nobody else', () => {
  const players = [
    { at: [14, 14], team: 1 },
    { at: [44, 14], team: 1 },
    { at: [74, 14], team: 2 },
  ] as const;
  const world = new TinyWorld({ size: [90, 30], players: [...players] });
  const { game } = world;
  const reach =
    game.rules.buildings[world.headquarters().type].entry.territory + game.settings.economy.BUILDING_VISION;
  const whoSees = (x: number) => [0, 1, 2].map((player) => sees(game, player, world.node([x, 14])));
  expect(whoSees(14 + reach)).toEqual([true, true, false]);
  expect(whoSees(15 + reach)).toEqual([false, false, false]);
  expect(game.state.players[0].explored).toBe(2 * game.state.players[2].explored);
});

test('land that passes out of sight is remembered as it was', () => {
  const world = new TinyWorld({ size: [70, 30], players: [{ at: [14, 14] }, { at: [54, 14] }] });
  const { game } = world;
  const [field, hut] = [world.node([46, 20]), world.place('vale_woodcutter_hut', [50, 14], 1)];
  const bush = game.rules.content.objects.findIndex(({ id }) => id === 'bush');
  setObject(game, field, bush);
  expect([hasExplored(game, 0, field), knownObject(game, 0, field)]).toEqual([false, NONE]);

  const eye = { player: 0, node: hut.node, radius: 8 };
  reveal(game, eye);
  setObject(game, field, NONE);
  destroyBuilding(game, hut);
  expect([hasExplored(game, 0, field), sees(game, 0, field), knownObject(game, 0, field)]).toEqual([
    true,
    false,
    bush,
  ]);
  expect(recollectionOf(game, 0).buildings[hut.node]).toMatchObject({ owner: 1, type: hut.type });
  expect(seemsWalkable(game, 0, hut.node)).toBe(false);

  reveal(game, eye);
  expect(knownObject(game, 0, field)).toBe(NONE);
  expect(recollectionOf(game, 0).buildings[hut.node]).toBeUndefined();
  expect(seemsWalkable(game, 0, hut.node)).toBe(true);
});

test('a lost building stops seeing', () => {
  const world = new TinyWorld();
  destroyBuilding(world.game, world.headquarters());
  expect(world.game.vision.watchers[0].some((count) => count > 0)).toBe(false);
});

test('an eye that moves step by step sees just its disc, also across seams and on maps smaller than it', () => {
  const walks = fc.array(fc.nat(5), { maxLength: 40 });
  fc.assert(
    fc.property(fc.boolean(), fc.integer({ min: 1, max: 12 }), walks, (wraps, radius, directions) => {
      const { game } = new TinyWorld({
        size: [16, 16],
        players: [{ at: [8, 8] }],
        shape: (map) => Object.assign(map, { wrapX: wraps, wrapY: wraps }),
      });
      const watchers = game.vision.watchers[0].fill(0);
      const eye = { player: 0, node: 100, radius };
      openEye(game, eye);
      for (const direction of directions) {
        const next = game.lattice.neighbour(eye.node, direction);
        if (next !== NONE) moveEye(game, eye, next);
      }
      expect(Array.from(watchers, (count) => count > 0)).toEqual(
        Array.from(watchers, (_, node) => game.lattice.distance(node, eye.node) <= radius),
      );
      closeEye(game, eye);
      expect(Math.max(...watchers)).toBe(0);
    }),
    { seed: 1, numRuns: 25 },
  );
});
