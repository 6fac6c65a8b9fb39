import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faultsOf } from '../../sim/testing/invariants';
import { commandFor, randomMove } from '../../sim/testing/random-commands';
import { minutes } from '../../sim/time';
import { SCENARIO_SCRIPT } from '../match-types';
import { readSave, writeSave } from '../saves/save-file';
import { Landscape, matchOn } from '../testing/test-match';
import { modsWith, timelineFrom, timelineOn } from '../testing/test-timeline';
import { Scene } from '../view/scene';
import { Watcher } from '../view/watcher';
import { markersOfInputs, MAX_MARKERS, withMarker } from './markers';
import { SNAPSHOT_TICKS } from './playhead';
import { MAX_RUNS, type Timeline } from './timeline';
import type { Marker } from './timeline-types';

const land = new Landscape(undefined, [40, 40]).richStart([20, 20]);
const FLAG = { type: 'placeFlag', node: land.node([17, 23]) } as const;

const edited = (number: number) =>
  modsWith({
    'ai/expand.csv': `name,value\nPRIORITY,${number * 9}\n`,
    'rules/transport.csv': `name,value\nSTEP_SECONDS,${1 + (number % 3) / 2}\n`,
    'data/edits.json': {
      buildings: {
        vale_sawmill: {
          cost: { boards: 1 + (number % 3) },
          holds: { wood: 1 + (number % 7) },
          recipes: [{ inputs: { wood: 1 + (number % 2) }, time: 1 + number, outputs: { boards: 2 } }],
        },
      },
    },
  });

async function saveAndLoad(timeline: Awaited<ReturnType<typeof timelineOn>>, spoil = false) {
  const { match, source, run } = timeline;
  const moment = { ...match.moment(), ...(spoil && { inputs: [] }) };
  const game = { ...source, setup: match.setup, records: run.records.toData() };
  const saved = readSave('a.wssave', writeSave('a.wssave', game, moment));
  const history = { from: saved.moment, upcoming: [] };
  return timelineFrom(saved.setup, { ...saved, contentInputs: saved.moment.inputs, history });
}

async function catchUp(timeline: Timeline) {
  while (timeline.catchUp) await timeline.playPast(() => true);
}

test('with its snapshots and records, a timeline plays the game of a plain match', async () => {
  const [timeline, plain] = await Promise.all([timelineOn(land), matchOn(land)]);
  await timeline.seek(minutes(7));
  plain.runUntil(minutes(7));
  expect(timeline.match.hash()).toBe(plain.hash());
  expect(timeline.run.stops.map(({ time }) => time)).toEqual([2, 4, 6].map(minutes));
});

test('any rewind across reloads, seats and orders reaches the hash of the straight run', async () => {
  const seed = 2;
  const timeline = await timelineOn(land);
  const hashes = new Map<number, string>();
  const steps = fc.sample(
    fc.noBias(fc.tuple(fc.integer({ min: 1, max: minutes(3) }), fc.nat(99), randomMove)),
    {
      seed,
      numRuns: 8,
    },
  );
  for (const [index, [ticks, number, move]] of steps.entries()) {
    await timeline.seek(timeline.match.time + ticks);
    if (index % 3 === 1) expect(await timeline.reload(edited(number))).toMatchObject({ outcome: 'applied' });
    if (index === 4 || index === 5) await timeline.seat(0, index === 4 ? null : 'default');
    if (index === 4) timeline.command(0, commandFor(timeline.match.game, { ...move, player: 0 }) ?? FLAG);
    expect([...faultsOf(timeline.match.game), ...timeline.match.scriptErrors]).toEqual([]);
    hashes.set(timeline.match.time, timeline.match.hash());
  }
  const end = timeline.match.time;
  const loaded = await saveAndLoad(timeline);

  for (const tick of fc.sample(fc.shuffledSubarray([...hashes.keys()], { minLength: 5 }), {
    seed,
    numRuns: 1,
  })[0]) {
    await timeline.approach(tick);
    expect(tick - timeline.match.time).toBeLessThanOrEqual(SNAPSHOT_TICKS);
    await timeline.seek(tick);
    expect(timeline.match.hash()).toBe(hashes.get(tick));
  }
  expect(timeline.runs).toHaveLength(1);

  // The save is played from its start, which checks its last hash.
  expect(loaded.startOf(loaded.run)).toBe(end);
  await catchUp(loaded);
  expect([loaded.pastProblem, loaded.startOf(loaded.run)]).toEqual([null, 0]);
  const early = [...hashes.keys()][2];
  await loaded.seek(early);
  expect(loaded.match.hash()).toBe(hashes.get(early));
  expect(loaded.markers().filter(({ kind }) => kind === 'reload')).toHaveLength(3);
});

test('after a rewind, a player’s view holds nothing of the future', async () => {
  const timeline = await timelineOn(land);
  const watch = () => ({ scene: new Scene(land.map), watcher: new Watcher(timeline.match.game, land.map) });
  const show = ({ scene, watcher }: ReturnType<typeof watch>) => {
    watcher.viewer = 0;
    watcher.follow(timeline.match.game);
    scene.apply(watcher.frame());
    return structuredClone({ ...scene });
  };
  const view = watch();
  await timeline.seek(minutes(6));
  const late = show(view);
  await timeline.seek(minutes(1));
  const early = show(view);
  expect(early).toEqual(show(watch()));
  expect(early.sight).not.toEqual(late.sight);
});

test('lost snapshots make a jump longer, and no less exact', async () => {
  const timeline = await timelineOn(land);
  await timeline.seek(minutes(2.5));
  await timeline.reload(edited(5));
  await timeline.seek(minutes(5));
  const hash = timeline.match.hash();
  await timeline.seek(minutes(6));
  timeline.kept.fill(null);
  expect((await timeline.matchAt(minutes(5))).hash()).toBe(hash);
  await timeline.seek(minutes(5));
  expect(timeline.match.hash()).toBe(hash);
});

test('a change in the past begins a run, and the old one keeps its future and its curves', async () => {
  const timeline = await timelineOn(land);
  await timeline.seek(minutes(8));
  const [first, hash] = [timeline.run, timeline.match.hash()];
  const curves = first.records.trends.figures(0);

  await timeline.seek(minutes(1));
  await timeline.reload(modsWith({ 'rules/economy.csv': 'name,value\nBUILD_SECONDS,500\n' }));
  await timeline.seek(minutes(8));
  expect(timeline.summaries()).toMatchObject([
    { id: 1, end: minutes(8) },
    { id: 2, parent: 1, branchedAt: minutes(1), cause: 'Reloaded rules/economy.csv' },
  ]);
  expect(timeline.run.records.trends.figures(0).buildings.at(-1)).toBeLessThan(curves.buildings.at(-1)!);

  await timeline.seek(minutes(8), first);
  expect(timeline.match.hash()).toBe(hash);
  expect(first.records.trends.figures(0)).toEqual(curves);
});

test('a run with a human’s orders never gives way to a new one', async () => {
  const timeline = await timelineOn(land, [{ ai: null }]);
  await timeline.seek(10);
  for (let count = 1; count < MAX_RUNS; count++) {
    await timeline.seek(5);
    if (count === 3) timeline.branch();
    await timeline.seek(count === 3 ? 10 : 8);
    if (count === 3) continue;
    await timeline.seek(6);
    timeline.command(0, FLAG);
    await timeline.seek(10);
    await timeline.seek(5, timeline.runs[0]);
  }
  expect(timeline.summaries().map(({ ownCommands }) => ownCommands)).toEqual([
    0, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1,
  ]);
  timeline.command(0, FLAG);
  expect(timeline.runs.map(({ log }) => log.id)).not.toContain(4);
  await timeline.seek(5, timeline.runs[0]);
  expect(() => timeline.command(0, FLAG)).toThrow('remove one first');
  expect(timeline.match.inputs).toEqual([]);
});

test('a seat that is taken over stands still, and builds again once it is handed back', async () => {
  const timeline = await timelineOn(land);
  const count = () => timeline.match.game.state.players[0].buildings.length;
  expect(timeline.command(0, FLAG)).toBe('no human plays that seat');
  await timeline.seat(0, null);
  await timeline.seek(minutes(2));
  expect([count(), timeline.command(0, FLAG)]).toEqual([1, null]);
  await timeline.seat(0, 'default');
  await timeline.seek(minutes(3));
  expect(count()).toBeGreaterThan(2);
});

test('a save whose log leads elsewhere plays on, and says why it cannot be scrubbed', async () => {
  const timeline = await timelineOn(land, [{ ai: null }]);
  timeline.command(0, FLAG);
  await timeline.seek(100);
  const loaded = await saveAndLoad(timeline, true);
  await catchUp(loaded);
  expect([loaded.startOf(loaded.run), loaded.pastProblem]).toEqual([
    100,
    expect.stringContaining('does not lead'),
  ]);
});

test('markers merge the alarms of one fight, and stay bounded', () => {
  const attack = (time: number): Marker => ({ time, kind: 'attack', text: `${time}`, player: 0 });
  expect([0, 100, minutes(3)].map(attack).reduce(withMarker, [])).toEqual([0, minutes(3)].map(attack));
  const many = Array.from({ length: MAX_MARKERS + 1 }, (_, index) => attack(minutes(3 * index)));
  expect(many.reduce(withMarker, []).length).toBeLessThanOrEqual(MAX_MARKERS);
});

test('a scenario’s script that hung gets a marker, though it has no seat', () => {
  expect(markersOfInputs([{ kind: 'disable', time: 40, player: SCENARIO_SCRIPT }], [])).toMatchObject([
    { time: 40, kind: 'error', text: 'The scenario’s script hung' },
  ]);
});
