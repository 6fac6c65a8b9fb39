import { ModFault } from '../../mod/faults';
import { relativePath } from '../../mod/file-path';
import type { LintRule } from '../../mod/lint/lint-rule';
import { suggestName } from '../../mod/suggest';
import { inspectScript } from '../../script/inspect-script';
import { resolveImport } from '../../script/resolve-import';

/** What would stop a script before its first call: its syntax, top-level state, and missing imports and tables. */
export const scriptsLoad: LintRule = ({ subject, content: { scripts, tables }, error }) => {
  for (const [path, { file, text }] of Object.entries(scripts)) {
    if (file !== `${subject.root}/${path}`) continue;
    const { faults, imports, tablesRead } = inspectScript(path, text);
    for (const { line, message, suggestion } of faults)
      error(new ModFault({ file, line }, message, { suggestion }));
    for (const { line, name } of imports) {
      if (name === 'waystead' || resolveImport(path, name, scripts)) continue;
      const known = Object.keys(scripts).map((other) => relativePath(path, other.replace(/\.ts$/, '')));
      const advice = `A script can import "waystead", and the scripts of its mod and its dependencies.`;
      const suggestion = suggestName(name.replace(/\.[jt]s$/, ''), ['waystead', ...known], advice);
      error(new ModFault({ file, line }, `there is no script "${name}"`, { suggestion }));
    }
    for (const { line, name } of tablesRead) {
      if (Object.hasOwn(tables, name.toLowerCase())) continue;
      const advice = `Give its path from the mod's folder, without ".csv".`;
      const suggestion = suggestName(name.replace(/\.csv$/i, ''), Object.keys(tables), advice);
      error(new ModFault({ file, line }, `there is no table "${name}.csv"`, { suggestion }));
    }
  }
};
