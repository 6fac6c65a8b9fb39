import { tableOverriddenBy } from '../../engine/mod/tables/ai-tables';
import { mod, type ModFile } from '../mod/open-mod.svelte';

/** Every loaded mod's file of a table, dependencies first. */
export const filesOfTable = (path: string): ModFile[] =>
  mod.files.filter((file) => file.kind === 'table' && file.path.toLowerCase() === path.toLowerCase());

/** The open mod's file of a table, and all that it lies over. An AI's own table also lies over the common one. */
export function layersOf(path: string): { bases: ModFile[]; own: ModFile | undefined } {
  const common = mod.draft.ais.map((ai) => tableOverriddenBy(ai, path.toLowerCase())).find(Boolean);
  const files = filesOfTable(path);
  const own = files.find(({ root }) => root === mod.root);
  return { bases: [...(common ? filesOfTable(common) : []), ...files.filter((file) => file !== own)], own };
}
