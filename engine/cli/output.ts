export interface OutputOptions {
  json?: boolean;
}

/** Text from a map or mod must not steer the terminal. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, ' ');

/** For all but the result, so that standard output stays one document. */
export const printAside = (text: string): void => console.error(printable(text));

export function printWarnings(file: string, warnings: string[]): void {
  for (const warning of warnings) printAside(`${file}: warning: ${warning}`);
}

export function printResult({ json }: OutputOptions, result: object, readable: () => string[]): void {
  console.log(json ? JSON.stringify(result, null, 2) : printable(readable().join('\n')));
}

/** Lines of aligned columns. A column that holds numbers is aligned to the right. */
export function table(rows: (string | number)[][]): string[] {
  const texts = rows.map((row) => row.map((cell) => cell.toLocaleString('en')));
  const columns = rows[0].map((_, column) => ({
    width: Math.max(...texts.map((row) => row[column].length)),
    isNumeric: rows.some((row) => typeof row[column] === 'number'),
  }));
  return texts.map((row) =>
    columns
      .map(({ width, isNumeric }, column) =>
        isNumeric ? row[column].padStart(width) : row[column].padEnd(width),
      )
      .join('  ')
      .trimEnd(),
  );
}

const LOG_INTERVAL_MS = 2000;

/** One line on standard error that a terminal rewrites in place, and a log gets now and then. */
export class Progress {
  #loggedAt = performance.now();

  show(text: string): void {
    if (process.stderr.isTTY) process.stderr.write(`\r${text}\x1b[K`);
    else if (performance.now() - this.#loggedAt >= LOG_INTERVAL_MS) {
      this.#loggedAt = performance.now();
      console.error(text);
    }
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }
}

/** Shows what the work tells of itself. `share` runs from 0 to 1. */
export function withProgress<Result>(
  work: (progress: (text: string, share?: number) => void) => Promise<Result>,
): Promise<Result> {
  const line = new Progress();
  return work((text, share) =>
    line.show(printable(share === undefined ? text : `${text}: ${Math.round(share * 100)}%`)),
  ).finally(() => line.clear());
}
