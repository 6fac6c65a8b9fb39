import type { InputError } from '../../map/input-error';
import { capitalized } from '../../util/words';
import type { ModFiles, Place } from '../content';
import { ANY_ID, type FaultHints, ModFault, unlessFaulty } from '../faults';
import { JsonFile } from '../json-file';
import { type Problem, sortProblems } from './problem';

export const MAX_PROBLEMS = 1000;

/** Ends a run. It is no InputError, so that nothing on the way collects it. */
export class TooManyProblems extends Error {}

/** Collects faults, and turns them into problems: each once, on its very line, and none that only follows from another. */
export class ProblemList {
  /** The ids of entries that could not be loaded. */
  readonly lost = new Set<string>();
  readonly #found = new Map<string, { severity: Problem['severity']; fault: InputError }>();
  readonly #files = new Map<string, JsonFile | undefined>();

  constructor(private readonly sources: ModFiles[]) {}

  get isEmpty(): boolean {
    return this.#found.size === 0;
  }

  add(severity: Problem['severity'], fault: InputError, lost: string[] = []): void {
    for (const id of lost) this.lost.add(id);
    const { missing } = hintsOf(fault);
    if (missing !== undefined && (this.lost.has(missing) || this.lost.has(ANY_ID))) return;
    if (this.#found.size === MAX_PROBLEMS && !this.#found.has(fault.message)) throw new TooManyProblems();
    this.#found.set(fault.message, { severity, fault });
  }

  problems(): Problem[] {
    const found = [...this.#found.values()].map((item) => ({ ...item, place: this.#placeOf(item.fault) }));
    // An entry that is "like" another repeats its faults, without holding the word.
    const causeOf = ({ reason }: InputError): string => reason.slice(reason.indexOf(': '));
    const placed = new Set(found.filter(({ place }) => place).map(({ fault }) => causeOf(fault)));
    const problems = found
      .filter(({ fault, place }) => place || !hintsOf(fault).word || !placed.has(causeOf(fault)))
      .map(({ severity, fault, place }) => ({
        severity,
        ...(place ?? { file: fault.file, line: fault.line ?? 1 }),
        ...wordingOf(fault),
      }));
    return sortProblems(problems);
  }

  #placeOf(fault: InputError): Place | undefined {
    const { word, entry, path } = hintsOf(fault);
    if (path && entry) {
      const files = [entry.lastOverride, entry.place].flatMap((at) => (at && this.#jsonFile(at.file)) ?? []);
      return files
        .sort((a, b) => b.depthOf(path) - a.depthOf(path))
        .at(0)
        ?.place(path);
    }
    if (word === undefined) return undefined;
    for (const { file, line: opening } of entry
      ? [entry.lastOverride ?? entry.place, entry.place]
      : [fault]) {
      const line = this.#jsonFile(file)?.lineOfWord(word, opening);
      if (line !== undefined) return { file, line };
    }
    return undefined;
  }

  #jsonFile(file: string): JsonFile | undefined {
    if (!this.#files.has(file)) {
      const bytes = this.sources
        .map(({ root, files }) =>
          file.startsWith(`${root}/`) ? files[file.slice(root.length + 1)] : undefined,
        )
        .find(Boolean);
      // Loading has reported a file that cannot be read.
      this.#files.set(file, bytes && unlessFaulty(() => new JsonFile(file, bytes)));
    }
    return this.#files.get(file);
  }
}

const hintsOf = (fault: InputError): FaultHints => (fault instanceof ModFault ? fault.hints : {});

/** Many reasons end in advice of their own, after a semicolon. */
function wordingOf(fault: InputError): Pick<Problem, 'message' | 'suggestion'> {
  const [, cause = fault.reason, advice] = /^(.*); ([a-z].*)$/.exec(fault.reason) ?? [];
  const suggestion =
    hintsOf(fault).suggestion ??
    (advice ? `${capitalized(advice)}.` : 'Correct it, or undo the last change here.');
  return { message: cause, suggestion };
}
