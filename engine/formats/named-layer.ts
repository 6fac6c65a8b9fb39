import { NONE } from '../map/lattice';
import type { NamedLayer } from '../map/map-data';

export type Cells = Uint8Array | Int8Array | Int16Array | Uint16Array;

/** How often each value from 0 to the largest occurs. */
export function countCells(cells: Cells): Uint32Array {
  const counts = new Uint32Array(2 ** 16);
  let largest = NONE;
  for (let index = 0; index < cells.length; index++) {
    const value = cells[index];
    if (value === NONE) continue;
    counts[value]++;
    if (value > largest) largest = value;
  }
  return counts.subarray(0, largest + 1);
}

/** Names each value that occurs. A value without a name becomes NONE. */
export function nameCells(cells: Cells, nameOf: (value: number) => string | undefined): NamedLayer {
  const byValue = Array.from(countCells(cells), (count, value) => (count > 0 ? nameOf(value) : undefined));
  const names = [...new Set(byValue)].filter((name) => name !== undefined).sort();
  const indices = new Map<string | undefined, number>(names.map((name, index) => [name, index]));
  const table = byValue.map((name) => indices.get(name) ?? NONE);
  return { names, cells: translateCells(cells, table, new Int16Array(cells.length)) };
}

/** Fills `target` with `table[cell]`. NONE stays NONE. */
export function translateCells<Target extends Cells>(cells: Cells, table: number[], target: Target): Target {
  for (let index = 0; index < cells.length; index++) {
    const value = cells[index];
    target[index] = value === NONE ? NONE : table[value];
  }
  return target;
}
