import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createMap } from '../../engine/map/map-data';
import { CameraRig } from './camera-rig';
import { CHUNK_SIDE, Chunks } from './chunks';
import { cull } from './culling';
import { scatter } from './scatter';
import { HEIGHT_STEP, latticeAt } from './surface';
import { bakeCells, bakeRelief, SHORE_REACH } from './terrain/ground-bake';
import { NodeTexture } from './terrain/node-texture';

const RUNS = { seed: 1, numRuns: 25 };
const LOOKS = [{ surface: 'water' }, { surface: 'land' }];

const shapes = fc.record({
  width: fc.integer({ min: 16, max: 50 }),
  height: fc.integer({ min: 8, max: 25 }).map((half) => half * 2),
  wrapX: fc.boolean(),
  wrapY: fc.boolean(),
});

const allOf = ({ columns, rows }) => new Set(Array(columns.count * rows.count).keys());
const nodesOf = (chunks, chunk) =>
  chunks
    .runs(chunks.whole(chunk))
    .flatMap(([first, end]) => Array.from({ length: end - first }, (_, index) => first + index));

test('chunks share out every node once, and none outgrows the grid that draws it', () => {
  fc.assert(
    fc.property(shapes, (shape) => {
      const chunks = new Chunks(shape);
      const lists = [...allOf(chunks)].map((chunk) => nodesOf(chunks, chunk));
      expect(lists.flat().sort((a, b) => a - b)).toEqual([...Array(shape.width * shape.height).keys()]);
      lists.forEach((nodes, chunk) => {
        expect([...chunks.around(nodes, 0)]).toEqual([[chunk, chunks.whole(chunk)]]);
        const runs = chunks.runs(chunks.whole(chunk));
        expect(Math.max(runs.length, runs[0][1] - runs[0][0])).toBeLessThanOrEqual(CHUNK_SIDE);
      });
    }),
    RUNS,
  );
});

test('after an edit, baking only around it gives what baking everything gives', () => {
  fc.assert(
    fc.property(shapes, fc.nat(), (shape, seed) => {
      const map = createMap(shape, 0);
      const chunks = new Chunks(map);
      const bakeAll = () =>
        [new NodeTexture(chunks, bakeRelief(map, LOOKS)), new NodeTexture(chunks, bakeCells(map), 2)].map(
          (layer) => {
            layer.refresh(allOf(chunks));
            return layer;
          },
        );
      const layers = bakeAll();
      const node = Math.floor(scatter(seed, 0) * map.heights.length);
      map.heights[node] += 4;
      map.terrains.fill(1, node * 2, node * 2 + 2);
      bakeAll().forEach((fresh, index) => {
        layers[index].invalidate(chunks.around([node], SHORE_REACH));
        layers[index].refresh(allOf(chunks));
        expect(Buffer.compare(layers[index].texture.image.data, fresh.texture.image.data)).toBe(0);
      });
    }),
    RUNS,
  );
});

test('a view and an edit bake and upload as much on the largest map as on a middling one', () => {
  const costs = [128, 1024].map((side) => {
    const map = createMap({ width: side, height: side, wrapX: true, wrapY: true }, 0);
    const chunks = new Chunks(map);
    const rig = Object.assign(new CameraRig(() => {}), { relief: map });
    rig.resize(1200, 800);
    const visible = cull(rig, chunks, 2).chunks;
    let baked = 0;
    const layer = new NodeTexture(chunks, () => baked++);
    layer.refresh(visible);
    const opening = baked;
    layer.texture.clearUpdateRanges();
    layer.invalidate(chunks.around([0], SHORE_REACH));
    layer.refresh(visible);
    const uploaded = layer.texture.updateRanges.reduce((sum, { count }) => sum + count / 4, 0);
    return { opening, edit: baked - opening, uploaded };
  });
  expect(costs[1]).toEqual(costs[0]);
  expect(costs[0]).toMatchObject({ edit: 81, uploaded: 81 });
});

test('culling keeps the ground under every pixel', () => {
  const views = fc.record({
    x: fc.nat(50),
    z: fc.nat(50),
    distance: fc.integer({ min: 6, max: 90 }),
    yaw: fc.nat(6),
    pitch: fc.constantFrom(0.5, 0.9, 1.5),
  });
  fc.assert(
    fc.property(shapes, views, fc.nat(60), (shape, view, level) => {
      const map = createMap(shape, 0);
      map.heights.fill(level);
      const chunks = new Chunks(map);
      const rig = Object.assign(new CameraRig(() => {}), { relief: map });
      rig.resize(800, 600);
      rig.set(view);
      const visible = cull(rig, chunks, level * HEIGHT_STEP).chunks;
      for (let pixel = 0; pixel < 25; pixel++) {
        const ground = rig.groundAt({ x: (pixel % 5) * 200, y: Math.floor(pixel / 5) * 150 });
        if (ground) expect(visible).toContain(chunks.of(latticeAt(map, ground).node));
      }
    }),
    RUNS,
  );
});
