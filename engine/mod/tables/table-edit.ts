// Edits of a table's text that touch nothing but one cell or row, in the file's own dialect.
import { readCsv } from './csv-rows';
import { groupsWithPoints, isAmbiguous, KEY_COLUMN, TEXT_COLUMN } from './table-file';

interface Span {
  start: number;
  end: number;
}

type Sheet = ReturnType<typeof readCsv>;

const BOM = '\uFEFF';
/** A spreadsheet would run such a cell as a formula. */
const FORMULA = /^[=+@-]/;

const sheetOf = (text: string): Sheet => readCsv('the table', new TextEncoder().encode(text), KEY_COLUMN);
const lineEndOf = (text: string): string => /\r\n?|\n/.exec(text)?.[0] ?? '\n';
const splice = (text: string, { start, end }: Span, insert: string): string =>
  text.slice(0, start) + insert + text.slice(end);
const rowNamed = ({ rows }: Sheet, name: string): Sheet['rows'][number] | undefined =>
  rows.find(({ values }) => values[0].toUpperCase() === name.toUpperCase());

/**
 * Sets a cell, or empties it for null. A missing row or column is added, and an empty text becomes a table.
 * Throws an InputError if the text is no table.
 */
export function setTableCell(
  text: string,
  row: string,
  column: string,
  value: number | string | null,
): string {
  if (text.replace(BOM, '').trim() === '')
    return value === null ? text : setTableCell(`${KEY_COLUMN},${quoted(column, ',')}\n`, row, column, value);
  const sheet = sheetOf(text);
  const { columns, delimiter, headerLine } = sheet;
  const position = columns.indexOf(column.toLowerCase());
  const line = rowNamed(sheet, row)?.line;
  if (position >= 0 && line !== undefined)
    return setField(text, line, position, cellText(value, sheet), delimiter);
  if (value === null) return text;
  // Spreadsheets leave unnamed columns at the end.
  const free = columns.findLastIndex((name) => name !== '') + 1;
  const widened = position < 0 ? setField(text, headerLine, free, column, delimiter) : addTableRow(text, row);
  return setTableCell(widened, row, column, value);
}

/** Adds an empty row at the end. */
export function addTableRow(text: string, row: string): string {
  const { columns, delimiter } = sheetOf(text);
  if (row.trim() !== row || /^(#|$)/.test(row)) throw new RangeError(`"${row}" cannot name a row`);
  const lineEnd = lineEndOf(text);
  const fields = quoted(row, delimiter) + delimiter.repeat(columns.length - 1);
  return /[\r\n]$/.test(text) ? text + fields + lineEnd : text + lineEnd + fields;
}

export function removeTableRow(text: string, row: string): string {
  const sheet = sheetOf(text);
  const line = rowNamed(sheet, row)?.line;
  if (line === undefined) return text;
  const fields = fieldsAt(text, line, sheet.delimiter);
  const { end } = fields[fields.length - 1];
  const lineEnd = /^(\r\n?|\n)?/.exec(text.slice(end, end + 2))?.[0] ?? '';
  return splice(text, { start: fields[0].start, end: end + lineEnd.length }, '');
}

function cellText(value: number | string | null, sheet: Sheet): string {
  const { columns, delimiter, rows } = sheet;
  if (typeof value !== 'number') return (value ?? '').replace(FORMULA, "'$&");
  const numbers = rows.flatMap(({ values }) =>
    values.filter((_, at) => at > 0 && columns[at] !== TEXT_COLUMN),
  );
  const mark =
    numbers.map((number) => /[.,]/.exec(number)?.[0]).find(Boolean) ?? (delimiter === ';' ? ',' : '.');
  const written = String(value).replace('.', mark);
  return isAmbiguous(written, groupsWithPoints(sheet)) ? `${written}0` : written;
}

function quoted(content: string, delimiter: string, always = false): string {
  return always || content.includes(delimiter) || /["\r\n]/.test(content)
    ? `"${content.replaceAll('"', '""')}"`
    : content;
}

function setField(text: string, line: number, position: number, content: string, delimiter: string): string {
  const fields = fieldsAt(text, line, delimiter);
  if (position >= fields.length) {
    const { end } = fields[fields.length - 1];
    const added = delimiter.repeat(position - fields.length + 1) + quoted(content, delimiter);
    return content === '' ? text : splice(text, { start: end, end }, added);
  }
  const old = text.slice(fields[position].start, fields[position].end);
  const written = quoted(content, delimiter, old.trimStart().startsWith('"'));
  // Spaces that line the columns up stay.
  const before = old.slice(0, old.length - old.trimStart().length);
  return splice(
    text,
    fields[position],
    before + written + old.slice(Math.max(old.trimEnd().length, before.length)),
  );
}

/** The fields of the row that begins on a line. */
function fieldsAt(text: string, line: number, delimiter: string): Span[] {
  const lineEnds = /\r\n?|\n/g;
  for (let passed = 1; passed < line; passed++) lineEnds.exec(text);
  const field = new RegExp(`( *"[^"]*(""[^"]*)*")?[^${delimiter}\\r\\n]*`, 'y');
  const spans: Span[] = [];
  for (let start = lineEnds.lastIndex || Number(text.startsWith(BOM)); ; start = field.lastIndex + 1) {
    field.lastIndex = start;
    field.exec(text);
    spans.push({ start, end: field.lastIndex });
    if (text[field.lastIndex] !== delimiter) return spans;
  }
}
