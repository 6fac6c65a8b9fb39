import type { ScriptError } from '../../engine/lab/match-types';
import type { Finding } from '../mod/check-messages';
import { mod } from '../mod/open-mod.svelte';

export interface Problem extends Finding {
  source: 'lint' | 'types' | 'playtest';
  column?: number;
}

const lineOf = ({ file, line }: ScriptError): string => `${file}:${line}`;

export function onePerLine<Fault extends ScriptError>(faults: Fault[]): Fault[] {
  const byLine: Record<string, Fault> = {};
  for (const fault of faults) byLine[lineOf(fault)] ??= fault;
  return Object.values(byLine);
}

/** Everything that is wrong with the open mod, from every source. */
class Problems {
  shown = $state(false);
  /** From the last playtest, until their file is saved again. */
  playFaults = $state.raw<ScriptError[]>([]);
  typeErrors = $state.raw<Problem[]>([]);

  /** Errors first. Loading, lint, the type checker and a game often find the same mistake, which is listed once. */
  readonly all = $derived.by((): Problem[] => {
    const sources = [
      mod.findings.map((finding): Problem => ({ ...finding, source: 'lint' })),
      this.typeErrors,
      mod.fault ? [{ ...mod.fault, severity: 'error', source: 'lint' } as const] : [],
      this.playFaults.map((fault): Problem => ({ ...fault, severity: 'error', source: 'playtest' })),
    ];
    const listed = sources.reduce((earlier, found) => {
      const taken = new Set(earlier.filter(({ severity }) => severity === 'error').map(lineOf));
      return [...earlier, ...found.filter((problem) => !taken.has(lineOf(problem)))];
    });
    return listed.sort(
      (a, b) => a.severity.localeCompare(b.severity) || a.file.localeCompare(b.file) || a.line - b.line,
    );
  });

  readonly errors = $derived(this.all.filter(({ severity }) => severity === 'error').length);
  readonly warnings = $derived(this.all.length - this.errors);
  readonly byFile = $derived.by(() => {
    const files: Partial<Record<string, Problem[]>> = {};
    for (const problem of this.all) (files[problem.file] ??= []).push(problem);
    return files;
  });
}

export const problems = new Problems();
