import { TABLE_HEADER, TEXT_COLUMN } from '../../engine/mod/tables/table-file';

export interface CsvState {
  /** Known from the header row on. */
  delimiter: string | undefined;
  /** The column of descriptions, or -1. */
  textColumn: number;
  column: number;
  /** Whether the line ended inside quotation marks. */
  quoted: boolean;
}

/** From `start` to the next span. Text above the header and rows that start with `#` are comments. */
export interface CsvSpan {
  start: number;
  kind: 'comment' | 'delimiter' | number;
}

export const CSV_START: CsvState = { delimiter: undefined, textColumn: -1, column: 0, quoted: false };

/** Splits one line of a table by column, in the way that the engine reads it. */
export function csvSpans(line: string, before: CsvState): { spans: CsvSpan[]; after: CsvState } {
  const delimiter = before.delimiter ?? TABLE_HEADER.exec(line)?.[1];
  let { quoted } = before;
  if (!delimiter || (!quoted && line.trimStart().startsWith('#'))) {
    return { spans: [{ start: 0, kind: 'comment' }], after: before };
  }
  let column = quoted ? before.column : 0;
  let cellStart = quoted ? -1 : 0;
  const spans: CsvSpan[] = [{ start: 0, kind: column }];
  for (let at = 0; at < line.length; at++) {
    if (line[at] === '"' && (cellStart < 0 || line[cellStart] === '"')) quoted = !quoted;
    if (line[at] !== delimiter || quoted) continue;
    if (cellStart === at) spans.pop();
    cellStart = at + 1;
    spans.push({ start: at, kind: 'delimiter' }, { start: cellStart, kind: ++column });
  }
  const textColumn = before.delimiter
    ? before.textColumn
    : line
        .toLowerCase()
        .split(delimiter)
        .findIndex((name) => name.includes(TEXT_COLUMN));
  return { spans, after: { delimiter, textColumn, column, quoted } };
}

/** A cell longer than this sticks out, so that one long text does not push every column away. */
const MAX_COLUMN_WIDTH = 48;

/** How many spaces to show after each delimiter, so that columns line up. `line` and `at` count from 0. */
export function csvPadding(lines: string[]): { line: number; at: number; spaces: number }[] {
  const widths: number[] = [];
  const cells: { line: number; at: number; column: number; width: number }[] = [];
  let state = CSV_START;
  for (const [line, text] of lines.entries()) {
    const { spans, after } = csvSpans(text, state);
    let column = state.quoted ? state.column : 0;
    let cellStart = 0;
    for (const { start: at, kind } of spans) {
      if (kind !== 'delimiter') continue;
      const width = Math.min(at - cellStart, MAX_COLUMN_WIDTH);
      widths[column] = Math.max(widths[column] ?? 0, width);
      cells.push({ line, at, column: column++, width });
      cellStart = at + 1;
    }
    state = after;
  }
  return cells.map(({ line, at, column, width }) => ({ line, at, spaces: widths[column] - width + 1 }));
}
