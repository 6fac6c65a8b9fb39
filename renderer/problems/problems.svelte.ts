import type { ScriptError } from '../../engine/lab/match-types';
import type { Finding } from '../mod/check-messages';
import { mod } from '../mod/open-mod.svelte';
import type { Game } from '../playtest/game.svelte';

export interface Problem extends Finding {
  source: 'lint' | 'types' | 'playtest';
  column?: number;
  /** In characters, where more is known than the line. */
  span?: { start: number; length: number };
  /** The type checker's number for it, by which the editor finds a quick fix. */
  code?: string;
}

const lineOf = ({ file, line }: ScriptError): string => `${file}:${line}`;

const savedTextOf = ({ file }: ScriptError): string | undefined => mod.fileAt(file)?.savedText;

export function onePerLine<Fault extends ScriptError>(faults: Fault[]): Fault[] {
  const byLine: Record<string, Fault> = {};
  for (const fault of faults) byLine[lineOf(fault)] ??= fault;
  return Object.values(byLine);
}

/** Everything that is wrong with the open mod, from every source. */
class Problems {
  shown = $state(false);
  tab = $state<'problems' | 'console'>('problems');
  /** Its logs outlast it, since stopping a game leads back to the scripts. */
  lastGame = $state.raw<Game>();
  typeErrors = $state.raw<Problem[]>([]);

  #playFaults = $state.raw<ScriptError[]>([]);
  /** The saved text that each was found in. */
  readonly #foundIn = new WeakMap<ScriptError, string | undefined>();

  /** From the last playtest, until their file is saved again. */
  get playFaults(): ScriptError[] {
    return this.#playFaults;
  }

  set playFaults(faults: ScriptError[]) {
    for (const fault of faults) if (!this.#foundIn.has(fault)) this.#foundIn.set(fault, savedTextOf(fault));
    this.#playFaults = faults;
  }

  dropMendedFaults(): void {
    this.#playFaults = this.#playFaults.filter((fault) => this.#foundIn.get(fault) === savedTextOf(fault));
  }

  /** Errors first. Loading, lint, the type checker and a game often find the same mistake, which is listed once. */
  readonly all = $derived.by((): Problem[] => {
    const sources = [
      this.typeErrors,
      mod.findings.map((finding): Problem => ({ ...finding, source: 'lint' })),
      mod.fault && !mod.findings.some(({ severity }) => severity === 'error')
        ? [{ ...mod.fault, severity: 'error', source: 'lint' } as const]
        : [],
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
