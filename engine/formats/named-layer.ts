import { NONE } from '../map/lattice';
import type { NamedLayer } from '../map/map-data';

export type Cells = Uint8Array | Int8Array | Int16Array | Uint16Array;

/** Cells pass through here, so that the loops see one kind of array, and are compiled once and early. */
const block = new Int32Array(4096);

function* blocksOf(cells: Cells): Generator<[first: number, values: Int32Array]> {
  for (let first = 0; first < cells.length; first += block.length) {
    const part = cells.subarray(first, first + block.length);
    block.set(part);
    yield [first, block.subarray(0, part.length)];
  }
}

function countBlock(values: Int32Array, counts: Uint32Array, largest: number): number {
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    // NONE is counted too, at 0.
    counts[value + 1]++;
    largest = Math.max(largest, value);
  }
  return largest;
}

/** How often each value from 0 to the largest occurs. */
export function countCells(cells: Cells): Uint32Array {
  const counts = new Uint32Array(2 ** 16 + 1);
  let largest = NONE;
  for (const [, values] of blocksOf(cells)) largest = countBlock(values, counts, largest);
  return counts.subarray(1, largest + 2);
}

/** Names each value that occurs. A value without a name becomes NONE. */
export function nameCells(cells: Cells, nameOf: (value: number) => string | undefined): NamedLayer {
  const byValue = Array.from(countCells(cells), (count, value) => (count > 0 ? nameOf(value) : undefined));
  const names = [...new Set(byValue)].filter((name) => name !== undefined).sort();
  const indices = new Map<string | undefined, number>(names.map((name, index) => [name, index]));
  const table = byValue.map((name) => indices.get(name) ?? NONE);
  return { names, cells: translateCells(cells, table, new Int16Array(cells.length)) };
}

function translateBlock(values: Int32Array, shifted: Int32Array): Int32Array {
  for (let index = 0; index < values.length; index++) values[index] = shifted[values[index] + 1];
  return values;
}

/** Fills `target` with `table[cell]`. NONE stays NONE. */
export function translateCells<Target extends Cells>(cells: Cells, table: number[], target: Target): Target {
  const shifted = Int32Array.from([NONE, ...table]);
  for (const [first, values] of blocksOf(cells)) target.set(translateBlock(values, shifted), first);
  return target;
}
