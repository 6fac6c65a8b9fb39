import { describe, expect, test } from 'vitest';
import { MapEditor } from '../../map/edit/map-editor';
import { latticeOf, NONE } from '../../map/lattice';
import { createMap, type MapData } from '../../map/map-data';
import { mapHash } from '../../map/testing/test-maps';
import { content, generated, indexOf } from '../testing/generated';
import { analyze } from './analyze';
import { applyFix } from './apply-fix';
import type { Problem } from './report';

const [waystead, widelands, settlers2] = content.profiles;

const problemsOf = (map: MapData, kind: Problem['kind'], profile = waystead) =>
  analyze(map, content, profile).problems.filter((problem) => problem.kind === kind);

function paint(map: MapData, terrain: string, where: (x: number, y: number) => boolean) {
  const index = indexOf('terrains', terrain);
  map.terrains = map.terrains.map((old, at) =>
    where((at >> 1) % map.width, Math.floor((at >> 1) / map.width)) ? index : old,
  );
}

/** Flat and bare, with starts at 12, 20 and 52, 20. */
function plain() {
  const map = createMap({ width: 65, height: 41, wrapX: false, wrapY: false }, indexOf('terrains', 'meadow'));
  map.starts = [20 * 65 + 12, 20 * 65 + 52];
  return map;
}

/** Applies the fix of the first problem found, checks that it is gone, and that undo restores the map. */
function expectFixed(map: MapData, find: () => Problem[]) {
  const before = mapHash(map);
  const editor = new MapEditor(map, content);
  applyFix(editor, find()[0].fix!);
  expect(find()).toEqual([]);
  editor.undo();
  expect(mapHash(map)).toBe(before);
}

describe.each([
  { landform: 'continents', symmetry: 'mirror', players: 2, seed: 11 },
  { landform: 'highlands', symmetry: 'rotate', players: 3, seed: 12, width: 100, height: 110 },
  { landform: 'rivers', symmetry: 'mirror', players: 4, seed: 13, width: 96, height: 96 },
] as const)('on generated $landform', (plan) => {
  const { map: fair } = generated(plan);
  const lattice = latticeOf(fair);
  const last = { slot: 2, rank: plan.players };

  test('a start without its stone ranks last, and is given stone', () => {
    const map = structuredClone(fair);
    const isOwn = (node: number) =>
      map.starts.every((start) => lattice.distance(node, map.starts[1]) <= lattice.distance(node, start) + 8);
    map.objects = map.objects.map((object, node) =>
      isOwn(node) && content.objects[object]?.tags.includes('rock') ? NONE : object,
    );
    const { starts, verdict } = analyze(map, content, waystead);
    expect(starts[1]).toMatchObject(last);
    expect(verdict).toMatch(/^Unbalanced for Waystead: player 2 ranks last.* falls short in stone/);
    expectFixed(map, () => problemsOf(map, 'shortage'));
  });

  test('a start without its room ranks last, and is levelled', () => {
    const map = structuredClone(fair);
    for (const node of lattice.disc(map.starts[1], 30)) map.heights[node] += 4 * (lattice.y(node) % 2);
    const { starts, verdict } = analyze(map, content, waystead);
    expect(starts[1]).toMatchObject(last);
    expect(verdict).toMatch(/player 2 ranks last.* falls short in building room/);
    expectFixed(map, () => problemsOf(map, 'cramped'));
  });
});

test('a mirrored map is measured, and is unfair where doors face the slope', () => {
  const map = plain();
  // Ridges that run south-east on one side, and so south-west on the other, across the doors.
  map.heights = map.heights.map((_, node) => {
    const y = Math.floor(node / 65);
    const fromAxis = Math.abs(2 * (node % 65) + (y & 1) - 64);
    return 10 + 2 * (Math.floor((fromAxis + y) / 2) % 2);
  });
  const lattice = latticeOf(map);
  for (const node of lattice.disc(map.starts[0], 10))
    expect(map.heights[lattice.nodeAt(64 - lattice.x(node) - (lattice.y(node) & 1), lattice.y(node))]).toBe(
      map.heights[node],
    );
  const { balanced, starts } = analyze(map, content, waystead);
  expect(balanced).toBe(false);
  expect(starts[0].parts.room).not.toBeCloseTo(starts[1].parts.room!, -2);
});

test.each([
  ['a cliff', (map: MapData) => (map.heights[map.starts[0] + 1] = 15)],
  ['a rock', (map: MapData) => (map.objects[map.starts[0] - 1] = indexOf('objects', 'rocks_3'))],
  ['a pond', (map: MapData) => paint(map, 'water', (x, y) => Math.hypot(x - 12, y - 20) < 4)],
])('a start at %s is reported with its position, and levelled', (_, spoil) => {
  const map = plain();
  spoil(map);
  expect(problemsOf(map, 'no-headquarters')).toMatchObject([{ slot: 1, node: map.starts[0] }]);
  expectFixed(map, () => problemsOf(map, 'no-headquarters'));
});

test('level scores are not balanced while a player cannot start', () => {
  const map = plain();
  const judged = () => analyze(map, content, { ...waystead, tolerance: 100 });
  // Games clear a start themselves.
  map.objects[map.starts[0] - 1] = indexOf('objects', 'rocks_3');
  expect(judged().balanced).toBe(true);
  map.starts.push(NONE);
  expect(judged()).toMatchObject({
    balanced: false,
    verdict: 'Unbalanced for Waystead. Player 3 has no start.',
  });
  map.starts.pop();
  paint(map, 'swamp', (x, y) => Math.hypot(x - 52, y - 20) < 3);
  expect(judged()).toMatchObject({
    balanced: false,
    verdict: expect.stringMatching(/^Unbalanced for Waystead. No headquarters fits at player 2's start/),
  });
});

test('missing starts are errors, and one start gets no verdict', () => {
  const map = plain();
  map.starts[1] = NONE;
  expect(analyze(map, content, waystead)).toMatchObject({ balanced: null, starts: [{ slot: 1 }] });
  expect(problemsOf(map, 'no-start')).toMatchObject([{ slot: 2, severity: 'error' }]);
  expect(problemsOf({ ...map, starts: [] }, 'no-start')).toHaveLength(1);
});

test('the way to an enemy goes around water, and across the seam', () => {
  const map = plain();
  const steps = () => analyze(map, content, waystead).starts.map(({ parts }) => parts.enemy);
  expect(steps()).toEqual([40, 40]);
  paint(map, 'water', (x, y) => Math.abs(x - 32) < 12 && y > 3);
  expect(steps()[0]).toBeGreaterThan(55);
  map.wrapX = true;
  expect(steps()).toEqual([25, 25]);
});

test('a start that is an ally in every line-up is no enemy', () => {
  const map = plain();
  const steps = () => analyze(map, content, waystead).starts.map(({ parts }) => parts.enemy);
  map.starts.push(map.starts[0] + 10);
  expect(steps()).toEqual([10, 30, 10]);
  map.info.teams = [[[0, 2], [1]]];
  expect(steps()).toEqual([40, 30, 30]);
  map.info.teams.push([[0, 1], [2]]);
  expect(steps()).toEqual([10, 30, 10]);
});

test('a strait is crossed by what the profile has: nothing, harbours or ferries', () => {
  const map = plain();
  paint(map, 'water', (x) => Math.abs(x - 32) < 4);
  const cutOff = () => content.profiles.map((profile) => problemsOf(map, 'cut-off', profile).length);
  expect(cutOff()).toEqual([1, 1, 1]);
  expectFixed(map, () => problemsOf(map, 'cut-off', settlers2));
  map.info.ferryLength = 5;
  expect(problemsOf(map, 'cut-off', widelands)[0].message).toContain('Neither land nor harbours nor ferries');
  map.info.ferryLength = 8;
  expect(cutOff()).toEqual([1, 0, 1]);
});

test('a harbour site far from water or without room is reported and mended', () => {
  const map = plain();
  paint(map, 'water', (x) => x > 58);
  for (const x of [30, 59]) {
    map.harbours = [10 * 65 + x];
    expect(problemsOf(map, 'bad-harbour')).toMatchObject([{ node: map.harbours[0] }]);
    expectFixed(map, () => problemsOf(map, 'bad-harbour'));
  }
});

test('ore off the mountain counts for nobody, and can be removed', () => {
  const map = plain();
  for (const node of latticeOf(map).disc(map.starts[0] + 5, 1)) {
    map.resources[node] = indexOf('resources', 'gold');
    map.amounts[node] = 9;
  }
  expect(analyze(map, content, waystead).starts[0].parts.gold).toBe(0);
  expect(problemsOf(map, 'stray-ore')[0].message).toContain('7 nodes');
  expectFixed(map, () => problemsOf(map, 'stray-ore'));
});
