import Papa from 'papaparse';
import { readCsv } from '../../../engine/mod/tables/csv-rows';
import { addRows } from '../../../engine/mod/scenario/translation-file';

/** A translation file's text, with one key's row changed or added. All else in it stays as it is. */
export function setRow(
  file: string,
  csv: string,
  row: { key: string; source: string; text: string },
): string {
  const bytes = new TextEncoder().encode(csv);
  const { columns, delimiter, rows } = readCsv(file, bytes, 'key');
  const old = rows.find(({ values }) => values[0].toLowerCase() === row.key);
  if (!old) return setRow(file, addRows(file, [[row.key, row.source]], bytes), row);
  const fresh: Partial<Record<string, string>> = row;
  const cells = columns.map((name, at) => fresh[name] ?? old.values[at] ?? '');
  // Lines and their endings, in turn. A row goes on while a quotation mark is open.
  const parts = csv.split(/(\r\n|\r|\n)/);
  const first = (old.line - 1) * 2;
  let end = first + 1;
  const isOpen = (): boolean =>
    Papa.parse(parts.slice(first, end).join(''), { delimiter }).errors.some(
      ({ code }) => code === 'MissingQuotes',
    );
  while (end < parts.length && isOpen()) end += 2;
  return parts
    .toSpliced(first, end - first, Papa.unparse([cells], { delimiter, escapeFormulae: true }))
    .join('');
}
