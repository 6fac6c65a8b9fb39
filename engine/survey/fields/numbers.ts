export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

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

/** From 0 up to 1, and the same for the same whole numbers. */
export function chance(first: number, second: number, third: number): number {
  const stir = (word: number, next: number): number => {
    const mixed = Math.imul(word ^ next, 0x85ebca6b);
    return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) ^ (mixed >>> 13);
  };
  return (stir(stir(stir(stir(0x51ed270b, first), second), third), first) >>> 0) / 2 ** 32;
}

export function randomOf(seed: number, stream: number): () => number {
  let drawn = 0;
  return () => chance(seed, stream, drawn++);
}
