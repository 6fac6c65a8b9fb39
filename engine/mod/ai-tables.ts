import type { Content, Entry, Table } from './content';
import { ModFault, type Report, throwFault } from './faults';
import { unknownName } from './resolver';
import { suggestName } from './suggest';
import { checkRanges, overlayTable } from './tables';

/** The tables as one AI sees them: each table in its `tables` folder overrides cells of its namesake beside its script. */
export function tablesFor(
  { tables }: Pick<Content, 'tables'>,
  ai: Entry<'ais'>,
  report: Report = throwFault,
): Record<string, Table> {
  const merged = { ...tables };
  const prefix = `${ai.tables?.toLowerCase().replace(/\/$/, '') ?? ''}/`;
  const home = ai.script.slice(0, ai.script.lastIndexOf('/') + 1).toLowerCase();
  const overrides = Object.keys(tables).filter((path) => path.startsWith(prefix));
  if (ai.tables !== undefined && overrides.length === 0) {
    const folders = Object.keys(tables).map((path) => path.replace(/\/[^/]*$/, ''));
    report(unknownName(ai, `there are no tables in "${ai.tables}"`, ai.tables, folders));
  }
  for (const path of overrides) {
    const target = home + path.slice(prefix.length);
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
