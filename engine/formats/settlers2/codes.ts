import { clamp } from '../../util/numbers';

/** Turns the numbers in a file's layers into the names of the `settlers2` name table, and back. */

export const LANDSCAPES = ['greenland', 'wasteland', 'winter'];
export const TERRAIN_MASK = 0x3f;
export const HARBOUR_BIT = 0x40;
export const HEADQUARTERS = 0x80;

const FIRST_TREE_KIND = 0xc4;
const DECORATION_KIND = 0xc8;
const ROCK_KIND = 0xcc;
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

export const isTreeKind = (kind: number): boolean => kind >= FIRST_TREE_KIND && kind <= FIRST_TREE_KIND + 2;
export const isRockKind = (kind: number): boolean => kind === ROCK_KIND || kind === ROCK_KIND + 1;

export function objectName(kind: number, value: number): string | undefined {
  if (isTreeKind(kind))
    return `tree${(kind - FIRST_TREE_KIND) * 4 + (value >> 6)}_${TREE_STAGES[(value >> 4) & 3]}`;
  if (isRockKind(kind)) return `rock_${clamp(value, 1, 6)}`;
  if (kind === DECORATION_KIND || kind === DECORATION_KIND + 1) return `decoration_${hex(value)}`;
  return undefined;
}

/** The kind in the high byte and the value in the low one. NaN for a name that is not an object's. */
export function objectCode(name: string): number {
  const [sort, detail] = name.split('_');
  if (sort === 'rock') return (ROCK_KIND << 8) | Number(detail);
  if (sort === 'decoration') return (DECORATION_KIND << 8) | Number(detail);
  if (!sort.startsWith('tree')) return NaN;
  const [species, stage] = [Number(sort.slice('tree'.length)), TREE_STAGES.indexOf(detail)];
  // The lowest bits are only a frame of the animation, but Widelands reads the stage from them.
  return ((FIRST_TREE_KIND + (species >> 2)) << 8) | ((species & 3) << 6) | (stage << 4) | stage;
}

export const animalCode = (name: string): number => Number(name.slice('animal_'.length));

export function depositCode({ name, amount }: Deposit): number {
  if (name === 'fish') return FISH;
  if (name === 'water') return GROUND_WATER[1];
  return FIRST_ORE + ORES.indexOf(name) * 8 + clamp(Math.round((amount + 1) / 3), 1, 7);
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
