import Papa from 'papaparse';
import { addTableRow, removeTableRow, setTableCell } from '../../engine/mod/tables/table-edit';
import { KEY_COLUMN, readNumber } from '../../engine/mod/tables/table-file';
import type { Block } from './selection';
import { holdsNumbers, type Sheet, sheetOf } from './sheet';

const TAB_SEPARATED = { delimiter: '\t', newline: '\n' } as const;

/** An empty text clears the open mod's cell, so that the dependencies' shows again. */
export interface CellEdit {
  row: string;
  column: string;
  text: string;
}

/** Nothing was changed, for a reason that the user can mend. */
export class Refusal extends Error {}

/** The text that a new override starts from. */
export const emptyTable = (column: string): string => `${KEY_COLUMN},${column}\n`;

/** The open mod's file after the edits, which holds no more than what differs from the dependencies. */
export function applyEdits(ownText: string, sheet: Sheet, edits: CellEdit[]): string {
  const inherited = new Map(sheet.rows.map((row) => [row.name, row.inherited]));
  let text = ownText;
  for (const edit of edits) {
    const value = valueOf(edit);
    const base = inherited.get(edit.row)?.get(edit.column) ?? '';
    const isInherited = value === (typeof value === 'number' ? readNumber(base) : base);
    text = setTableCell(text, edit.row, edit.column, isInherited ? null : value);
  }
  const touched = new Set(edits.map(({ row }) => row));
  const emptied = sheetOf([], { file: '', text }).rows.filter(
    ({ name, cells }) =>
      touched.has(name) && inherited.get(name) && cells.slice(1).every((cell) => cell.text === ''),
  );
  return emptied.reduce((rest, { name }) => removeTableRow(rest, name), text);
}

function valueOf({ row, column, text }: CellEdit): number | string | null {
  const typed = text.trim();
  if (typed === '' || !holdsNumbers(column)) return typed || null;
  const value = readNumber(typed);
  if (typeof value === 'string') throw new Refusal(`${row}, ${column}: ${value}.`);
  return value;
}

function rowName(typed: string): string {
  const name = typed.trim().toUpperCase();
  if (!/^[\p{L}\p{N}_]/u.test(name)) throw new Refusal('The name of a row begins with a letter or a digit.');
  return name;
}

export function withRow(ownText: string, sheet: Sheet, typed: string): string {
  const name = rowName(typed);
  if (sheet.rows.some((row) => row.name === name)) throw new Refusal(`There is a row ${name} already.`);
  return addTableRow(ownText.trim() ? ownText : emptyTable(sheet.columns.at(1) ?? 'value'), name);
}

/** The same text for every cell of a block, except for the names. */
export function fillBlock(
  { rows, columns }: Sheet,
  { top, left, bottom, right }: Block,
  text: string,
): CellEdit[] {
  return rows
    .slice(top, bottom + 1)
    .flatMap(({ name }) =>
      columns.slice(Math.max(left, 1), right + 1).map((column) => ({ row: name, column, text })),
    );
}

/** With tabs, as spreadsheets exchange cells. */
export function copyBlock({ rows }: Sheet, { top, left, bottom, right }: Block): string {
  const texts = rows.slice(top, bottom + 1).map(({ cells }) => cells.slice(left, right + 1));
  // A text must not run as a formula, but a negative number stays one.
  const safe = texts.map((cells) =>
    cells.map(({ text, value }) => (value === undefined ? text.replace(/^[=+@-]/, "'$&") : text)),
  );
  const copied = Papa.unparse(safe, TAB_SEPARATED);
  // A final line end is not read as a row, so an empty last row needs one more.
  return /(^|\n)$/.test(copied) ? `${copied}\n` : copied;
}

/**
 * One value fills the block. More go in from its corner, unless they bring their names: a header row names the
 * columns, and a first column of names picks the rows, and adds those that are new.
 */
export function pasteBlock(sheet: Sheet, block: Block, pasted: string): CellEdit[] {
  if (pasted === '') return [];
  const text = pasted.replace(/\r\n?/g, '\n').replace(/\n$/, '');
  const lines = text === '' ? [['']] : Papa.parse<string[]>(text, TAB_SEPARATED).data;
  if (lines.length === 1 && lines[0].length === 1) return fillBlock(sheet, block, lines[0][0]);
  const hasHeader = lines[0][0].trim().toLowerCase() === KEY_COLUMN;
  const columns = hasHeader
    ? lines[0].map((name) => name.trim().toLowerCase())
    : sheet.columns.slice(block.left);
  const hasNames = columns[0] === KEY_COLUMN;
  const body = lines.slice(Number(hasHeader)).filter(([name]) => !hasNames || !/^\s*(#|$)/.test(name));
  if (
    body.some((fields) => fields.length > columns.length) ||
    (!hasNames && block.top + body.length > sheet.rows.length)
  )
    throw new Refusal('The block does not fit there. Paste it further up or to the left.');
  return body.flatMap((fields, down) => {
    const row = hasNames ? rowName(fields[0]) : sheet.rows[block.top + down].name;
    return fields
      .map((field, at) => ({ row, column: columns[at], text: field }))
      .filter(({ column }) => column !== KEY_COLUMN && column !== '');
  });
}
