import { ModFault } from '../../faults';
import type { LintRule } from '../lint-rule';
import { usesOf } from '../../package/used-mods';
import { withDependencies } from '../../package/with-dependencies';
import { readManifest } from '../../mod-order';

/** The mod works only because another happens to be loaded. Its scenarios and its package get only what it declares. */
export const undeclaredDependencies: LintRule = ({ sources, subject, error }) => {
  const declared = withDependencies(subject, sources);
  const others = sources.filter((mod) => !declared.includes(mod));
  if (others.length === 0) return;
  const undeclared = new Set(others.map((mod) => readManifest(mod).id));
  for (const { id, version, isCertain, reasons } of usesOf(subject, declared.slice(0, -1), others)) {
    if (!isCertain || !undeclared.has(id)) continue;
    const [{ why, path, line }] = reasons;
    const reason = `the mod needs "${id}", which is not among its dependencies (${why[0].toLowerCase()}${why.slice(1)})`;
    const suggestion = `Add "${id}": "^${version}" to "dependencies" in mod.json.`;
    error(new ModFault({ file: `${subject.root}/${path}`, line }, reason, { suggestion }));
  }
};
