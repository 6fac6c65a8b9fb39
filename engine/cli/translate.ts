import { join } from 'node:path';
import { addDependencies, readModFolder } from '../host/shipped-mods';
import { writeFileSafely } from '../host/write-file';
import { entriesOf } from '../mod/scenario/find';
import { textsOf } from '../mod/scenario/texts';
import { languageOf } from '../mod/file-kinds';
import { addRows, parseTranslation } from '../mod/scenario/translation-file';
import { keptContent } from './kept-content';
import { type OutputOptions, printResult } from './output';

export async function translate(root: string, language: string, options: OutputOptions): Promise<void> {
  const mod = await readModFolder(root);
  const content = keptContent(await addDependencies(mod));
  const own = [entriesOf(mod, content.scenarios), entriesOf(mod, content.campaigns)] as const;
  // A mod without any of its own is a translation of those that it depends on.
  const texts = own.flat().length > 0 ? textsOf(...own) : textsOf(content.scenarios, content.campaigns);
  const path = Object.keys(mod.files).find((other) => languageOf(other) === language);
  const file = join(root, path ?? `lang/${language}.csv`);
  const old = path === undefined ? {} : parseTranslation(file, mod.files[path]);
  const keys = Object.keys(texts);
  const added = keys.filter((key) => !Object.hasOwn(old, key));
  if (added.length > 0)
    await writeFileSafely(
      file,
      addRows(
        file,
        added.map((key) => [key, texts[key]]),
        path === undefined ? undefined : mod.files[path],
      ),
    );
  const missing = keys.filter((key) => !Object.hasOwn(old, key) || old[key].text === '').length;
  printResult(options, { file, texts: keys.length, added: added.length, missing }, () => [
    `${file}: ${added.length} rows added; ${missing} of ${keys.length} texts are still to be translated.`,
  ]);
}
