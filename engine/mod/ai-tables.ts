import { InputError } from '../map/input-error';
import type { Content, Entry, Table } from './content';
import { checkRanges, overlayTable } from './tables';

/** The tables as one AI sees them: each table in its `tables` folder overrides cells of its namesake beside its script. */
export function tablesFor({ tables }: Pick<Content, 'tables'>, ai: Entry<'ais'>): Record<string, Table> {
  const merged = { ...tables };
  const prefix = `${ai.tables?.toLowerCase().replace(/\/$/, '') ?? ''}/`;
  const home = ai.script.slice(0, ai.script.lastIndexOf('/') + 1).toLowerCase();
  const overrides = Object.keys(tables).filter((path) => path.startsWith(prefix));
  if (ai.tables !== undefined && overrides.length === 0) {
    throw new InputError(ai.place.file, `${ai.id}: there are no tables in "${ai.tables}"`, ai.place.line);
  }
  for (const path of overrides) {
    const target = home + path.slice(prefix.length);
    const base = Object.hasOwn(tables, target) ? tables[target] : {};
    for (const [name, { place }] of Object.entries(tables[path])) {
      if (!Object.hasOwn(base, name))
        throw new InputError(place.file, `${target}.csv has no row ${name}`, place.line);
    }
    merged[target] = overlayTable(base, tables[path]);
    checkRanges(merged[target]);
  }
  return merged;
}
