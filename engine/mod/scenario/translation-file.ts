import Papa from 'papaparse';
import { InputError } from '../../map/input-error';
import type { Translation } from '../content';
import { readCsv } from '../tables/csv-rows';
import { textToEdit } from '../utf8';

const COLUMNS = ['key', 'source', 'text'];

export function parseTranslation(file: string, bytes: Uint8Array): Translation {
  const { columns, delimiter, rows } = readCsv(file, bytes, 'key');
  if (!columns.includes('text')) throw new InputError(file, `it needs the columns ${COLUMNS.join(', ')}`);
  const translation = new Map<string, Translation[string]>();
  for (const { line, values } of rows) {
    const fail = (reason: string): InputError => new InputError(file, reason, line);
    // A spreadsheet shows the apostrophe that keeps a text from being taken for a formula, and saves it too.
    const [key, source, text] = COLUMNS.map((name) =>
      (values[columns.indexOf(name)] ?? '').replace(/^'(?=[=+\-@])/, ''),
    );
    if (values.some((value) => value.includes('\uFFFD')))
      throw fail('this is not UTF-8: save it as "CSV UTF-8"');
    const stray = values.find((value, at) => value !== '' && !columns[at]);
    if (stray) throw fail(`"${stray}" has no column; put text that holds a "${delimiter}" in quotes`);
    if (key === '') throw fail('this row has a text but no key');
    if (translation.has(key.toLowerCase())) throw fail(`the key "${key}" appears twice`);
    translation.set(key.toLowerCase(), { source, text, place: { file, line } });
  }
  return Object.fromEntries(translation);
}

/** Without the mark, Excel takes the file for one in the system's code page. */
const NEW_FILE = new TextEncoder().encode(`\uFEFF${COLUMNS.join()}\n`);

/** The file, or a new one, with an untranslated row added for each key and source. All else in it stays as it is. */
export function addRows(file: string, texts: [string, string][], bytes: Uint8Array = NEW_FILE): string {
  const { columns, delimiter } = readCsv(file, bytes, 'key');
  const old = textToEdit(file, bytes);
  const newline = old.includes('\r\n') ? '\r\n' : '\n';
  const rows = texts.map(([key, source]) =>
    columns.map((name) => (name === 'key' ? key : name === 'source' ? source : '')),
  );
  const added = Papa.unparse(rows, { delimiter, newline, escapeFormulae: true });
  return `${old}${/[\r\n]$/.test(old) ? '' : newline}${added}${newline}`;
}
