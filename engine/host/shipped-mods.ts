import { existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../map/input-error';
import type { Content, ModFiles } from '../mod/content';
import { loadContent } from '../mod/load-content';
import { onFile } from './file-errors';
import { SHIPPED_MODS_FOLDER } from './install-paths';
import { readFolder } from './read-folder';

export const MAX_MODS = 256;

export const isModFolder = (path: string): boolean => existsSync(join(path, 'mod.json'));

export async function readModFolder(root: string): Promise<ModFiles> {
  await onFile(root, () => stat(root));
  if (!isModFolder(root)) throw new InputError(root, 'not a mod: expected a folder with a mod.json');
  return { root, files: await readFolder(root) };
}

export async function readShippedMods(): Promise<ModFiles[]> {
  const names = await readdir(SHIPPED_MODS_FOLDER);
  const roots = names.sort().map((name) => join(SHIPPED_MODS_FOLDER, name));
  return Promise.all(roots.filter(isModFolder).map(readModFolder));
}

/** The shipped mods, with the mods in the given folders on top. */
export async function readMods(modFolders: string[] = []): Promise<ModFiles[]> {
  if (modFolders.length > MAX_MODS)
    throw new InputError(modFolders[MAX_MODS], `at most ${MAX_MODS} mods can be loaded`);
  const mods = await readShippedMods();
  for (const folder of modFolders) mods.push(await readModFolder(folder));
  return mods;
}

export async function loadShippedContent(modFolders: string[] = []): Promise<Content> {
  return loadContent(await readMods(modFolders));
}
