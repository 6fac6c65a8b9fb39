import fc from 'fast-check';
import { expect, test } from 'vitest';
import { groundOf } from '../build-space';
import { NONE } from '../lattice';
import { MAX_STEP } from '../map-data';
import {
  anyShape,
  flatEditor,
  mapHash,
  OBJECT,
  seededRandom,
  TERRAIN,
  TEST_PALETTE,
} from '../testing/test-maps';
import { neighboursOf } from './geometry';
import { flattenBrush, raiseBrush, smoothBrush } from './height-brushes';
import { objectEraser, scatterBrush } from './object-brushes';
import { objectFits, resourceFits } from './placement';
import { resourceBrush, resourceEraser } from './resource-brushes';
import { placeStart, removeStart } from './starts';
import { Stroke } from './stroke';
import { terrainBrush } from './terrain-brush';

const random = seededRandom(4);
const BRUSHES = [
  (value) => raiseBrush((value % 25) - 12),
  (value) => flattenBrush(value % 61),
  () => smoothBrush(),
  (value) => terrainBrush(value % 7),
  () => terrainBrush(TERRAIN.arable),
  (value) => scatterBrush({ mix: [value % 6, OBJECT.deer], density: 0.7, random }),
  (value) => resourceBrush(value % 3, 1 + (value % 60)),
  () => objectEraser,
  () => resourceEraser,
];
const CHANGES = [
  (draft, value, node) => placeStart(draft, value % (draft.map.starts.length + 1), node),
  (draft, value) => removeStart(draft, value % (draft.map.starts.length + 1)),
  (draft, value) => draft.setField('info', { ...draft.map.info, name: `Map ${value}` }),
];
const anyAction = fc.noBias(
  fc.record({
    kind: fc.nat({ max: BRUSHES.length + CHANGES.length - 1 }),
    value: fc.nat(),
    radius: fc.nat({ max: 4 }),
    places: fc.array(fc.nat(), { minLength: 1, maxLength: 2 }),
  }),
);
const anyActions = fc.array(anyAction, { minLength: 10, maxLength: 25 });

/** Leaves the step open. */
function act(editor, { kind, value, radius, places }) {
  const nodes = places.map((place) => place % editor.lattice.size);
  if (kind >= BRUSHES.length) {
    editor.extend('change', (draft) => CHANGES[kind - BRUSHES.length](draft, value, nodes[0]));
  } else {
    const stroke = new Stroke(editor, 'stroke', BRUSHES[kind](value), radius);
    for (const node of nodes) stroke.moveTo(node);
  }
}

/** Makes the edits, and checks the hash at every step back and forth. Gives the number of steps. */
function walkHistory(editor, actions) {
  const hashes = [mapHash(editor.map)];
  for (const action of actions) {
    const { latest } = editor.history;
    act(editor, action);
    editor.commit();
    if (editor.history.latest !== latest) hashes.push(mapHash(editor.map));
  }
  const after = (way) => hashes.slice(1).map(() => (editor[way](), mapHash(editor.map)));
  expect(after('undo')).toEqual(hashes.slice(0, -1).reverse());
  expect(editor.history.latest).toBeUndefined();
  expect(after('redo')).toEqual(hashes.slice(1));
  return hashes.length - 1;
}

test('random edits undo and redo to the same hashes', () => {
  fc.assert(
    fc.property(anyShape, anyActions, (shape, actions) => void walkHistory(flatEditor(shape), actions)),
    { seed: 5, numRuns: 25 },
  );
});

test('over 600 mixed edits undo and redo one by one', () => {
  const actions = fc.sample(anyAction, { seed: 6, numRuns: 850 });
  expect(walkHistory(flatEditor({ width: 16, height: 16, wrapX: true }), actions)).toBeGreaterThan(600);
});

test('random edits keep slopes legal, things on their ground, and build space fresh', () => {
  fc.assert(
    fc.property(anyShape, anyActions, (shape, actions) => {
      const editor = flatEditor(shape);
      const { map, lattice } = editor;
      for (const action of actions) {
        act(editor, action);
        editor[['commit', 'commit', 'commit', 'cancel', 'undo'][action.value % 5]]();
      }
      const isSound = (node) =>
        neighboursOf(lattice, node).every((next) => map.heights[next] - map.heights[node] <= MAX_STEP) &&
        (map.objects[node] === NONE || objectFits(editor, node, map.objects[node], true)) &&
        (map.resources[node] === NONE
          ? map.amounts[node] === 0
          : resourceFits(editor, node, map.resources[node]));
      const nodes = [...map.heights.keys()];
      expect(nodes.filter((node) => !isSound(node))).toEqual([]);
      expect(nodes.flatMap((node) => editor.animalsAt(node))).toEqual(
        map.animals.toSorted((a, b) => a.node - b.node),
      );
      const fresh = groundOf(map, TEST_PALETTE);
      expect([editor.ground.footings, editor.ground.occupants]).toEqual([fresh.footings, fresh.occupants]);
    }),
    { seed: 7, numRuns: 40 },
  );
});

test('a stroke stores and reports the same few nodes on a small and a large map', () => {
  const [small, large] = [64, 512].map((side) => {
    const editor = flatEditor({ width: side, height: side });
    const reported = new Set();
    editor.onChange(({ nodes }) => nodes.forEach((node) => reported.add(node)));
    editor.edit('raise', (draft) => raiseBrush(7)(draft, [{ node: side * 20 + 20, weight: 1 }], 1));
    return [reported.size, editor.history.latest.layers.map(({ layer, indices }) => [layer, indices.length])];
  });
  expect(small).toEqual([7, [['heights', 7]]]);
  expect(large).toEqual(small);
});

test('a step that changes nothing, or is cancelled, keeps what can be redone', () => {
  const editor = flatEditor();
  const blank = mapHash(editor.map);
  editor.edit('first', (draft) => draft.set('heights', 5, 11));
  editor.undo();
  editor.edit('nothing', (draft) => [11, 10].forEach((height) => draft.set('heights', 5, height)));
  editor.extend('regretted', (draft) => draft.addAnimal({ node: 5, object: OBJECT.deer }));
  editor.cancel();
  expect([mapHash(editor.map), editor.history.latest, editor.history.next.label]).toEqual([
    blank,
    undefined,
    'first',
  ]);
});

test('the saved mark follows undo and redo, and is lost with its branch', () => {
  const editor = flatEditor();
  const { history } = editor;
  const raise = (height) => editor.edit('raise', (draft) => draft.set('heights', 5, height));
  const steps = [
    () => raise(11),
    () => history.markSaved(history.latest),
    () => editor.undo(),
    () => editor.redo(),
    () => editor.undo(),
    () => raise(12),
    () => editor.redo(),
  ];
  expect(history.isSaved).toBe(true);
  expect(steps.map((step) => (step(), history.isSaved))).toEqual([
    false,
    true,
    false,
    true,
    false,
    false,
    false,
  ]);
});
