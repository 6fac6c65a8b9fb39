import type { Benchmark } from './benchmark';
import { runSpec } from './browser/run-spec';
import { FRAME_MILLISECONDS } from './measure';

export interface EditCost {
  action: string;
  /** CPU milliseconds on the page's main thread. */
  longest: number;
  total: number;
}

export const benchmark: Benchmark = {
  title:
    'The longest task of the page during large edits on 1024×1024 and of a large tribe, and during a game at top speed',
  run() {
    const costs = runSpec<EditCost>('long-edits');
    return {
      rows: costs.map(({ action, longest, total }) => ({
        Action: action,
        'Longest task, ms': longest.toFixed(1),
        'All tasks, ms': total.toFixed(0),
      })),
      misses: costs
        .filter(({ longest }) => longest > FRAME_MILLISECONDS)
        .map(({ action, longest }) => `${action}: a task of ${longest.toFixed(0)} ms is longer than a frame`),
    };
  },
};
