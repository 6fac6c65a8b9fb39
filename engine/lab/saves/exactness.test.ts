import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readShippedMods } from '../../host/shipped-mods';
import { ROUTER_NAMES } from '../../sim/state';
import { commandFor, randomMove } from '../../sim/testing/random-commands';
import { contentWith } from '../../sim/testing/test-content';
import { minutes } from '../../sim/time';
import { createMatch, type Match } from '../match';
import { Landscape, matchOn, quickJs } from '../testing/test-match';
import { Watcher } from '../view/watcher';
import { readSave, writeSave } from './save-file';

const mods = await readShippedMods();
const land = new Landscape(undefined, [72, 48]).richStart([18, 24]).richStart([52, 24]);
const { content } = land;
const [first, second, third] = content.tribes.map(({ id }) => ({ tribe: id }));

const saveOf = (match: Match) =>
  readSave('a.wssave', writeSave('a.wssave', { mods, content, setup: match.setup }, match.moment()));

function reopen(match: Match) {
  const saved = saveOf(match);
  return createMatch(saved.content, saved.setup, quickJs, { from: saved.moment, upcoming: [] });
}

async function replayHash(match: Match) {
  const { content, setup, moment } = saveOf(match);
  const replay = await createMatch(content, setup, quickJs, { from: null, upcoming: moment.inputs });
  replay.runUntil(moment.time);
  return replay.hash();
}

test.each([
  ...ROUTER_NAMES.map((router) => ({ router, start: 'headquarters' as const, seats: [first, second] })),
  { router: 'table' as const, start: 'nomad' as const, seats: [third, first] },
])(
  'saved at random moments, a game ends like a straight run: $router, $start',
  async ({ seats, ...setup }) => {
    const end = minutes(12);
    const straight = await matchOn(land, seats, setup);
    straight.runUntil(end);

    let match = await matchOn(land, seats, setup);
    const seed = setup.router.length + setup.start.length;
    const moments = fc.sample(fc.noBias(fc.nat(end)), { seed, numRuns: 3 });
    for (const moment of [minutes(0.3), ...moments].sort((a, b) => a - b)) {
      match.runUntil(moment);
      match = await reopen(match);
    }
    match.runUntil(end);
    expect([straight.scriptErrors, match.scriptErrors]).toEqual([[], []]);
    expect(straight.report()[0].handovers).toBeGreaterThan(0);
    expect(match.hash()).toBe(straight.hash());
  },
);

test('a game saved in the middle of a fight ends like a straight run', async () => {
  const front = new Landscape(undefined, [64, 48]).richStart([20, 24]).richStart([44, 24]);
  const straight = await matchOn(front, [first, second]);
  const { state } = straight.game;
  const isFighting = () => state.fighters.some((id) => state.units.items[id]?.task === 'fight');
  while (!isFighting() && straight.time < minutes(120)) straight.runUntil(straight.time + 7);
  expect(isFighting()).toBe(true);

  const resumed = await reopen(straight);
  const end = straight.time + minutes(3);
  for (const match of [straight, resumed]) match.runUntil(end);
  expect(resumed.hash()).toBe(straight.hash());
});

test('an AI’s memory comes back with what JSON alone would lose', async () => {
  const script = `const TERM = { weight: 1 };
    export default {
      start: () => ({ later: undefined, list: [undefined], zero: -0, term: TERM }),
      think(game, memory) {
        if (game.time < 10) return 10;
        memory.facts = [memory.list[0] === undefined, 1 / memory.zero < 0];
        memory.later = memory.term;
        return 10;
      },
    };`;
  const probe = contentWith({
    'data/ai.json': { ais: { probe: { name: 'Probe', script: 'probe.ts' } } },
    'probe.ts': script,
  });
  const straight = await matchOn(new Landscape(probe).start([24, 24]), [{ ai: 'probe' }]);
  straight.runUntil(100);
  const resumed = await createMatch(probe, straight.setup, quickJs, {
    from: straight.moment(),
    upcoming: [],
  });
  for (const match of [straight, resumed]) match.runUntil(minutes(1));
  expect(resumed.hash()).toBe(straight.hash());
  expect(resumed.scriptErrors).toEqual([]);
  expect(resumed.game.state.players[0].agent?.memory).toContain('"facts":[true,true]');
});

test('a human’s commands survive saves, and a replay repeats them', async () => {
  let match = await matchOn(land, [{ ai: null }, second]);
  const refusals = [match.command(1, { type: 'steer', switchOff: ['Explore'] })];
  for (const [index, move] of fc.sample(randomMove, { seed: 5, numRuns: 90 }).entries()) {
    const command = commandFor(match.game, { ...move, player: 0 });
    if (command) refusals.push(match.command(0, command));
    match.runUntil(match.time + (index % 3) * 111);
    if (index % 40 === 20) match = await reopen(match);
  }
  expect(refusals.filter((refusal) => refusal === null).length).toBeGreaterThan(20);
  expect(match.inputs).toHaveLength(refusals.length);
  expect(await replayHash(match)).toBe(match.hash());

  const unlogged = await matchOn(land, [{ ai: null }, second]);
  unlogged.runUntil(match.time);
  expect(unlogged.hash()).not.toBe(match.hash());
});

test('what is no command, or is for nobody, is refused and not logged', async () => {
  const match = await matchOn(land, [{ ai: null }, { ai: null }]);
  expect(match.command(2, { type: 'placeFlag', node: 1 })).toBe('there is no such player');
  expect(match.command(0, { type: 'placeFlag', node: -1 })).toMatch(/not a valid command/);
  expect(match.inputs).toEqual([]);
});

test('frames, reports, explanations, snapshots and hashes leave a game as it is, at any pace', async () => {
  const end = minutes(10);
  const [alone, watched] = await Promise.all([0, 1].map(() => matchOn(land, [second, third])));
  alone.runUntil(end);

  const watcher = new Watcher(watched.game, land.map);
  let decisions = 0;
  watched.onDecision = () => decisions++;
  for (let step = 1; watched.time < end; step++) {
    watched.runUntil(Math.min(end, watched.time + step * step));
    watcher.viewer = step % 2 ? 0 : null;
    watcher.frame();
    watched.report();
    watched.hash();
  }
  expect(decisions).toBeGreaterThan(10);
  expect(watched.hash()).toBe(alone.hash());
});

test('a game is the same in the sandbox memory that another has used', async () => {
  const hashAfter = async (seats: (typeof first)[]) => {
    const match = await matchOn(land, seats);
    match.runUntil(minutes(2));
    const hash = match.hash();
    match.release();
    return hash;
  };
  const fresh = await hashAfter([first, second]);
  await hashAfter([third, third]);
  expect(await hashAfter([first, second])).toBe(fresh);
});
