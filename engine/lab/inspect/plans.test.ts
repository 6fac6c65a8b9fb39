import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NONE } from '../../map/lattice';
import { buildingAt, flagAt, roadAt } from '../../sim/land/structures';
import { type Spot, TinyWorld } from '../../sim/testing/tiny-world';
import { seconds } from '../../sim/time';
import { encodeState, hashBytes } from '../state-codec';
import { inspectPlace } from './place';
import { type Intent, planFor } from './plans';
import { inspectEconomy, inspectRealm } from './realm';
import { listSites } from './sites';

function click(world: TinyWorld, intent: Intent, spot?: Spot) {
  const plan = planFor(world.game, 0, intent, spot ? world.node(spot) : NONE);
  expect(plan.refusal).toBeNull();
  for (const command of plan.commands) world.command(command);
  return plan;
}

const typeIn = (world: TinyWorld, id: string) => world.game.rules.buildingIndex.get(id)!;

test('a new building offers a road, which finds the network and takes flags along it', () => {
  const world = new TinyWorld();
  const build: Intent = { kind: 'build', type: typeIn(world, 'vale_well'), rotation: 0 };
  const { goesOnFrom: from } = click(world, build, [18, 12]);
  expect(from).toBe(world.node([18, 13]));

  const road = click(world, { kind: 'road', from, withFlags: true });
  expect(road.goesOnFrom).toBe(NONE);
  expect(road.path.filter((node) => flagAt(world.game, node))).toHaveLength(4);
  // Its flag falls on that road.
  expect(click(world, build, [16, 12]).goesOnFrom).toBe(NONE);
});

test('a road that ends on open ground goes on from there, and one that cannot end says why', () => {
  const world = new TinyWorld();
  const road: Intent = { kind: 'road', from: world.node([12, 13]), withFlags: false };
  expect(planFor(world.game, 0, road, world.node([28, 13])).refusal).toMatch(/borders/);
  expect(planFor(world.game, 0, road, world.node([13, 13])).refusal).toMatch(/two steps/);
  expect(click(world, road, [18, 13]).goesOnFrom).toBe(world.node([18, 13]));
  expect(roadAt(world.game, world.node([15, 13]))?.path).toHaveLength(7);
});

test('a run of walls lies along its way, with a gate on the road that it crosses', () => {
  const world = new TinyWorld();
  click(world, { kind: 'road', from: world.node([12, 13]), withFlags: false }, [18, 13]);
  const wall = { kind: 'wall', type: typeIn(world, 'vale_wall'), rotation: 0 } as const;
  const { goesOnFrom } = click(world, { ...wall, from: world.node([14, 11]) }, [16, 15]);
  const pieces = world.game.state.players[0].buildings
    .slice(1)
    .map((id) => world.game.state.buildings.items[id]!);
  expect(pieces.map(({ rotation }) => rotation)).toEqual([5, 5, 5, 5, 5]);
  expect(buildingAt(world.game, world.node([15, 13]))?.type).toBe(typeIn(world, 'vale_gate'));
  expect(click(world, { ...wall, from: goesOnFrom }, [13, 15]).commands).toHaveLength(3);
});

test('what is previewed without a refusal is carried out, and asking changes nothing', () => {
  const spot = fc.tuple(fc.nat(23), fc.nat(23));
  const step = fc.record({ kind: fc.nat(3), type: fc.nat(), from: spot, to: spot });
  fc.assert(
    fc.property(fc.array(step, { minLength: 30, maxLength: 40 }), (steps) => {
      const [asked, quiet] = [new TinyWorld(), new TinyWorld()];
      const { game } = asked;
      for (const { kind, type: pick, from, to } of steps) {
        const { types } = inspectRealm(game, 0);
        const { flags } = game.state.players[0];
        const type = types[pick % types.length];
        const node = asked.node(to);
        const intents: Intent[] = [
          { kind: 'build', type, rotation: 0 },
          { kind: 'flag' },
          { kind: 'road', from: game.state.flags.items[flags[pick % flags.length]]!.node, withFlags: true },
          { kind: 'wall', type: typeIn(asked, 'vale_wall'), rotation: 0, from: asked.node(from) },
        ];
        const { refusal, commands } = planFor(game, 0, intents[kind], node);
        const isListed = listSites(game, 0, type).some((site) => site.node === node);
        expect(inspectPlace(game, 0, node).buildable.includes(type)).toBe(isListed);
        if (kind === 0) expect(refusal === null).toBe(isListed);
        inspectEconomy(game, 0);
        for (const world of [asked, quiet]) {
          if (!refusal) for (const command of commands) world.command(command);
          world.run(seconds(5));
        }
      }
      expect(hashBytes(encodeState(game.state))).toBe(hashBytes(encodeState(quiet.game.state)));
    }),
    { seed: 1, numRuns: 8, endOnFailure: true },
  );
});
