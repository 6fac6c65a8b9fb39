import { strToU8 } from 'fflate';
import Papa from 'papaparse';
import { tablesFor } from '../../mod/tables/ai-tables';
import type { Content, Entry, ModFiles, Table } from '../../mod/content';
import { MOD_FORMAT } from '../../mod/schema/manifest';

/** The id of the mod and of its AI, and the folder of the AI's files. */
export const EARLIER = 'lab-earlier-ai';

/** An import by a path from the mod's top, which must lead into the copy too. */
const IMPORT_FROM_TOP = /(\b(?:from|import)\s*['"])(?!\.|waystead['"])/g;

/**
 * A mod that holds an AI as it was, beside what has become of it. Since it is a mod like any other, a game between
 * the two can be saved, replayed and inspected.
 */
export function earlierAiMod(before: Content, ai: Entry<'ais'>): ModFiles {
  const entry = {
    name: `${ai.name.slice(0, 180)}, before`,
    script: `${EARLIER}/${ai.script}`,
    tablesRoot: EARLIER,
  };
  const texts = [
    [
      'mod.json',
      JSON.stringify({ format: MOD_FORMAT, id: EARLIER, name: 'The earlier AI', version: '1.0.0' }),
    ],
    ['data/ais.json', JSON.stringify({ ais: { [EARLIER]: entry } })],
    ...Object.entries(before.scripts).map(([path, { text }]) => [
      `${EARLIER}/${path}`,
      text.replace(IMPORT_FROM_TOP, `$1${EARLIER}/`),
    ]),
    ...Object.entries(tablesFor(before, ai)).map(([path, table]) => [`${EARLIER}/${path}.csv`, csvOf(table)]),
  ];
  return { root: EARLIER, files: Object.fromEntries(texts.map(([path, text]) => [path, strToU8(text)])) };
}

function csvOf(table: Table): string {
  const columns = [...new Set(Object.values(table).flatMap(({ cells }) => Object.keys(cells)))];
  // Rows without a description could be taken for a misnamed override.
  const rows = Object.entries(table).map(([name, { cells, description }]) => [
    name,
    ...columns.map((column) => cells[column]),
    description || name,
  ]);
  return Papa.unparse([['name', ...columns, 'description'], ...rows]);
}
