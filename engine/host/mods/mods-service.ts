import { resolve } from 'node:path';
import { InputError } from '../../map/input-error';
import type { Host } from '../service';
import { isModFolder } from '../shipped-mods';
import { findWorkspace } from '../workspace';
import type { ModsApi, RecentMod } from './api';
import { namesOf } from './edited-mod';
import { ModWriter } from './mod-writer';
import type { PageMods } from './page-mods';

const MAX_RECENT = 8;

export function modsApi(host: Host, pageMods: PageMods): ModsApi {
  const writer = new ModWriter(host.editedMod, host.workspace.home);
  return {
    readMods: (known) => pageMods.snapshot(known),
    useContent: (stamp) => Promise.resolve(pageMods.use(stamp)),
    writeModFiles: (root, writes) => writer.write(root, writes),
    moveModFile: (root, from, to) => writer.move(root, from, to),
    removeModFile: (root, path) => writer.remove(root, path),
    keepInTrash: (path, bytes) => writer.keepInTrash(path, bytes),
    openMod: (root) => openMod(host, root),
    recentMods: () => recentMods(host),
  };
}

async function recentMods({ settings }: Host): Promise<RecentMod[]> {
  return (await settings.read()).recentMods.filter(({ root }) => isModFolder(root));
}

async function openMod(host: Host, asked: string | null): Promise<void> {
  const { workspace, access, editedMod } = host;
  const root = asked === null ? undefined : resolve(workspace.folder, asked);
  if (root !== undefined) {
    // The user picked each recent mod once.
    if (!(await recentMods(host)).some((recent) => recent.root === root)) access.check(root);
    if (!isModFolder(root)) throw new InputError(root, 'not a mod: expected a folder with a mod.json');
    access.allow(root);
  }
  const opened = await findWorkspace(workspace.home, root);
  workspace.editedMod = opened.editedMod;
  workspace.mapsFolder = opened.mapsFolder;
  await editedMod.open(opened.editedMod);
  if (root !== undefined) await rememberOpenMod(host);
}

export async function rememberOpenMod({ editedMod, settings }: Host): Promise<void> {
  const { own } = await editedMod.loadWhatWorks();
  const entry = { root: own.root, name: namesOf(own).name };
  await settings
    .change(({ recentMods }) => ({
      recentMods: [entry, ...recentMods.filter(({ root }) => root !== entry.root)].slice(0, MAX_RECENT),
    }))
    // The mod itself is open, and must not seem to have failed.
    .catch((error: unknown) => console.error(String(error)));
}
