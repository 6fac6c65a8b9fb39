// What a mod's file is, by its path alone.

export const isDataFile = (path: string): boolean => /^data\/.*\.json$/i.test(path);

/** `de` for `lang/de.csv`, and undefined for any file that is no translation. */
export const languageOf = (path: string): string | undefined =>
  /^lang\/([a-z][\w-]*)\.csv$/i.exec(path)?.[1].toLowerCase();

export const isTableFile = (path: string): boolean => /\.csv$/i.test(path) && !languageOf(path);
export const isScriptFile = (path: string): boolean => /(?<!\.d)\.ts$/i.test(path);
export const isAssetFile = (path: string): boolean => path.startsWith('assets/');

export const isScriptOrTable = (path: string): boolean => isTableFile(path) || isScriptFile(path);

/** Whether loading reads a mod's file. Its maps and notes, for example, it does not. */
export const isContentFile = (path: string): boolean =>
  path === 'mod.json' ||
  isDataFile(path) ||
  isScriptOrTable(path) ||
  languageOf(path) !== undefined ||
  isAssetFile(path);
