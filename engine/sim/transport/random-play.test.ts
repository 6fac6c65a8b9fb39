import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeState, encodeState, hashBytes } from '../../lab/state-codec';
import { runUntil } from '../clock';
import { execute } from '../commands/execute';
import { warehouseOf } from '../economy/warehouses';
import type { Game } from '../game';
import { openGame } from '../open-game';
import { ROUTER_NAMES, type RouterName } from '../state';
import { commandFor, type Move, randomMove, randomPlayContent } from '../testing/random-commands';
import { TinyWorld } from '../testing/tiny-world';
import { undelivered } from '../testing/transport-faults';
import { minutes, seconds } from '../time';

// For a long search: WAYSTEAD_RUNS=500 WAYSTEAD_SEED=2 npx vitest run random-play
const numRuns = Number(process.env.WAYSTEAD_RUNS ?? 5);
const seed = Number(process.env.WAYSTEAD_SEED ?? 1);

/** Two neighbours, each with three warehouses and a working town. */
function twoTowns(router: RouterName) {
  const world = new TinyWorld({
    router,
    content: randomPlayContent,
    size: [42, 24],
    players: [{ at: [11, 11] }, { at: [29, 11] }],
  });
  for (const player of [0, 1]) {
    const town = { sawmill: [-5, 2], mill: [4, -4], guardhouse: [player ? -6 : 5, -1], smeltery: [-1, 5] };
    const place = (name: string, [x, y]: number[]) =>
      world.place(`vale_${name}`, [11 + 18 * player + x, 11 + y], player);
    for (const [name, offset] of Object.entries(town)) world.connect(place(name, offset));
    for (const offset of [
      [-3, -5],
      [3, 4],
    ])
      world.connect(place('storehouse', offset));
    const [, north, south] = world.game.state.players[player].warehouses.map((id) =>
      warehouseOf(world.game, id),
    );
    world.setStock({ grain: 20, wood: 10, vale_settler: 10 }, north);
    world.setStock({ coal: 10, saw: 2, boards: 10, vale_settler: 5 }, south);
    for (const [good, from] of [
      ['iron', north],
      ['fish', south],
    ] as const) {
      world.command(
        { type: 'setStorage', node: world.headquarters(player).node, good, policy: 'refuse' },
        player,
      );
      world.command({ type: 'setStorage', node: from.node, good, policy: 'clear' }, player);
      world.setStock({ [good]: 100 }, from);
    }
  }
  return world;
}

function play(router: RouterName, moves: Move[], savedAfter: number) {
  const world = twoTowns(router);
  const { game } = world;
  let resumed: Game | undefined;
  moves.forEach((move, index) => {
    const command = commandFor(game, move);
    if (command) execute(game, move.player, command);
    if (command && resumed) execute(resumed, move.player, command);
    if (index === savedAfter % moves.length)
      resumed = openGame(game.rules, decodeState(encodeState(game.state)));
    world.run(move.wait);
    if (resumed) runUntil(resumed, game.state.time);
  });
  const hashOf = ({ state }: Game) => hashBytes(encodeState(state));
  expect(resumed && hashOf(resumed)).toBe(hashOf(game));

  // People are granted, so that no road or site stays unmanned for want of them.
  for (let waited = 0; waited < 120 && undelivered(game).length > 0; waited++) {
    for (const id of game.state.players.flatMap(({ warehouses }) => warehouses))
      if (waited % 5 === 0 && waited < 60)
        world.setStock({ vale_settler: 30, vale_builder: 3 }, warehouseOf(game, id));
    const until = game.state.time + minutes(1);
    while (game.state.time < until && undelivered(game).length > 0)
      runUntil(game, game.state.time + seconds(5));
  }
  world.run(0);
  expect(undelivered(game)).toEqual([]);
}

test.each(ROUTER_NAMES)(
  'under random commands, %s loses nothing, resumes exactly and delivers all it can',
  (router) => {
    const moves = fc.array(randomMove, { minLength: 60, maxLength: 120 });
    fc.assert(
      fc.property(moves, fc.nat(), (...args) => play(router, ...args)),
      { seed, numRuns, endOnFailure: true },
    );
  },
  numRuns * 20_000,
);
