import Papa from 'papaparse';
import { InputError } from '../../map/input-error';
import { NOT_UTF8 } from '../utf8';

export interface CsvRow {
  line: number;
  /** Trimmed. */
  values: string[];
}

export const csvHeader = (keyColumn: string): RegExp =>
  new RegExp(`^[ \\t]*"?${keyColumn}"?[ ]*([,;\\t|])`, 'im');

/**
 * A sheet as any spreadsheet saves it, from the header that begins with `keyColumn`. Anything above that is a title.
 * Empty rows, and those that start with `#`, are left out. Column names are in lower case.
 */
export function readCsv(
  file: string,
  bytes: Uint8Array,
  keyColumn: string,
): { columns: string[]; delimiter: string; headerLine: number; rows: CsvRow[] } {
  const text = new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
  if (text.includes('\0')) throw new InputError(file, NOT_UTF8, 1);
  const header = csvHeader(keyColumn).exec(text);
  if (!header)
    throw new InputError(file, `no header row: save it as UTF-8 CSV whose first column is "${keyColumn}"`);
  const headerLine = text.slice(0, header.index).split('\n').length;
  let nextLine = headerLine;
  const delimiter = header[1];
  // The parser takes a quotation mark after a space for part of the text.
  const quotedField = new RegExp(`(?<=^|[${delimiter}]) *("[^"]*(?:""[^"]*)*")`, 'gm');
  const body = text.slice(header.index).replace(quotedField, '$1');
  const { data, errors } = Papa.parse<string[]>(body, { delimiter, newline: '\n' });

  const columns = data[0].map((column) => column.trim().toLowerCase());
  const repeated = columns.find((column, index) => column !== '' && columns.indexOf(column) < index);
  if (repeated) throw new InputError(file, `the column "${repeated}" appears twice`, nextLine);

  const rows = data.flatMap((fields, index) => {
    const line = nextLine;
    nextLine += fields.join('').split('\n').length;
    if (errors.some((error) => error.row === index))
      throw new InputError(file, 'a quotation mark is not closed properly', line);
    const values = fields.map((field) => field.trim());
    return index === 0 || values.every((value) => value === '') || values[0].startsWith('#')
      ? []
      : [{ line, values }];
  });
  return { columns, delimiter, headerLine, rows };
}
