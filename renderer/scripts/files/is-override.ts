import { isDataFile, languageOf } from '../../../engine/mod/file-kinds';
import { isJsonObject } from '../../../engine/mod/json-file';
import { type SourceFile, valueOf } from '../../../engine/mod/refactor/mod-data';

const entriesIn = (file: SourceFile): string[] =>
  Object.entries(valueOf(file) ?? {}).flatMap(([section, entries]) =>
    isJsonObject(entries) ? Object.keys(entries).map((id) => `${section}.${id}`) : [],
  );

/** Whether a file changes another mod's of the same path. Many mods have a readme, or wares in `data/wares.json`. */
export function isOverride(file: SourceFile, namesake: SourceFile): boolean {
  if (!isDataFile(file.path)) return /^assets\/|\.(ts|csv)$/i.test(file.path) && !languageOf(file.path);
  const theirs = new Set(entriesIn(namesake));
  return entriesIn(file).some((entry) => theirs.has(entry));
}
