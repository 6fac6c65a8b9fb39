import { describe, expect, test } from 'vitest';
import { NONE } from '../lattice';
import { GROUND_LEVEL, MAX_HEIGHT, MAX_STEP } from '../map-data';
import { flatEditor, mapHash, OBJECT, RESOURCE, seededRandom, TERRAIN } from '../testing/test-maps';
import { flattenBrush, raiseBrush, smoothBrush } from './height-brushes';
import { objectEraser, scatterBrush } from './object-brushes';
import { resourceBrush, resourceEraser } from './resource-brushes';
import { Stroke } from './stroke';
import { terrainBrush } from './terrain-brush';

function paint(editor, brush, radius, points, holds = 0) {
  const stroke = new Stroke(editor, 'paint', brush, radius);
  for (const [x, y] of points) stroke.moveTo(editor.lattice.nodeAt(x, y));
  for (let count = 0; count < holds; count++) stroke.hold(1);
  editor.commit();
}

const MIDDLE = [[16, 16]];
const row = (editor, layer, y, from, to) => [...editor.map[layer].slice(y * 32 + from, y * 32 + to + 1)];
const nodesWith = (layer) => [...layer.keys()].filter((node) => layer[node] !== NONE);
const scatter = (mix, density = 1) => scatterBrush({ mix, density, random: seededRandom(1) });

describe('heights', () => {
  test('holding the brush grows a rounded hill', () => {
    const editor = flatEditor();
    paint(editor, raiseBrush(1), 4, MIDDLE, 7);
    expect(row(editor, 'heights', 16, 11, 21)).toEqual([10, 11, 13, 16, 17, 18, 17, 16, 13, 11, 10]);
  });

  test('a peak pulls up a legal cone, and stops at the greatest height', () => {
    const editor = flatEditor();
    paint(editor, raiseBrush(3), 0, MIDDLE, 30);
    const cone = Array.from({ length: 12 }, (_, step) =>
      Math.max(GROUND_LEVEL, MAX_HEIGHT - step * MAX_STEP),
    );
    expect(row(editor, 'heights', 16, 16, 27)).toEqual(cone);
  });

  test('a pit stops at height 0, and crosses the seam', () => {
    const editor = flatEditor({ wrapX: true, wrapY: true });
    paint(editor, raiseBrush(-3), 0, [[0, 0]], 9);
    expect([0, 31, 31 * 32].map((node) => editor.map.heights[node])).toEqual([0, 5, 5]);
  });

  test('an imported cliff stays where the stroke changes nothing', () => {
    const editor = flatEditor();
    editor.map.heights[editor.lattice.nodeAt(18, 16)] = 40;
    paint(editor, raiseBrush(1), 1, MIDDLE);
    expect(row(editor, 'heights', 16, 16, 19)).toEqual([11, 11, 40, 10]);
  });

  test('smoothing wears a spike down, and leaves an even slope alone', () => {
    const editor = flatEditor();
    editor.map.heights.forEach((_, node) => (editor.map.heights[node] = editor.lattice.y(node)));
    const slope = mapHash(editor.map);
    paint(editor, smoothBrush(), 3, MIDDLE, 5);
    expect(mapHash(editor.map)).toBe(slope);
    paint(editor, raiseBrush(3), 0, MIDDLE);
    paint(editor, smoothBrush(), 3, MIDDLE, 5);
    expect(mapHash(editor.map)).toBe(slope);
  });

  test('one dab of flatten makes a plateau with a soft rim', () => {
    const editor = flatEditor();
    paint(editor, flattenBrush(14), 4, MIDDLE);
    expect(row(editor, 'heights', 16, 11, 21)).toEqual([10, 13, 14, 14, 14, 14, 14, 14, 14, 13, 10]);
  });
});

describe('strokes', () => {
  test('a fast pointer leaves no gap, and takes the short way over the seam', () => {
    const editor = flatEditor({ wrapX: true });
    paint(editor, scatter([OBJECT.rock]), 0, [
      [28, 4],
      [3, 4],
    ]);
    expect(nodesWith(editor.map.objects).map((node) => node - 4 * 32)).toEqual([0, 1, 2, 3, 28, 29, 30, 31]);
  });

  test('no line joins where the pointer left the map and where it came back', () => {
    const editor = flatEditor();
    const stroke = new Stroke(editor, 'paint', scatter([OBJECT.rock]), 0);
    stroke.moveTo(40);
    stroke.lift();
    stroke.hold(1);
    stroke.moveTo(50);
    expect(nodesWith(editor.map.objects)).toEqual([40, 50]);
  });
});

describe('terrain', () => {
  test('flooding takes the ore, trees and deer, and undo brings them back', () => {
    const editor = flatEditor();
    const { map } = editor;
    paint(editor, terrainBrush(TERRAIN.mineable), 3, MIDDLE);
    paint(editor, resourceBrush(RESOURCE.ore, 12), 3, MIDDLE);
    paint(editor, scatter([OBJECT.tree, OBJECT.deer]), 3, MIDDLE);
    const census = () => [nodesWith(map.resources).length, nodesWith(map.objects).length, map.animals.length];
    expect(census()).not.toContain(0);
    const before = mapHash(map);
    paint(editor, terrainBrush(TERRAIN.water), 4, MIDDLE);
    expect([...census(), Math.max(...map.amounts)]).toEqual([0, 0, 0, 0]);
    editor.undo();
    expect(mapHash(map)).toBe(before);
  });

  test('what the new ground can hold stays, even on an imported shore', () => {
    const editor = flatEditor();
    const node = editor.lattice.nodeAt(17, 16);
    paint(editor, resourceBrush(RESOURCE.well, 30), 0, [[17, 16]]);
    editor.map.terrains[node * 2] = TERRAIN.water;
    editor.map.objects[node] = OBJECT.tree;
    paint(editor, terrainBrush(TERRAIN.barren), 0, MIDDLE);
    expect([editor.map.objects[node], editor.map.amounts[node]]).toEqual([OBJECT.tree, 30]);
  });
});

describe('objects', () => {
  test('a forest has about its density and all of its mix, however long the brush rests', () => {
    const editor = flatEditor();
    paint(editor, scatter([OBJECT.tree, OBJECT.sapling], 0.5), 14, MIDDLE, 20);
    const core = editor.lattice
      .disc(editor.lattice.nodeAt(16, 16), 8)
      .map((node) => editor.map.objects[node]);
    expect(core.filter((object) => object !== NONE).length / core.length).toBeCloseTo(0.5, 1);
    expect(new Set(core)).toEqual(new Set([NONE, OBJECT.tree, OBJECT.sapling]));
  });

  test('a forest spares water, starts and what stands, but one object may go on a shore or replace one', () => {
    const editor = flatEditor();
    editor.map.starts = [NONE, editor.lattice.nodeAt(18, 16)];
    paint(editor, terrainBrush(TERRAIN.water), 0, [[12, 16]]);
    paint(editor, scatter([OBJECT.rock]), 0, [[14, 16]]);
    paint(editor, scatter([OBJECT.tree]), 15, MIDDLE);
    const signs = row(editor, 'objects', 16, 10, 21).map((object) => 'T?R'[object] ?? '.');
    expect(signs.join('')).toBe('T...RT.....T');
    paint(editor, scatter([OBJECT.rock]), 0, [
      [10, 16],
      [12, 16],
    ]);
    expect(row(editor, 'objects', 16, 10, 12)).toEqual([OBJECT.rock, OBJECT.rock, NONE]);
  });

  test('animals join the list, one to a node, and only swimmers go on water', () => {
    const editor = flatEditor();
    paint(editor, terrainBrush(TERRAIN.water), 0, [[4, 4]]);
    for (const animal of [OBJECT.deer, OBJECT.duck]) {
      for (const x of [4, 9]) paint(editor, scatter([animal]), 0, [[x, 4]]);
    }
    expect(editor.map.animals).toEqual([
      { node: 4 * 32 + 9, object: OBJECT.deer },
      { node: 4 * 32 + 4, object: OBJECT.duck },
    ]);
    expect(nodesWith(editor.map.objects)).toEqual([]);
  });

  test('the eraser takes objects and animals under it, and no others', () => {
    const editor = flatEditor();
    for (const object of [OBJECT.tree, OBJECT.deer])
      paint(editor, scatter([object]), 0, [
        [2, 0],
        [6, 0],
      ]);
    paint(editor, objectEraser, 1, [[3, 0]]);
    expect(nodesWith(editor.map.objects)).toEqual([5, 6]);
    expect(editor.map.animals.map(({ node }) => node).sort()).toEqual([5, 6]);
  });
});

test('a resource lies only in its ground, up to its greatest amount, until it is erased', () => {
  const editor = flatEditor();
  paint(editor, terrainBrush(TERRAIN.mineable), 0, MIDDLE);
  paint(editor, resourceBrush(RESOURCE.ore, 99), 5, MIDDLE);
  paint(editor, resourceBrush(RESOURCE.fish, 5), 5, MIDDLE);
  expect(row(editor, 'amounts', 16, 14, 18)).toEqual([0, 20, 20, 20, 0]);
  paint(editor, resourceEraser, 0, MIDDLE);
  expect(row(editor, 'resources', 16, 15, 17)).toEqual([RESOURCE.ore, NONE, RESOURCE.ore]);
  expect(row(editor, 'amounts', 16, 15, 17)).toEqual([20, 0, 20]);
});
