import type { ReadMapResult } from '../formats/read-map';
import { readMapFile } from '../host/map-files';
import { loadShippedContent } from '../host/shipped-mods';
import type { Content } from '../mod/content';
import { type OutputOptions, printable } from './output';

export interface MapOptions extends OutputOptions {
  mod?: string[];
}

/** Loads the mods and the map, and passes on the reader's warnings. */
export async function openMap(
  path: string,
  { mod }: MapOptions,
): Promise<ReadMapResult & { content: Content }> {
  const content = await loadShippedContent(mod);
  const result = await readMapFile(path, content);
  for (const warning of result.warnings) console.error(printable(`${path}: warning: ${warning}`));
  return { ...result, content };
}
