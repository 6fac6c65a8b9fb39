import { join } from 'node:path';
import { test } from '@playwright/test';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { SphereGeometry } from 'three';
import { build, type Rollup } from 'vite';
import { findBrowser } from '../../build/browser.js';
import { ROOT } from '../../build/project.js';
import { readShippedMods } from '../../engine/host/shipped-mods';
import { loadContent } from '../../engine/mod/load-content';
import { modOf } from '../../engine/mod/testing/mod-of';
import { asGlb, pyramid } from '../../engine/mod/testing/small-gltf';
import { scatter } from '../../renderer/viewport/scatter';
import type { FrameCost } from '../view.bench';
import type { showCrowd } from './crowded-view';
import { tasksDuring } from './page-tasks';
import { tiledMap } from './tiled-map';

const DISTANCES = [8, 34, 80, 160, 300];
const FRAMES = { gpu: 60, software: 3 };

declare const crowded: { showCrowd: typeof showCrowd };

// A graphics card is used if there is one.
const args = ['--enable-gpu', '--ignore-gpu-blocklist', '--enable-unsafe-swiftshader'];
test.use({ viewport: { width: 1920, height: 1080 }, launchOptions: { executablePath: findBrowser(), args } });

/** Just under the most triangles that a file may have. */
function heavyGltf() {
  const ball = new SphereGeometry(0.2, 70, 70).scale(0.6, 1.2, 0.6).translate(0, 0.24, 0);
  const [corners, order] = [ball.attributes.position, ball.index!];
  const binary = Buffer.concat([corners, order].map(({ array }) => new Uint8Array(array.buffer)));
  const { json } = pyramid({
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, indices: 1, material: 0 }] }],
    accessors: [
      { bufferView: 0, componentType: 5126, count: corners.count, type: 'VEC3' },
      { bufferView: 1, componentType: 5123, count: order.count, type: 'SCALAR' },
    ],
    bufferViews: [
      { buffer: 0, byteLength: corners.array.byteLength },
      { buffer: 0, byteOffset: corners.array.byteLength, byteLength: order.array.byteLength },
    ],
    buffers: [{ byteLength: binary.length }],
  });
  return asGlb({ json, binary });
}

async function heavyContent() {
  const mod = modOf('heavy', { 'data/a.json': { models: { heavy: { parts: [{ file: 'assets/a.glb' }] } } } });
  mod.files['assets/a.glb'] = heavyGltf();
  const content = loadContent([...(await readShippedMods()), mod]);
  return { ...content, workers: content.workers.with(0, { ...content.workers[0], model: 'heavy' }) };
}

async function bundle() {
  const lib = {
    entry: join(ROOT, 'bench/browser/crowded-view.ts'),
    name: 'crowded',
    formats: ['iife' as const],
  };
  const config = { configFile: false as const, plugins: [svelte()], logLevel: 'error' as const };
  const [{ output }] = (await build({ ...config, build: { write: false, lib } })) as Rollup.RollupOutput[];
  return output[0].code;
}

test('view', async ({ page }) => {
  const content = await heavyContent();
  const map = tiledMap(1024, content);
  const trees = [...content.objects.keys()].filter((object) => content.objects[object].tags.includes('tree'));
  map.objects = map.objects.map((_, node) => trees[Math.floor(scatter(node, 9) * trees.length)]);
  page.on('pageerror', (error) => console.error(error));
  await page.addScriptTag({ content: await bundle() });
  const view = await page.evaluateHandle(([one, other]) => crowded.showCrowd(one as never, other as never), [
    { ...map, animals: [] },
    content,
  ] as unknown[]);
  const { device, hasGpu } = await view.evaluate(({ device, hasGpu }) => ({ device, hasGpu }));
  const count = hasGpu ? FRAMES.gpu : FRAMES.software;
  const costs: FrameCost[] = [];
  for (const preset of ['low', 'medium', 'high'] as const) {
    for (const distance of DISTANCES) {
      await view.evaluate((shown, [name, far]) => shown.look(name, far), [preset, distance] as const);
      const times: number[] = [];
      const { total } = await tasksDuring(page, async () => {
        while (times.length < count) times.push(await view.evaluate((shown) => shown.frame()));
      });
      const { drawCalls, triangles } = await view.evaluate(({ stats }) => stats);
      const frameMilliseconds = hasGpu ? times.sort((one, other) => one - other)[count >> 1] : null;
      costs.push({
        preset,
        distance,
        drawCalls,
        triangles,
        cpuMilliseconds: total / count,
        frameMilliseconds,
        device,
      });
    }
  }
  console.log(JSON.stringify(costs));
});
