import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../map/input-error';
import type { Content, ModFiles } from '../mod/content';
import { loadContent } from '../mod/load-content';
import { readManifest } from '../mod/mod-order';
import { MAX_MODS } from '../mod/package/limits';
import { isPackageName } from '../mod/package/paths';
import { withDependencies } from '../mod/package/with-dependencies';
import { id as idSchema } from '../mod/schema/fields';
import { onFile } from './file-errors';
import { homeFolder, SHIPPED_MODS_FOLDER } from './install-paths';
import { installedDependencies, listInstalled, readInstalled } from './packages/installed';
import { readPackage } from './packages/wsmod';
import { readFolder } from './read-folder';

export const isModFolder = (path: string): boolean => existsSync(join(path, 'mod.json'));

export async function readModFolder(root: string): Promise<ModFiles> {
  await onFile(root, () => stat(root));
  if (!isModFolder(root)) throw new InputError(root, 'not a mod: expected a folder with a mod.json');
  return { root, files: await readFolder(root) };
}

export function readShippedMods(): Promise<ModFiles[]> {
  const roots = readdirSync(SHIPPED_MODS_FOLDER)
    .sort()
    .map((name) => join(SHIPPED_MODS_FOLDER, name));
  // Every start waits for these small files.
  const read = (file: string): Uint8Array => new Uint8Array(readFileSync(file));
  return Promise.all(
    roots.filter(isModFolder).map(async (root) => ({ root, files: await readFolder(root, read) })),
  );
}

/** A mod's folder, a `.wsmod`, or, where there is no such file, the id of an installed or shipped mod. */
export async function readMod(name: string, home = homeFolder()): Promise<ModFiles> {
  if (isPackageName(name) && !isModFolder(name)) return (await readPackage(name)).mod;
  if (!isModFolder(name) && idSchema.safeParse(name).success) {
    const record = (await listInstalled(home)).find(({ id }) => id === name);
    if (record) return (await readInstalled(home, record)).mod;
    const shipped = (await readShippedMods()).find((mod) => readManifest(mod).id === name);
    if (shipped) return shipped;
  }
  return readModFolder(name);
}

/** Whether a name that could also be a map or a save is meant as a mod. */
export const isModName = (name: string): boolean =>
  isPackageName(name) || isModFolder(name) || (!existsSync(name) && idSchema.safeParse(name).success);

/** A mod, last, after the shipped and installed mods that it depends on. These alone fix its scenarios' games. */
export async function addDependencies(mod: ModFiles, home = homeFolder()): Promise<ModFiles[]> {
  const shipped = await readShippedMods();
  return withDependencies(mod, [...shipped, ...(await installedDependencies(home, [...shipped, mod]))]);
}

/** The shipped mods, with the named ones on top, and the installed ones that those depend on. */
export async function readMods(names: string[] = [], home = homeFolder()): Promise<ModFiles[]> {
  if (names.length > MAX_MODS)
    throw new InputError(names[MAX_MODS], `at most ${MAX_MODS} mods can be loaded`);
  const shipped = await readShippedMods();
  const named: ModFiles[] = [];
  for (const name of names) named.push(await readMod(name, home));
  return [...shipped, ...(await installedDependencies(home, [...shipped, ...named])), ...named];
}

export async function loadShippedContent(modFolders: string[] = []): Promise<Content> {
  return loadContent(await readMods(modFolders));
}
