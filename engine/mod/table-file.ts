import Papa from 'papaparse';
import { InputError } from '../map/input-error';
import type { Table } from './content';

const KEY_COLUMN = 'name';
export const TEXT_COLUMN = 'description';
export const TABLE_HEADER = /^[ \t]*"?name"?[ ]*([,;\t|])/im;

/**
 * Reads a weight table: a `name` column, a `description` column, and numbers in all others.
 * Anything above the header is a title, and rows that start with `#` are comments.
 */
export function parseTable(file: string, bytes: Uint8Array): Table {
  const text = new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
  const header = TABLE_HEADER.exec(text);
  if (!header)
    throw new InputError(file, `no header row: save it as UTF-8 CSV whose first column is "${KEY_COLUMN}"`);
  const firstLine = text.slice(0, header.index).split('\n').length;
  const delimiter = header[1];
  const { data, errors } = Papa.parse<string[]>(text.slice(header.index), { delimiter, newline: '\n' });

  const columns = data[0].map((column) => column.trim().toLowerCase());
  const repeated = columns.find((column, index) => column !== '' && columns.indexOf(column) < index);
  if (repeated) throw new InputError(file, `the column "${repeated}" appears twice`, firstLine);

  const table: Table = Object.create(null) as Table;
  let nextLine = firstLine;
  for (const [index, fields] of data.entries()) {
    const line = nextLine;
    nextLine += fields.join('').split('\n').length;
    const fail = (reason: string): InputError => new InputError(file, reason, line);
    if (errors.some((error) => error.row === index)) throw fail('a quotation mark is not closed properly');
    const values = fields.map((field) => field.trim());
    if (index === 0 || values.every((value) => value === '') || values[0].startsWith('#')) continue;

    const name = values[0].toUpperCase();
    if (name === '') throw fail('this row has values but no name');
    if (name in table) throw fail(`the row "${name}" appears twice`);
    const cells: [string, number][] = [];
    for (const [position, value] of values.entries()) {
      const column = columns[position] ?? '';
      if (position === 0 || value === '' || column === TEXT_COLUMN) continue;
      if (column === '')
        throw fail(`"${value}" has no column; put text that holds a "${delimiter}" in quotes`);
      cells.push([column, parseNumber(value, (reason) => fail(`${name}, column "${column}": ${reason}`))]);
    }
    const description = values[columns.indexOf(TEXT_COLUMN)] ?? '';
    table[name] = { description, cells: Object.fromEntries(cells), place: { file, line } };
  }
  return { ...table };
}

function parseNumber(text: string, fail: (reason: string) => InputError): number {
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(text)) {
    throw fail(
      `"${text}" could be ${text.replace(',', '')} or ${text.replace(',', '.')}; write one of those`,
    );
  }
  const value = Number(text.replace(',', '.'));
  if (!/^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i.test(text) || !Number.isFinite(value)) {
    throw fail(`"${text}" is not a number`);
  }
  return value;
}
