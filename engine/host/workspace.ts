import { stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { onFile } from './file-errors';
import { isMapName } from './map-files';
import { isModFolder } from './shipped-mods';

/** What Waystead was started on. */
export interface Workspace {
  home: string;
  mapsFolder: string;
  savesFolder: string;
  /** The launch folder, which the page may browse. */
  folder: string;
  map: string | null;
  editedMod: string;
}

export const modsFolder = (home: string): string => join(home, 'mods');

/** Takes the edits while no other mod is open. */
export const defaultMod = (home: string): string => join(modsFolder(home), 'my-changes');

/** Where packages are written by default. */
export const packagesFolder = (home: string): string => join(home, 'packages');

/** `path` is a map, a saved game, a mod or any folder. */
export async function findWorkspace(home: string, path: string | undefined): Promise<Workspace> {
  const mapsFolder = join(home, 'maps');
  const workspace = {
    home,
    mapsFolder,
    savesFolder: join(home, 'saves'),
    folder: home,
    map: null,
    editedMod: defaultMod(home),
  };
  if (path === undefined) return workspace;
  const target = resolve(path);
  if (isModFolder(target))
    return { ...workspace, folder: target, editedMod: target, mapsFolder: join(target, 'maps') };
  const stats = await onFile(path, () => stat(target));
  if (stats.isDirectory() && !isMapName(target)) return { ...workspace, folder: target };
  return { ...workspace, folder: dirname(target), map: target };
}
