import { HINTS_FOLDER } from '../host/lint/editor-hints';
import { writeTemplate } from '../host/templates/write-template';
import type { TemplateName } from '../mod/templates';
import { type OutputOptions, printResult } from './output';

export async function newMod(
  folder: string,
  options: OutputOptions & { template: TemplateName; name?: string },
): Promise<void> {
  const files = await writeTemplate(folder, options.template, options.name);
  printResult(options, { folder, files }, () => [
    `Made a mod in ${folder}:`,
    ...files.filter((path) => !path.startsWith(`${HINTS_FOLDER}/`)).map((path) => `  ${path}`),
    '',
    'Start with its README.md. Give the folder to "waystead" to open it, or to "waystead play" to try it.',
  ]);
}
