import { clamp } from '../../util/numbers';

/** 0 at `from` and before, 1 at `to` and beyond, and an S-curve between. `from` may be the larger. */
export function ease(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

/** The item at a share of the way through a list. */
export const along = <Item>(items: readonly Item[], share: number): Item =>
  items[clamp(Math.floor(share * items.length), 0, items.length - 1)];

/** The value that this percentage of the values lie above. */
export function levelWithAbove(values: Float32Array, percent: number): number {
  const count = Math.round((values.length * percent) / 100);
  if (count === 0) return Infinity;
  return count >= values.length ? -Infinity : values.toSorted()[values.length - count - 1];
}
