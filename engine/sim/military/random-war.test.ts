import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeState, encodeState, hashBytes } from '../../lab/state-codec';
import { runUntil } from '../clock';
import { execute } from '../commands/execute';
import { openGame } from '../open-game';
import { all } from '../store';
import { Battlefield, captains, recruits } from '../testing/battlefield';
import { shippedContent } from '../testing/test-content';
import { minutes, seconds } from '../time';
import { fightersOf } from './fighters';
import { listProspects } from './targets';

const object = (id) => shippedContent.objects.findIndex((entry) => entry.id === id);

/** Two supplied fronts, an ally, towers, a wood and two lairs, all within reach of each other. */
function theatre(seed, router = 'table') {
  const world = new Battlefield({
    seed,
    router,
    size: [44, 34],
    players: [{ at: [8, 12] }, { at: [35, 10], team: 1 }, { at: [35, 26], team: 1 }],
    shape(map, node) {
      map.objects[node([21, 4])] = object('wolf_den');
      map.objects[node([20, 22])] = object('raider_camp');
      for (const x of [16, 17, 18]) map.objects[node([x, 4])] = object('oak_old');
    },
  });
  world.connect(world.outpost('vale_fortress', [16, 12], 0, [...captains(6), ...recruits(3)]));
  world.connect(world.outpost('vale_watchtower', [28, 12], 1, [...captains(1), ...recruits(4)]));
  world.connect(world.outpost('vale_guardhouse', [29, 22], 2, recruits(3)));
  world.connect(world.place('vale_woodcutter_hut', [14, 7]));
  for (const y of [9, 10, 11, 12]) world.place(y === 10 ? 'vale_wall_tower' : 'vale_wall', [30, y], 1);
  [14, 3, 5].forEach((count, player) => world.setStock({ vale_guard: count }, world.headquarters(player)));
  return world;
}

const hashOf = (game) => hashBytes(encodeState(game.state));

test('a game that is saved in the middle of a fight ends on the same hash', () => {
  const world = theatre(1);
  const { game } = world;
  for (const { node } of listProspects(game, 0)) execute(game, 0, { type: 'attack', node, soldiers: 2 });
  const copies = [];
  const isFighting = (owner) =>
    fightersOf(game).some((unit) => unit.owner === owner && unit.task === 'fight');
  for (const owner of [-1, 1, 0]) {
    world.runUntil(() => isFighting(owner));
    copies.push(openGame(game.rules, decodeState(encodeState(game.state))));
  }
  for (const each of [game, ...copies]) runUntil(each, minutes(12));
  expect(copies.map(hashOf)).toEqual(copies.map(() => hashOf(game)));
});

const move = fc.record({
  kind: fc.constantFrom('attack', 'attack', 'attack', 'retreat', 'wall', 'wall', 'outpost', 'demolish'),
  player: fc.constantFrom(0, 0, 1, 2),
  choice: fc.nat(9999),
  wait: fc.nat(seconds(30)),
});

function play(world, { kind, player, choice }) {
  const { game } = world;
  const choose = (items) => items[choice % items.length];
  const target = choose(listProspects(game, player));
  const land = [...game.state.owners.keys()].filter((node) => game.state.owners[node] === player);
  const { flags, buildings, roads } = game.state;
  const built = [
    ...all(flags),
    ...all(buildings),
    ...all(roads).map(({ owner, path }) => ({ owner, node: path[1] })),
  ];
  const own = choose(built.filter(({ owner }) => owner === player))?.node;
  const piece = choose(['vale_wall', 'vale_gate', 'vale_wall_tower']);
  if (kind === 'attack' || kind === 'retreat') {
    execute(game, player, { type: kind, node: target?.node, soldiers: target?.soldiers.length });
  } else if (kind === 'demolish') {
    execute(game, player, { type: 'demolish', node: own });
  } else if (kind === 'outpost') {
    execute(game, player, { type: 'build', building: 'vale_guardhouse', node: choose(land) });
  } else if (own !== undefined) {
    for (const node of game.lattice.disc(own, 2).slice(choice % 19))
      execute(game, player, { type: 'build', building: piece, node });
  }
}

test('random attacks, walls and demolitions keep the books straight, and every fight ends', () => {
  const routers = fc.constantFrom('table', 'influence', 'messenger');
  const moves = fc.array(move, { minLength: 10, maxLength: 24 });
  const property = fc.property(fc.nat(), routers, moves, (seed, router, played) => {
    const world = theatre(seed, router);
    for (const each of played) {
      play(world, each);
      world.run(each.wait);
    }
    world.runUntil(() => fightersOf(world.game).every(({ role }) => role === 'creature'), minutes(5));
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
}, 60_000);
