import { unknownName } from '../compile/resolver';
import type { Content, Entry, Table } from '../content';
import { ModFault, type Report, throwFault } from '../faults';
import { suggestName } from '../suggest';
import { checkRanges, overlayTable } from './tables';

/** For a table in the AI's `tables` folder, the path of its namesake beside the AI's script. Paths are in lower case. */
export function tableOverriddenBy({ tables, script }: Entry<'ais'>, path: string): string | undefined {
  const prefix = `${tables?.toLowerCase().replace(/\/$/, '') ?? ''}/`;
  const home = script.slice(0, script.lastIndexOf('/') + 1).toLowerCase();
  return path.startsWith(prefix) ? home + path.slice(prefix.length) : undefined;
}

/** The tables as one AI sees them: each table in its `tables` folder overrides cells of its namesake beside its script. */
export function tablesFor(
  { tables }: Pick<Content, 'tables'>,
  ai: Entry<'ais'>,
  report: Report = throwFault,
): Record<string, Table> {
  const merged = ai.tablesRoot === undefined ? { ...tables } : tablesUnder(tables, ai.tablesRoot);
  const overrides = Object.keys(tables).flatMap((path) => {
    const target = tableOverriddenBy(ai, path);
    return target === undefined ? [] : [{ path, target }];
  });
  if (ai.tables !== undefined && overrides.length === 0) {
    const folders = Object.keys(tables).map((path) => path.replace(/\/[^/]*$/, ''));
    report(unknownName(ai, `there are no tables in "${ai.tables}"`, ai.tables, folders));
  }
  for (const { path, target } of overrides) {
    const base = Object.hasOwn(tables, target) ? tables[target] : {};
    const known: Table = {};
    for (const [name, { place }] of Object.entries(tables[path])) {
      if (Object.hasOwn(base, name)) known[name] = tables[path][name];
      else {
        const suggestion = suggestName(name, Object.keys(base));
        report(new ModFault(place, `${target}.csv has no row ${name}`, { suggestion }));
      }
    }
    merged[target] = overlayTable(base, known, report);
    checkRanges(merged[target], report);
  }
  return merged;
}

function tablesUnder(tables: Content['tables'], folder: string): Content['tables'] {
  const prefix = `${folder.toLowerCase().replace(/\/$/, '')}/`;
  const inside = Object.entries(tables).filter(([path]) => path.startsWith(prefix));
  return Object.fromEntries(inside.map(([path, table]) => [path.slice(prefix.length), table]));
}
