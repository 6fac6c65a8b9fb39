import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The launcher scripts pass this. Chromium reads no switch after the `--`, so the command gets them all. */
const CLI_MARK = ['--cli', '--'];

/** The words of a command line, if the program was started as one. */
export function commandIn(argv: string[]): string[] | undefined {
  const at = argv.indexOf(CLI_MARK[0]);
  return at >= 0 && argv[at + 1] === CLI_MARK[1] ? argv.slice(at + CLI_MARK.length) : undefined;
}

/** After the program come Chromium's switches, the app's folder unless it is packaged, and the user's path. */
export function pathIn(argv: string[], isPackaged: boolean): string | undefined {
  const given = argv
    .slice(1)
    .filter((argument) => !argument.startsWith('-'))
    .at(isPackaged ? 0 : 1);
  // File managers on Linux may pass a URL.
  return given && (given.startsWith('file:///') ? fileURLToPath(given) : resolve(given));
}
