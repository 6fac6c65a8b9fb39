export interface Problem {
  /** An error keeps the mod from loading or working. A warning is probably a mistake. */
  severity: 'error' | 'warning';
  /** The mod's root, a slash, and the path inside the mod. */
  file: string;
  /** From 1. */
  line: number;
  /** What is wrong. */
  message: string;
  /** What to do about it, as a sentence. */
  suggestion: string;
}

export const hasErrors = (problems: Problem[]): boolean =>
  problems.some(({ severity }) => severity === 'error');

/** Errors first, then by file and line. */
export const sortProblems = (problems: Problem[]): Problem[] =>
  problems.toSorted(
    (a, b) => a.severity.localeCompare(b.severity) || a.file.localeCompare(b.file, 'en') || a.line - b.line,
  );
