import { join, resolve } from 'node:path';
import { InputError } from '../../map/input-error';
import { TEMPLATE_NAMES, type TemplateName } from '../../mod/templates';
import { isShipped } from '../file-access';
import { refreshHints } from '../lint/editor-hints';
import { portableName } from '../portable-name';
import type { Host } from '../service';
import { isModFolder } from '../shipped-mods';
import { writeTemplate } from '../templates/write-template';
import { defaultMod, findWorkspace } from '../workspace';
import type { ModsApi, RecentMod } from './api';
import { namesOf } from './edited-mod';
import { ModWriter } from './mod-writer';
import type { PageMods } from './page-mods';

const MAX_RECENT = 8;

export function modsApi(host: Host, pageMods: PageMods): ModsApi {
  const writer = new ModWriter(host.editedMod, host.workspace.home, host.versions);
  let hinted: string | undefined;
  return {
    async readMods(known) {
      const snapshot = await pageMods.snapshot(known);
      const isFirst = hinted === undefined;
      if (snapshot.stamp !== hinted) void keepHints(host);
      hinted = snapshot.stamp;
      // The mod that the app was started on.
      if (isFirst && snapshot.own.root !== defaultMod(host.workspace.home)) await rememberOpenMod(host);
      return snapshot;
    },
    useContent: (stamp) => Promise.resolve(pageMods.use(stamp)),
    writeModFiles: (root, writes) => writer.write(root, writes),
    moveModFile: (root, from, to) => writer.move(root, from, to),
    removeModFile: (root, path) => writer.remove(root, path),
    keepInTrash: (path, bytes) => writer.keepInTrash(path, bytes),
    createMod: (parent, name, template) => createMod(host, parent, name, template),
    openMod: (root) => openMod(host, root),
    recentMods: () => recentMods(host),
  };
}

/** Outside editors get the ids as they are now. They matter too little to fail a call for. */
async function keepHints({ editedMod }: Host): Promise<void> {
  const { own, content, problem } = await editedMod.loadWhatWorks();
  if (problem || isShipped(own.root)) return;
  await refreshHints(content, own).catch((error: unknown) => console.error(String(error)));
}

async function recentMods({ settings }: Host): Promise<RecentMod[]> {
  return (await settings.read()).recentMods.filter(({ root }) => isModFolder(root));
}

async function createMod(
  { access }: Host,
  parent: string,
  name: string,
  template: TemplateName,
): Promise<string> {
  if (!TEMPLATE_NAMES.includes(template)) throw new InputError(template, 'is not a template');
  // Only words, so that the folder can be typed in a shell without quotes.
  const stem = name
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join('-');
  const root = join(parent, portableName(stem ?? '', 'mod'));
  access.check(root);
  if (isModFolder(parent)) throw new InputError(parent, 'is a mod itself; choose a folder outside it');
  await writeTemplate(root, template, name);
  return root;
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

async function rememberOpenMod({ editedMod, settings }: Host): Promise<void> {
  const { own } = await editedMod.loadWhatWorks();
  const entry = { root: own.root, name: namesOf(own).name };
  await settings
    .change(({ recentMods }) => ({
      recentMods: [entry, ...recentMods.filter(({ root }) => root !== entry.root)].slice(0, MAX_RECENT),
    }))
    // The mod itself is open, and must not seem to have failed.
    .catch((error: unknown) => console.error(String(error)));
}
