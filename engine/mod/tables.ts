import { InputError } from '../map/input-error';
import type { Content, Table } from './content';

/** Overrides single cells. An empty cell or a missing row keeps what the base has. */
export function overlayTable(base: Table, changes: Table): Table {
  const merged = { ...base };
  for (const [name, row] of Object.entries(changes)) {
    const old = name in base ? base[name] : row;
    const fail = (reason: string): InputError => new InputError(row.place.file, reason, row.place.line);
    // Or a misspelt name would change nothing, without a word.
    if (!(name in base) && 'value' in row.cells && row.description === '')
      throw fail(`the table that this overrides has no row ${name}; a new row needs a description`);
    if (row.cells.min < old.cells.min || row.cells.max > old.cells.max)
      throw fail(`${name}: an override cannot widen the range from "min" to "max"`);
    merged[name] = {
      ...row,
      description: row.description || old.description,
      cells: { ...old.cells, ...row.cells },
    };
  }
  return merged;
}

/** A row with `min` or `max` holds its other cells to that range. */
export function checkRanges(table: Table): void {
  for (const [name, { cells, place }] of Object.entries(table)) {
    const { min = -Infinity, max = Infinity, ...values } = cells;
    for (const value of Object.values(values)) {
      if (value < min)
        throw new InputError(place.file, `${name} is ${value}, below its minimum of ${min}`, place.line);
      if (value > max)
        throw new InputError(place.file, `${name} is ${value}, above its maximum of ${max}`, place.line);
    }
  }
}

/** The `value` column of the named rows, all of which must exist. */
export function tableValues<Name extends string>(
  content: Pick<Content, 'tables'>,
  tableId: string,
  names: readonly Name[],
): Record<Name, number> {
  const table = content.tables[tableId] as Table | undefined;
  const values = names.map((name) => {
    const value = table?.[name]?.cells.value;
    if (value === undefined)
      throw new InputError(`${tableId}.csv`, `the row ${name} is missing, or has no value`);
    return [name, value];
  });
  return Object.fromEntries(values) as Record<Name, number>;
}
