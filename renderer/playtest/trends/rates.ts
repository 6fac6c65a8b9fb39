import { minutes } from '../../../engine/sim/time';

/** Single minutes are too jumpy to read, so rates look back over this many samples. */
const SMOOTHING = 5;

export const perMinute = (times: number[], totals: number[]): number[] =>
  totals.map((total, index) => {
    const from = Math.max(0, index - SMOOTHING);
    return index === 0 ? 0 : ((total - totals[from]) * minutes(1)) / (times[index] - times[from]);
  });
