import { type InstancedBufferGeometry, Mesh } from 'three';
import { afterEach, expect, test, vi } from 'vitest';
import { createMap, MAX_HEIGHT } from '../../../engine/map/map-data';
import { CameraRig } from '../camera-rig';
import { CHUNK_SIDE, Chunks } from '../chunks';
import { cull } from '../culling';
import { COARSE_TRIANGLES, coarseOf } from '../models/coarse';
import { meshOfParts } from '../models/library';
import { automaticPreset, PRESETS } from '../quality';
import { scatter } from '../scatter';
import { HEIGHT_STEP } from '../surface';
import { Painter } from './painter';

afterEach(() => vi.unstubAllGlobals());

const heavy = meshOfParts([
  {
    shape: 'ball',
    size: [0.3, 0.3, 0.3],
    sides: 12,
    color: '#888888',
    repeat: { count: 20, step: [0, 0.03, 0] },
  },
]);

test('a coarse model keeps the size of its original', () => {
  const { facets } = coarseOf(heavy);
  expect(heavy.facets.length).toBeGreaterThan(3 * COARSE_TRIANGLES);
  expect(facets.length).toBeGreaterThan(40);
  expect(facets.length).toBeLessThanOrEqual(COARSE_TRIANGLES);
  expect(Math.max(...facets.flatMap(({ triangle: { a, b, c } }) => [a.y, b.y, c.y]))).toBeGreaterThan(
    heavy.bounds.max.y * 0.9,
  );
});

test.each([8, 30, 100])(
  'a crowd of heavy and of many models stays within the budget from %i away',
  (distance) => {
    // The sprites' atlas draws on a canvas.
    const context = new Proxy({}, { get: () => () => {} });
    vi.stubGlobal(
      'OffscreenCanvas',
      class {
        getContext = () => context;
      },
    );
    vi.stubGlobal('Path2D', class {});
    const map = createMap({ width: 64, height: 64, wrapX: false, wrapY: false }, 0);
    const rig = new CameraRig(() => {});
    rig.relief = map;
    rig.resize(1280, 720);
    rig.set({ x: 32, z: 28, distance });
    const kinds = Array.from({ length: 250 }, () =>
      meshOfParts([{ shape: 'box', size: [0.5, 0.5, 0.5], color: '#888888' }]),
    );
    const painter = new Painter(map, {});
    painter.begin(cull(rig, new Chunks(map), 2), rig, 1, PRESETS.low);
    for (let at = 0; at < 5000; at++) {
      const [x, z] = [30 + scatter(at, 0) * 4, 26 + scatter(at, 1) * 4];
      painter.figure({ x, y: 1.45, z, turn: 0, mesh: at % 2 ? heavy : kinds[(at / 2) % kinds.length] });
    }
    painter.end();

    const drawn = { calls: 0, triangles: 0, copies: 0 };
    painter.group.traverseVisible((object) => {
      if (!(object instanceof Mesh)) return;
      const { index, attributes, instanceCount } = object.geometry as InstancedBufferGeometry;
      drawn.calls++;
      drawn.triangles += ((index ?? attributes.position).count / 3) * instanceCount;
      if ('paint' in attributes) drawn.copies += instanceCount;
    });
    expect(drawn.calls).toBeLessThan(190);
    expect(drawn.triangles).toBeLessThanOrEqual(PRESETS.low.triangles + 12 * 5000);
    expect(drawn.copies).toBe(5000);
  },
);

test('the ground of a 16:9 view has at most 350,000 triangles, from any angle', () => {
  const map = createMap({ width: 1024, height: 1024, wrapX: true, wrapY: true }, 0);
  map.heights.fill(MAX_HEIGHT);
  const rig = new CameraRig(() => {});
  rig.relief = map;
  rig.resize(1920, 1080);
  for (const distance of [100, 200, 300]) {
    for (let yaw = 0; yaw < Math.PI; yaw += 0.3) {
      rig.set({ x: 500, z: 500, distance, yaw, pitch: 0 });
      const { tiles } = cull(rig, new Chunks(map), MAX_HEIGHT * HEIGHT_STEP);
      expect(tiles.length * 2 * CHUNK_SIDE ** 2).toBeLessThanOrEqual(350_000);
    }
  }
});

test('the automatic preset follows what draws', () => {
  const devices = [
    'ANGLE (Google, SwiftShader Device)',
    'llvmpipe (LLVM 15)',
    'Intel(R) UHD Graphics 620',
    'NVIDIA GeForce RTX 3060',
  ];
  expect(devices.map(automaticPreset)).toEqual(['low', 'low', 'medium', 'high']);
});
