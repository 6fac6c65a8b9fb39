import type { Benchmark } from './benchmark';
import { runSpec } from './browser/run-spec';

const MOST_RATIO = 1.5;

export interface StrokeCost {
  tool: string;
  overlay: string;
  /** The page's main thread. Median CPU milliseconds, on the small and the large map. */
  page: number[];
  /** The same for all of the browser's processes, which draw the frames too. */
  whole: number[];
}

export const benchmark: Benchmark = {
  title: 'A brush stroke in the app, with two mirrors, an overlay and the minimap',
  run() {
    const costs = runSpec<StrokeCost>('strokes');
    const ratio = ([small, large]: number[]): number => Number((large / small).toFixed(2));
    return {
      rows: costs.map(({ tool, overlay, page, whole }) => ({
        Tool: tool,
        Overlay: overlay,
        'Page CPU ms, 64²': page[0].toFixed(1),
        'Page CPU ms, 1024²': page[1].toFixed(1),
        'Page ratio': ratio(page),
        'All CPU ms, 64²': whole[0].toFixed(0),
        'All CPU ms, 1024²': whole[1].toFixed(0),
        'All ratio': ratio(whole),
      })),
      misses: costs
        .filter(({ page, whole }) => Math.max(ratio(page), ratio(whole)) > MOST_RATIO)
        .map(({ tool }) => `${tool}: a stroke on 1024×1024 costs over ${MOST_RATIO} times one on 64×64`),
    };
  },
};
