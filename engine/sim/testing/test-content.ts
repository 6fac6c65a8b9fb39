import { readShippedMods } from '../../host/shipped-mods';
import type { Content, ModFiles } from '../../mod/content';
import { loadContent } from '../../mod/load-content';

const shipped = await readShippedMods();

/** A mod on top of all shipped ones. Objects are written as JSON. */
export function testMod(files: Record<string, string | object>, id = 'test'): ModFiles {
  const dependencies = Object.fromEntries(shipped.map(({ root }) => [root.split(/[\\/]/).at(-1) ?? '', '*']));
  const all = { 'mod.json': { format: 1, id, name: id, version: '1.0.0', dependencies }, ...files };
  const encoded = Object.entries(all).map(([path, text]) => [
    path,
    new TextEncoder().encode(typeof text === 'string' ? text : JSON.stringify(text, null, 2)),
  ]);
  return { root: id, files: Object.fromEntries(encoded) as ModFiles['files'] };
}

export const shippedContent = loadContent(shipped);

export const contentWith = (files: Record<string, string | object>): Content =>
  loadContent([...shipped, testMod(files)]);
