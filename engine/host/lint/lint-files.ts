import { lintAll } from '../../lab/lint/lint-all';
import type { ModFiles } from '../../mod/content';
import { unlessFaulty } from '../../mod/faults';
import type { LintResult } from '../../mod/lint/lint-mod';
import { sortProblems } from '../../mod/lint/problem';
import { readManifest } from '../../mod/mod-order';
import { installedDependencies } from '../packages/installed';
import { readMods } from '../shipped-mods';

/** Every problem of the last of the mods, type errors included. */
export async function lintFiles(sources: ModFiles[]): Promise<LintResult> {
  const { problems, content } = lintAll(sources);
  if (!content) return { problems, content };
  const { typeProblems } = await import('./type-check');
  // A missing import is a fault of both kinds.
  const taken = new Set(problems.map(({ file, line }) => `${file}:${line}`));
  const typeErrors = typeProblems(content, sources[sources.length - 1]).filter(
    ({ file, line }) => !taken.has(`${file}:${line}`),
  );
  return { problems: sortProblems([...problems, ...typeErrors]), content };
}

/** A mod, last, after the shipped mods, its installed dependencies and `others`. A copy of one of those takes its place. */
export async function modsAround(mod: ModFiles, home: string, others: string[] = []): Promise<ModFiles[]> {
  // Lint reports a manifest that cannot be read.
  const id = unlessFaulty(() => readManifest(mod).id);
  if (id === undefined) return [mod];
  const beside = (await readMods(others, home)).filter((other) => readManifest(other).id !== id);
  return [...beside, ...(await installedDependencies(home, [...beside, mod])), mod];
}
