import { PRESETS, type PresetName } from '../renderer/viewport/quality';
import type { Benchmark } from './benchmark';
import { runSpec } from './browser/run-spec';

const MOST_CALLS = 199;
/** In a view of 16:9, from any distance and at any angle. */
const GROUND_TRIANGLES = 350_000;
const SILHOUETTE_TRIANGLES = 12;

export interface FrameCost {
  preset: PresetName;
  distance: number;
  drawCalls: number;
  triangles: number;
  /** Of the page's main thread, for each frame. */
  cpuMilliseconds: number;
  /** From the start of a frame until its pixels are there. Null without a graphics card. */
  frameMilliseconds: number | null;
  device: string;
}

const boundOf = (name: PresetName): number =>
  GROUND_TRIANGLES + PRESETS[name].triangles + PRESETS[name].silhouettes * SILHOUETTE_TRIANGLES;

export const benchmark: Benchmark = {
  title:
    'Frames of a wooded 1024×1024 map with 5,000 walkers, a fifth of them glTF models of 10,000 triangles',
  run() {
    const costs = runSpec<FrameCost>('view');
    console.log(`Drawn by ${costs[0].device}\n`);
    return {
      rows: costs.map(({ preset, distance, drawCalls, triangles, cpuMilliseconds, frameMilliseconds }) => ({
        Preset: preset,
        Distance: distance,
        'Draw calls': drawCalls,
        Triangles: triangles,
        Bound: boundOf(preset),
        'Page CPU ms': cpuMilliseconds.toFixed(1),
        'Frame ms': frameMilliseconds?.toFixed(1) ?? 'no GPU',
      })),
      misses: costs
        .filter(({ preset, drawCalls, triangles }) => drawCalls > MOST_CALLS || triangles > boundOf(preset))
        .map(({ preset, distance }) => `${preset}, from ${distance}: too many draw calls or triangles`),
    };
  },
};
