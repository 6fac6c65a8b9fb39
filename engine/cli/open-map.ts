import type { ReadMapResult } from '../formats/read-map';
import { readMapFile } from '../host/map-files';
import { readMods } from '../host/shipped-mods';
import type { Content, ModFiles } from '../mod/content';
import { keptContent } from './kept-content';
import { type OutputOptions, printWarnings } from './output';

export interface MapOptions extends OutputOptions {
  mod?: string[];
}

/** Loads the mods and the map, and passes on the reader's warnings. */
export async function openMap(
  path: string,
  { mod }: MapOptions,
): Promise<ReadMapResult & { mods: ModFiles[]; content: Content }> {
  const mods = await readMods(mod);
  const content = keptContent(mods);
  const result = await readMapFile(path, content);
  printWarnings(path, result.warnings);
  return { ...result, mods, content };
}
