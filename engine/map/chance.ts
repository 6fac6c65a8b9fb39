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
