import crc32 from 'crc-32';
import { MAX_HEIGHT, type NamedLayer } from '../../map/map-data';
import { countCells } from '../named-layer';

export const MAX_SYMBOL_LENGTH = 3;

/** Repeated to a symbol's length, it marks a cell that holds nothing. */
export const BLANK = '.';

// No digits, since JavaScript would move such keys to the front of a legend.
const ALPHABET = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ!#$%&()*+-/:;<=>?@^_|~';

export const HEIGHT_SYMBOLS = [...'0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'].slice(
  0,
  MAX_HEIGHT + 1,
);

export const AMOUNT_SYMBOLS = Array.from({ length: 256 }, (_, amount) =>
  amount.toString(16).padStart(2, '0'),
);

/**
 * A symbol for each name. It follows from the name itself, and common names choose first,
 * so painting something new leaves the rows that it does not touch as they were.
 */
export function chooseSymbols({ names, cells }: NamedLayer): string[] {
  let length = 1;
  while (names.length > 0.9 * ALPHABET.length ** length) length++;
  const counts = countCells(cells);
  const taken = new Set<string>();
  const symbols = names.map(() => '');
  for (const index of [...names.keys()].sort((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0))) {
    for (let attempt = 0; !symbols[index]; attempt++) {
      const symbol = spell(crc32.str(`${names[index]} ${attempt}`) >>> 0, length);
      if (!taken.has(symbol)) symbols[index] = symbol;
    }
    taken.add(symbols[index]);
  }
  return symbols;
}

function spell(number: number, length: number): string {
  const letter = (place: number): string =>
    ALPHABET[Math.floor(number / ALPHABET.length ** place) % ALPHABET.length];
  return Array.from({ length }, (_, place) => letter(place)).join('');
}
