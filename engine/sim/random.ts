/** A generator's whole state: one 32-bit word (SplitMix32). */
export interface Dice {
  word: Int32Array;
}

/** Different streams of one seed are unrelated. */
export function createDice(seed: number, stream: number): Dice {
  return { word: Int32Array.of(mix(mix(seed) + stream)) };
}

/** A whole number from 0 up to, but not including, `sides`. */
export function roll(dice: Dice, sides: number): number {
  dice.word[0] += 0x9e3779b9;
  return Math.floor(((mix(dice.word[0]) >>> 0) / 2 ** 32) * sides);
}

export const pick = <Item>(dice: Dice, items: readonly Item[]): Item => items[roll(dice, items.length)];

function mix(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  word = Math.imul(word ^ (word >>> 15), 0x735a2d97);
  return word ^ (word >>> 15);
}
