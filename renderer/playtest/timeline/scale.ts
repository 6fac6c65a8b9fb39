import { minutes, seconds } from '../../../engine/sim/time';

const STEPS = [1, 2, 5, 10, 15, 30, 60].map(minutes);
const LEAST_SPAN = minutes(10);

/** The least round length of time that is `ticks` or more. */
export function roundStep(ticks: number): number {
  return STEPS.find((step) => step >= ticks) ?? minutes(60) * 2 ** Math.ceil(Math.log2(ticks / minutes(60)));
}

/** The time that the scrubber shows. It grows in steps, so that markers stand still while the game runs. */
export function spanFor(end: number): number {
  const step = Math.max(LEAST_SPAN, roundStep(end / 4));
  return Math.max(1, Math.ceil(end / step)) * step;
}

/** Takes "1:05:09", "5:09" or "5", which is minutes. Null if it is no time. */
export function ticksOf(text: string): number | null {
  if (!/^\d{1,6}(:[0-5]?\d){0,2}$/.test(text.trim())) return null;
  const parts = text.split(':').map(Number);
  return parts.length === 1 ? minutes(parts[0]) : seconds(parts.reduce((sum, part) => sum * 60 + part));
}
