import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clearArea, copyArea } from '../../../engine/map/edit/clip';
import { cornersOf, neighboursOf } from '../../../engine/map/edit/geometry';
import { reframe } from '../../../engine/map/edit/reframe';
import { NONE } from '../../../engine/map/lattice';
import { MAX_STEP } from '../../../engine/map/map-data';
import { Symmetry, SYMMETRY_KINDS, symmetryFits } from '../../../engine/map/symmetry';
import { anyShape, mapHash } from '../../../engine/map/testing/test-maps';
import { frameRefusal, resizedFrame, shiftedFrame } from '../properties/frame-plan';
import { content, indexOf, toolBench } from './testing/tool-bench';
import { TOOLS } from './tools';
import { finish } from '../../../engine/map/work';

const TERRAINS = ['meadow', 'steppe', 'mountain', 'water', 'lava'].map((id) => indexOf('terrains', id));

/** Beside the tools. */
const COMMANDS = {
  copy({ editor, clipboard }, value, node) {
    clipboard.clip = finish(copyArea(editor, editor.lattice.disc(node, value % 5)));
    clipboard.pose = { flipped: value % 7 < 3, turns: value % 6 };
  },
  clear: ({ editor, desk, options }) =>
    desk.selection.length &&
    editor.edit('clear', (draft) => finish(clearArea(draft, desk.selection, options.parts))),
  move: ({ desk, drag }, _value, node) => desk.selection.length && drag('select', [desk.selection[0], node]),
};

const side = (value, divisor) => (Math.floor(value / divisor) % 7) - 3;

function adopt(bench, frame) {
  if (frameRefusal(frame)) return;
  bench.editor = bench.editor.replace('reframe', finish(reframe(bench.editor.map, frame, content)));
  bench.desk.selection = [];
}

const RESHAPING = {
  resize(bench, value) {
    const sides = {
      north: 2 * side(value, 1),
      west: side(value, 7),
      east: side(value, 49),
      south: 2 * side(value, 343),
    };
    adopt(bench, resizedFrame(bench.editor.map, sides, value % 2 ? NONE : TERRAINS[3]));
  },
  shift: (bench, value) =>
    adopt(bench, shiftedFrame(bench.editor.map, side(value, 1), 2 * side(value, 7), NONE)),
  symmetry({ editor }, value) {
    const kind = SYMMETRY_KINDS[value % SYMMETRY_KINDS.length];
    if (symmetryFits(editor.map, kind)) editor.symmetry = new Symmetry(editor.map, kind);
  },
};

const actionsOf = (commands) =>
  fc.array(
    fc.noBias(
      fc.record({
        name: fc.constantFrom(...Object.keys(TOOLS), ...Object.keys(commands)),
        value: fc.nat(),
        places: fc.array(fc.nat(), { minLength: 2, maxLength: 3 }),
      }),
    ),
    { minLength: 30, maxLength: 40, size: 'max' },
  );

function act(bench, { name, value, places }) {
  const nodes = places.map((place) => place % bench.editor.lattice.size);
  if (!(name in TOOLS)) return void { ...COMMANDS, ...RESHAPING }[name](bench, value, nodes[0]);
  Object.assign(bench.options, {
    size: 1 + (value % 4),
    strength: 100,
    falloff: (value % 3) * 50,
    fixedLevel: true,
    level: value % 61,
    terrain: TERRAINS[value % TERRAINS.length],
    paints: value % 7 ? 'nodes' : 'triangles',
    selects: value % 2 ? 'box' : 'brush',
    keepsToFirst: value % 4 === 0,
    raggedRim: value % 3 === 0,
    resource: value % content.resources.length,
    river: { ...bench.options.river, bank: value % 2 ? NONE : TERRAINS[1] },
    ridge: { ...bench.options.ridge, size: 3, rise: 25, cap: value % 2 ? NONE : TERRAINS[4] },
  });
  bench.drag(name, nodes, value % 11 === 0);
}

const steepNodes = ({ map, lattice }) =>
  [...map.heights.keys()].filter((node) =>
    neighboursOf(lattice, node).some((next) => map.heights[next] - map.heights[node] > MAX_STEP),
  );

test('random work with every tool keeps slopes legal, and undoes and redoes to the same hashes', () => {
  fc.assert(
    fc.property(anyShape, actionsOf({ ...COMMANDS, ...RESHAPING }), (shape, actions) => {
      const bench = toolBench({}, shape);
      const { history } = bench.editor;
      const hashes = [mapHash(bench.editor.map)];
      for (const action of actions) {
        act(bench, action);
        hashes[history.position] = mapHash(bench.editor.map);
      }
      expect(steepNodes(bench.editor)).toEqual([]);
      const hashAfter = (editor) => mapHash((bench.editor = editor).map);
      const walk = (way) => hashes.slice(1).map(() => hashAfter(bench.editor[way]()));
      expect(walk('undo')).toEqual(hashes.slice(0, -1).reverse());
      expect(walk('redo')).toEqual(hashes.slice(1));
      for (const position of [0, hashes.length - 1, hashes.length >> 1]) {
        expect(hashAfter(bench.editor.jumpTo(position))).toBe(hashes[position]);
      }
    }),
    { seed: 1, numRuns: 30, endOnFailure: true },
  );
}, 30_000);

test.each(SYMMETRY_KINDS.slice(1))(
  'a %s map stays symmetric under every tool',
  (kind) => {
    const shapes = anyShape.filter((shape) => symmetryFits(shape, kind));
    fc.assert(
      fc.property(shapes, actionsOf(COMMANDS), (shape, actions) => {
        const bench = toolBench({}, shape);
        const { editor, map } = bench;
        const symmetry = (editor.symmetry = new Symmetry(map, kind));
        for (const action of actions) act(bench, action);

        const differing = (cells, imagesOf, valueOf) =>
          [...cells.keys()].filter((cell) =>
            imagesOf(cell).some((image) => valueOf(image) !== valueOf(cell)),
          );
        const imagesOf = (node) => symmetry.nodeImages(node);
        // A node on the rim lacks some of the triangles that decide what it can hold.
        const isInner = (node) =>
          editor.lattice.trianglesAround(node).filter((one) => cornersOf(editor.lattice, one).length === 3)
            .length === 6;
        // Nothing is scattered beside a start, and one near the rim can lack some of its images.
        const isByLoneStart = (node) =>
          map.starts.some((start) => !symmetry.isWhole(start) && editor.lattice.distance(start, node) <= 2);
        const innerImagesOf = (node) =>
          imagesOf(node).every((image) => isInner(image) && !isByLoneStart(image)) ? imagesOf(node) : [];
        const contentsOf = (node) =>
          String([map.objects[node], map.resources[node], map.amounts[node], editor.animalsAt(node).length]);
        expect({
          heights: differing(map.heights, imagesOf, (node) => map.heights[node]),
          terrains: differing(
            map.terrains,
            (one) => symmetry.triangleImages(one),
            (one) => map.terrains[one],
          ),
          markers: differing(map.heights, imagesOf, (node) =>
            String([map.starts.includes(node), map.harbours.includes(node)]),
          ),
          contents: differing(map.heights, innerImagesOf, contentsOf),
          steep: steepNodes(editor),
        }).toEqual({ heights: [], terrains: [], markers: [], contents: [], steep: [] });
      }),
      { seed: 2, numRuns: 8, endOnFailure: true },
    );
  },
  30_000,
);
