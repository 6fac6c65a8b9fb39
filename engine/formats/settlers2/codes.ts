/** Turns the numbers in a file's layers into the names of the `settlers2` name table. */

export const LANDSCAPES = ['greenland', 'wasteland', 'winter'];
export const TERRAIN_MASK = 0x3f;
export const HARBOUR_BIT = 0x40;
export const HEADQUARTERS = 0x80;

const FIRST_TREE_KIND = 0xc4;
const TREE_STAGES = ['sapling', 'pole', 'mature', 'old'];
const ORES = ['coal', 'iron', 'gold', 'granite'];
const FIRST_ORE = 0x40;
const FISH = 0x87;
const GROUND_WATER = [0x20, 0x21];
const LAST_ANIMAL = 9;

export interface Deposit {
  name: string;
  amount: number;
}

export const hex = (byte: number): string => `0x${byte.toString(16).padStart(2, '0')}`;

export function objectName(kind: number, value: number): string | undefined {
  if (kind >= FIRST_TREE_KIND && kind <= FIRST_TREE_KIND + 2)
    return `tree${(kind - FIRST_TREE_KIND) * 4 + (value >> 6)}_${TREE_STAGES[(value >> 4) & 3]}`;
  if (kind === 0xcc || kind === 0xcd) return `rock_${Math.min(Math.max(value, 1), 6)}`;
  if (kind === 0xc8 || kind === 0xc9) return `decoration_${hex(value)}`;
  return undefined;
}

export function animalName(code: number): string | undefined {
  return code >= 1 && code <= LAST_ANIMAL ? `animal_${code}` : undefined;
}

export function depositOf(code: number): Deposit | undefined {
  if (code === FISH) return { name: 'fish', amount: 7 };
  if (GROUND_WATER.includes(code)) return { name: 'water', amount: 10 };
  const ore = code >= FIRST_ORE ? ORES.at((code - FIRST_ORE) >> 3) : undefined;
  const level = code & 7;
  // Levels 1 to 7 spread over 2 to 20, as Widelands converts them.
  return ore && level > 0 ? { name: ore, amount: level * 3 - 1 } : undefined;
}
