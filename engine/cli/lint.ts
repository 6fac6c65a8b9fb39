import { homeFolder } from '../host/install-paths';
import { refreshHints } from '../host/lint/editor-hints';
import { lintFiles, modsAround } from '../host/lint/lint-files';
import { isModFolder, readMod } from '../host/shipped-mods';
import { InputError } from '../map/input-error';
import { hasErrors, type Problem } from '../mod/lint/problem';
import { counted } from '../util/words';
import { type OutputOptions, printAside, printResult } from './output';

/** In the form that terminals and editors turn into links. */
export function problemLines(problems: Problem[]): string[] {
  if (problems.length === 0) return ['No problems.'];
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  return [
    ...problems.flatMap(({ file, line, severity, message, suggestion }) => [
      `${file}:${line}: ${severity}: ${message}`,
      `  ${suggestion}`,
    ]),
    '',
    `${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}.`,
  ];
}

export async function lint(name: string, options: OutputOptions & { mod?: string[] }): Promise<void> {
  const mod = await readMod(name.replace(/(?<=.)[\\/]+$/, ''));
  const { problems, content } = await lintFiles(await modsAround(mod, homeFolder(), options.mod));
  printResult(options, { problems }, () => problemLines(problems));
  if (hasErrors(problems)) process.exitCode = 1;
  if (!content || !isModFolder(mod.root)) return;
  // A folder that cannot be written to is linted all the same.
  await refreshHints(content, mod).catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    printAside(`waystead: the hints for editors were not updated: ${error.message}`);
  });
}
