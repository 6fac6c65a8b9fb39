import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { isSaveName } from '../lab/saves/versions';
import { isPackageName } from '../mod/package/paths';
import type { FolderEntry, FolderListing } from './api';
import type { FileAccess } from './file-access';
import { onFile } from './file-errors';
import { isMapName } from './map-files';
import { isModFolder } from './shipped-mods';
import { modsFolder, packagesFolder, type Workspace } from './workspace';

/** In the order in which they are listed. */
const KINDS = ['folder', 'mod', 'game', 'map', 'package'];

function kindOf(path: string): FolderEntry['kind'] {
  if (isModFolder(path)) return 'mod';
  return isMapName(path) ? 'map' : isSaveName(path) ? 'game' : isPackageName(path) ? 'package' : 'folder';
}

export async function listFolder(
  workspace: Workspace,
  access: FileAccess,
  asked: string,
): Promise<FolderListing> {
  const path = resolve(workspace.folder, asked);
  access.check(path);
  const places = [
    { name: basename(workspace.folder) || workspace.folder, path: workspace.folder },
    { name: 'My maps', path: workspace.mapsFolder },
    { name: 'My mods', path: modsFolder(workspace.home) },
    { name: 'My saved games', path: workspace.savesFolder },
    { name: 'My packages', path: packagesFolder(workspace.home) },
  ];
  // Waystead's own folders are made by the first save.
  const isUnmade =
    (path === workspace.home || places.slice(1).some((place) => place.path === path)) && !existsSync(path);
  const found = isUnmade ? [] : await onFile(path, () => readdir(path, { withFileTypes: true }));
  const entries = found
    .filter(
      (entry) =>
        !entry.name.startsWith('.') &&
        (entry.isDirectory() || isMapName(entry.name) || isSaveName(entry.name) || isPackageName(entry.name)),
    )
    .map(({ name }): FolderEntry => ({
      name,
      path: join(path, name),
      kind: kindOf(join(path, name)),
    }))
    .sort(
      (a, b) =>
        KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) ||
        a.name.localeCompare(b.name, 'en', { numeric: true }),
    );
  const parent = dirname(path);
  return {
    path,
    parent: parent !== path && access.allows(parent) ? parent : null,
    separator: sep,
    entries,
    places,
  };
}
