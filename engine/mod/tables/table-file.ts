import type { Table, TableRow } from '../content';
import { ModFault, type Report, throwFault } from '../faults';
import { csvHeader, readCsv } from './csv-rows';

export const KEY_COLUMN = 'name';
export const TEXT_COLUMN = 'description';
export const TABLE_HEADER = csvHeader(KEY_COLUMN);

/**
 * Reads a weight table: a `name` column, a `description` column, and numbers in all others.
 * Anything above the header is a title, and rows that start with `#` are comments.
 */
export function parseTable(file: string, bytes: Uint8Array, report: Report = throwFault): Table {
  const sheet = readCsv(file, bytes, KEY_COLUMN);
  const { columns, delimiter, rows } = sheet;
  const pointGroups = groupsWithPoints(sheet);
  const table = new Map<string, TableRow>();
  for (const { line, values } of rows) {
    const place = { file, line };
    const refuse = (reason: string, suggestion?: string): void =>
      report(new ModFault(place, reason, { suggestion }));
    const name = values[0].toUpperCase();
    if (name === '' || table.has(name)) {
      if (name === '')
        refuse('this row has values but no name', 'Name it, or start it with "#" to make it a comment.');
      else
        refuse(
          `the row "${name}" appears twice`,
          `Keep one. The other is in line ${table.get(name)?.place.line}.`,
        );
      continue;
    }
    const cells: [string, number][] = [];
    for (const [position, value] of values.entries()) {
      const column = columns[position] ?? '';
      if (position === 0 || value === '' || column === TEXT_COLUMN) continue;
      const read =
        column === ''
          ? `"${value}" has no column; put text that holds a "${delimiter}" in quotes`
          : readNumber(value, pointGroups);
      if (typeof read === 'number') cells.push([column, read]);
      else refuse(column === '' ? read : `${name}, column "${column}": ${read}`);
    }
    const description = values[columns.indexOf(TEXT_COLUMN)] ?? '';
    table.set(name, { description, cells: Object.fromEntries(cells), place });
  }
  return Object.fromEntries(table);
}

/** Spreadsheets that save semicolons or decimal commas separate thousands with a point. */
export function groupsWithPoints({ columns, delimiter, rows }: ReturnType<typeof readCsv>): boolean {
  const hasComma = (text: string, at: number): boolean =>
    columns[at] !== TEXT_COLUMN && /^[+-]?\d*,\d+$/.test(text);
  return delimiter === ';' || rows.some(({ values }) => values.some(hasComma));
}

/** Whether this could be a fraction or a number of thousands. */
export const isAmbiguous = (text: string, pointGroups: boolean): boolean =>
  /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(text) && (pointGroups || text.includes(','));

/** The number in a cell, or why there is none. */
export function readNumber(text: string, pointGroups = false): number | string {
  if (isAmbiguous(text, pointGroups)) {
    const whole = text.replace(/[.,]/, '');
    return `"${text}" could be ${whole} or ${text.replace(',', '.')}; write ${whole}, or ${text}0 for the fraction`;
  }
  const value = Number(text.replace(',', '.'));
  const isPlain = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i.test(text) && Number.isFinite(value);
  return isPlain ? value : `"${text}" is not a number; write one such as 12 or 0.5, with no unit`;
}
