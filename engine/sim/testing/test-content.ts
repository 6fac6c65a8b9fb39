import { readShippedMods } from '../../host/shipped-mods';
import type { Content, ModFiles } from '../../mod/content';
import { loadContent } from '../../mod/load-content';
import { modOf } from '../../mod/testing/mod-of';

export const shippedMods = await readShippedMods();

/** A mod on top of all shipped ones. Objects are written as JSON. */
export function testMod(files: Record<string, string | object>, id = 'test'): ModFiles {
  const dependencies = Object.fromEntries(
    shippedMods.map(({ root }) => [root.split(/[\\/]/).at(-1) ?? '', '*']),
  );
  return modOf(id, files, dependencies);
}

export const shippedContent = loadContent(shippedMods);

export const contentWith = (files: Record<string, string | object>): Content =>
  loadContent([...shippedMods, testMod(files)]);
