import { InputError } from '../../map/input-error';
import type { Content, Table, TableRow } from '../content';
import { attemptEach, ModFault, type Report, throwFault } from '../faults';
import { LEVELS } from '../schema/game-options';
import { suggestName } from '../suggest';

/** The columns of a row that has a `value`: its range, and the AI's levels. */
const VALUE_COLUMNS = ['value', 'min', 'max', ...LEVELS];
/** All the engine's other numbers count nodes, wares, people or whole percents. */
const MAY_BE_FRACTION = /(SECONDS|PACE|WEIGHT|CHANCE|^CLIMB_\d)$/;

/** Overrides single cells. An empty cell or a missing row keeps what the base has. */
export function overlayTable(base: Table, changes: Table, report: Report = throwFault): Table {
  const rows = attemptEach(report, Object.entries(changes), ([name, row]): [string, TableRow] => [
    name,
    overlayRow(base, name, row),
  ]);
  return { ...base, ...Object.fromEntries(rows) };
}

function overlayRow(base: Table, name: string, row: TableRow): TableRow {
  const old = name in base ? base[name] : row;
  const fail = (reason: string, suggestion: string): InputError =>
    new ModFault(row.place, reason, { suggestion });
  // Or a misspelt name would change nothing, without a word.
  if (!(name in base) && 'value' in row.cells && row.description === '') {
    throw fail(
      `the table that this overrides has no row ${name}; a new row needs a description`,
      suggestName(name, Object.keys(base), 'Check its spelling, or describe it if it is new.'),
    );
  }
  const stray = Object.keys(row.cells).find((key) => !VALUE_COLUMNS.includes(key) && !(key in old.cells));
  if (stray !== undefined && 'value' in old.cells)
    throw fail(
      `${name} has no column "${stray}"; use ${VALUE_COLUMNS.join(', ')}`,
      suggestName(stray, VALUE_COLUMNS),
    );
  if (row.cells.min < old.cells.min || row.cells.max > old.cells.max)
    throw fail(`${name}: an override cannot widen the range from "min" to "max"`, 'Leave those cells empty.');
  return { ...row, description: row.description || old.description, cells: { ...old.cells, ...row.cells } };
}

/** How a value breaks its row's range, if it does. */
export function rangeBreach(
  value: number,
  { min = -Infinity, max = Infinity }: { min?: number; max?: number },
): string | undefined {
  if (value < min) return `below its minimum of ${min}`;
  return value > max ? `above its maximum of ${max}` : undefined;
}

/** A row with `min` or `max` holds its other cells to that range. */
export function checkRanges(table: Table, report: Report = throwFault): void {
  for (const [name, { cells, place }] of Object.entries(table)) {
    const { min = -Infinity, max = Infinity, ...values } = cells;
    for (const value of Object.values(values)) {
      const breach = rangeBreach(value, cells);
      const suggestion = `The nearest allowed value is ${value < min ? min : max}.`;
      if (breach) report(new ModFault(place, `${name} is ${value}, ${breach}`, { suggestion }));
    }
  }
}

/** Refuses a new table that only holds undescribed rows of a neighbour: its file name is misspelt. */
export function checkNewTable(tables: Content['tables'], path: string, table: Table): void {
  const rows = Object.entries(table);
  if (rows.length === 0 || rows.some(([, row]) => row.description !== '')) return;
  const folderOf = (key: string): string => key.slice(0, key.lastIndexOf('/') + 1);
  const meant = Object.keys(tables).filter(
    (other) =>
      folderOf(other) === folderOf(path) &&
      rows.every(([name]) => Object.hasOwn(tables[other], name) && isDescribedValue(tables[other][name])),
  );
  if (meant.length === 0) return;
  const { file, line } = rows[0][1].place;
  const names = meant.map((other) => `${other}.csv`).join(' or ');
  throw new InputError(
    file,
    `this overrides no table; name it ${names}, or describe its rows if it is new`,
    line,
  );
}

const isDescribedValue = ({ cells, description }: Table[string]): boolean =>
  'value' in cells && description !== '';

/** The `value` column of the named rows that the engine reads, all of which must exist. */
export function tableValues<Name extends string>(
  content: Pick<Content, 'tables'>,
  tableId: string,
  names: readonly Name[],
  report: Report = throwFault,
): Record<Name, number> {
  const table = content.tables[tableId] as Table | undefined;
  const values = attemptEach(report, names, (name) => {
    const row = table?.[name];
    if (row?.cells.value === undefined)
      throw new InputError(`${tableId}.csv`, `the row ${name} is missing, or has no value`);
    const { value } = row.cells;
    if (!Number.isInteger(value) && !MAY_BE_FRACTION.test(name))
      throw new ModFault(row.place, `${name} is ${value}, but must be a whole number`, {
        suggestion: `Write ${Math.round(value)}.`,
      });
    return [name, value];
  });
  return Object.fromEntries(values) as Record<Name, number>;
}
