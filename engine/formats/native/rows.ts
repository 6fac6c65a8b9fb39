import type { InputError } from '../../map/input-error';
import type { Cells } from '../named-layer';
import { BLANK } from './symbols';

const UNKNOWN = -2;
const ASCII = 128;

export interface RowShape {
  rows: number;
  columns: number;
}

/** Spells each cell as its symbol, or as blanks where it is NONE. All symbols have the same length. */
export function encodeRows(cells: Cells, symbols: string[], rows: number): string[] {
  const length = symbols.at(0)?.length ?? 1;
  const letters = new TextEncoder().encode(BLANK.repeat(length) + symbols.join(''));
  const text = new Uint8Array(cells.length * length);
  for (let index = 0, end = 0; index < cells.length; index++) {
    const start = (cells[index] + 1) * length;
    for (let place = 0; place < length; place++) text[end++] = letters[start + place];
  }
  const decoder = new TextDecoder();
  const rowLength = text.length / rows;
  return Array.from({ length: rows }, (_, y) =>
    decoder.decode(text.subarray(y * rowLength, (y + 1) * rowLength)),
  );
}

/** The value of each cell's symbol. `values` has ASCII symbols of one length. */
export function decodeRows(
  texts: string[],
  values: Map<string, number>,
  { rows, columns }: RowShape,
  fail: (reason: string, row?: number) => InputError,
): Int16Array {
  if (texts.length !== rows) throw fail(`expected ${rows} rows, but found ${texts.length}`);
  const length = [...values.keys()].at(0)?.length ?? 1;
  const table = new Int16Array(ASCII ** length).fill(UNKNOWN);
  for (const [symbol, value] of values) table[codeAt(symbol, 0, length)] = value;
  const cells = new Int16Array(rows * columns);
  texts.forEach((text, y) => {
    if (text.length !== columns * length)
      throw fail(`row ${y} must have ${columns * length} characters, but has ${text.length}`, y);
    for (let column = 0; column < columns; column++) {
      const start = column * length;
      const value = table[codeAt(text, start, length)] ?? UNKNOWN;
      if (value === UNKNOWN)
        throw fail(
          `unknown symbol "${text.slice(start, start + length)}" at character ${start + 1} of row ${y}`,
          y,
        );
      cells[y * columns + column] = value;
    }
  });
  return cells;
}

/** Negative unless the characters are ASCII. */
function codeAt(text: string, start: number, length: number): number {
  let code = 0;
  for (let index = start; index < start + length; index++) {
    const character = text.charCodeAt(index);
    if (character >= ASCII) return UNKNOWN;
    code = code * ASCII + character;
  }
  return code;
}
