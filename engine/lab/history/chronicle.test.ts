import { expect, test } from 'vitest';
import { NONE } from '../../map/lattice';
import { minutes, seconds } from '../../sim/time';
import type { Alert } from '../inspect/alerts';
import { Landscape } from '../testing/test-match';
import { timelineOn } from '../testing/test-timeline';
import { fallOf } from '../view/record-values';
import { Scene } from '../view/scene';
import { COLLAPSE_TICKS, type Fall, RUIN_TICKS } from '../view/scene-types';
import { Watcher } from '../view/watcher';
import { ALERTS_LISTED, Chronicle } from './chronicle';
import { SNAPSHOT_TICKS } from './playhead';

const land = new Landscape(undefined, [40, 40]).richStart([20, 20]);
const attack = (minute: number, node: number, player = 0): Alert => ({
  time: minutes(minute),
  player,
  kind: 'attacked',
  node,
  text: 'Attacked',
});

function listOf(alerts: Alert[]) {
  const chronicle = new Chronicle();
  for (const alert of alerts) chronicle.addAlert({ distance: (a, b) => Math.abs(a - b) }, alert);
  return chronicle.alertsAt(Infinity);
}

test('an alert is left out only if it repeats a fresh one of the same place', () => {
  const added = [attack(0, 0), attack(2, 0), attack(2, 20), attack(2.5, 1)];
  expect(listOf(added)).toEqual([added[2], added[1], added[0]]);
});

test('a busy player does not push out the alerts of another', () => {
  const many = Array.from({ length: 80 }, (_, minute) => attack(minute, 0, 1));
  const list = listOf([attack(0, 0), ...many]);
  expect([list.length, list[0], list.at(-1)]).toEqual([ALERTS_LISTED + 1, many[79], attack(0, 0)]);
});

test('finished buildings do not push out an attack', () => {
  const many = Array.from({ length: 80 }, (_, at): Alert => ({ ...attack(at + 2, 0), kind: 'finished' }));
  const list = listOf([attack(0, 0), ...many]);
  expect([list.length, list.at(-1)]).toEqual([ALERTS_LISTED + 1, attack(0, 0)]);
});

test('the alerts of a moment are the same however it is reached, and a branch has none of the future', async () => {
  const timeline = await timelineOn(land);
  const alertsAfterJump = async (tick: number) => {
    await timeline.seek(tick);
    return timeline.run.chronicle.alertsAt(tick);
  };
  const early = await alertsAfterJump(minutes(3));
  const late = await alertsAfterJump(minutes(7));
  expect(late.length).toBeGreaterThan(early.length);
  expect(early.length).toBeGreaterThan(0);
  expect(await alertsAfterJump(0)).toEqual([]);
  expect(await alertsAfterJump(minutes(7))).toEqual(late);
  expect(await alertsAfterJump(minutes(3))).toEqual(early);
  timeline.branch();
  expect(timeline.run.chronicle.alertsAt(minutes(7))).toEqual(early);
});

test('a fallen building lies in ruins for a while, also after a jump, and has collapsed once the game is over', async () => {
  const timeline = await timelineOn(land);
  const fell = 2 * SNAPSHOT_TICKS - seconds(1);
  await timeline.seek(fell);
  await timeline.seat(0, null);
  const { node } = timeline.match.game.state.buildings.items.find(
    (one) => one?.unbuilt === 0 && !one.storage,
  )!;
  expect(timeline.command(0, { type: 'demolish', node })).toBeNull();
  const ruinsAfterJump = async (tick: number, isOver = false) => {
    await timeline.seek(tick);
    const scene = new Scene(land.map);
    scene.apply(
      new Watcher(timeline.match.game, land.map).frame(timeline.run.chronicle.fallsAt(tick, isOver)),
    );
    return [...scene.ruins.values()];
  };
  expect(await ruinsAfterJump(fell + RUIN_TICKS)).toEqual([]);
  expect(await ruinsAfterJump(fell - 1)).toEqual([]);
  expect(await ruinsAfterJump(fell + seconds(2))).toMatchObject([
    { node, time: fell, progress: 100, isCaptured: false },
  ]);
  expect(await ruinsAfterJump(fell, true)).toMatchObject([{ node, time: fell - COLLAPSE_TICKS }]);
});

test('a building that an enemy has taken over only burns, and one that its owner has replaced leaves nothing', async () => {
  const { game } = (await timelineOn(land)).match;
  const standing = fallOf(
    game,
    game.state.buildings.items.find((one) => one !== null)!,
  );
  const ruinsOf = (fall: Fall, viewer: number | null = null) => {
    const scene = new Scene(land.map);
    scene.apply(Object.assign(new Watcher(game, land.map), { viewer }).frame([fall]));
    return [...scene.ruins.values()];
  };
  expect(ruinsOf({ ...standing, owner: 1 })).toMatchObject([{ isCaptured: true }]);
  expect(ruinsOf(standing)).toEqual([]);
  const inTheFog = { ...standing, owner: NONE, node: 0 };
  expect([ruinsOf(inTheFog).length, ruinsOf(inTheFog, 0).length]).toEqual([1, 0]);
});
