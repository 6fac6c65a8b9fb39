// Runs in a blank page: the view alone, on a made-up game that is busier than any real one.
import { Scene } from '../../engine/lab/view/scene';
import { PATH_END } from '../../engine/lab/view/scene-types';
import { latticeOf, NONE } from '../../engine/map/lattice';
import type { MapData } from '../../engine/map/map-data';
import type { Content } from '../../engine/mod/content';
import { createViewport } from '../../renderer/viewport/create-viewport';
import { automaticPreset, type PresetName } from '../../renderer/viewport/quality';
import { scatter } from '../../renderer/viewport/scatter';
import type { ViewportStats } from '../../renderer/viewport/viewport-types';

const WALKERS = 5000;
const BUILDINGS = 600;
/** All of them are within this many steps of the middle. */
const REACH = 45;
const WALK_TICKS = 100_000;

interface CrowdedView {
  device: string;
  hasGpu: boolean;
  stats: ViewportStats;
  frame(): Promise<number>;
  look(quality: PresetName, distance: number): Promise<void>;
}

function crowdOn(map: MapData, content: Content, middle: number): Scene {
  const scene = new Scene(map);
  const lattice = latticeOf(map);
  const town = lattice.disc(middle, REACH);
  const spot = (id: number, salt: number): number => town[Math.floor(scatter(id, salt) * town.length)];
  for (const node of town) scene.map.objects[node] = NONE;
  for (let id = 0; id < BUILDINGS; id++) {
    const [node, owner, type] = [spot(id, 1), id % 8, id % content.buildings.length];
    const state = { rotation: 0, progress: id % 9 ? 100 : 50, working: true, soldiers: 0, health: 100 };
    scene.buildings.set(id, { id, node, owner, type, ...state, shotAt: NONE, shotNode: NONE });
    const wares = [id, id, id + 1].map((ware) => ware % content.wares.length);
    scene.flags.set(id, { id, node: lattice.neighbour(node, 1), owner, wares });
  }
  for (let id = 0; id < WALKERS; id++) {
    const path = [spot(id, 2), lattice.neighbour(spot(id, 2), id % 6)];
    const [type, ware] = [
      id % 5 ? id % content.workers.length : 0,
      id % 2 ? id % content.wares.length : NONE,
    ];
    const walk = { from: 0, to: PATH_END, departs: 0, arrives: WALK_TICKS, path };
    scene.units.set(id, {
      id,
      owner: id % 8,
      type,
      ware,
      action: 'walk',
      facing: NONE,
      health: 100,
      ...walk,
    });
  }
  return scene;
}

export function showCrowd(map: MapData, content: Content): CrowdedView {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.style.cssText = 'position: fixed; inset: 0; width: 100vw; height: 100vh';
  const view = createViewport(canvas);
  const gl = canvas.getContext('webgl2')!;
  const middle = (map.height / 2) * map.width + map.width / 2;
  view.showScene(crowdOn(map, content, middle), content);
  let tick = 0;

  /** Draws a frame, and gives the milliseconds from its start until it was finished. */
  async function frame(): Promise<number> {
    const { frames } = view.stats;
    view.setClock(++tick, 0);
    // The view's own callback comes first in each animation frame.
    let start = 0;
    while (view.stats.frames === frames || 'drawing' in canvas.dataset)
      start = await new Promise(requestAnimationFrame);
    if (hasGpu) gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return performance.now() - start;
  }

  const hasGpu = automaticPreset(view.device) !== 'low';
  // Without a graphics card these frames would take minutes, so their draw calls are only counted.
  if (!hasGpu) gl.drawArraysInstanced = gl.drawElementsInstanced = (): void => {};
  return {
    device: view.device,
    hasGpu,
    stats: view.stats,
    frame,
    async look(quality: PresetName, distance: number): Promise<void> {
      view.configure({ quality, frameCap: Infinity });
      view.focusNode(middle, distance);
      // The flattest angle, across the grain of the chunks, sees the most.
      view.setCamera({ pitch: 0, yaw: 0.6 });
      await frame();
    },
  };
}
