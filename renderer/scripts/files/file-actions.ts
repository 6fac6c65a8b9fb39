import { InputError } from '../../../engine/map/input-error';
import { isAtOrIn } from '../../../engine/mod/file-path';
import { mod, type ModFile } from '../../mod/open-mod.svelte';
import { confirm } from '../../ui/ask.svelte';
import { toasts } from '../../ui/toasts.svelte';
import { API_MOD } from '../api-mod';
import { scripts } from '../scripts.svelte';
import { explorer } from './explorer.svelte';

export const canMove = ({ readOnly, path }: ModFile): boolean => !readOnly && path !== 'mod.json';

export const canOverride = ({ root, path }: ModFile): boolean =>
  !mod.readOnly && root !== mod.root && root !== API_MOD.root && path !== 'mod.json';

/** What a file is compared with: another program's version, the file that it replaces, or its own saved text. */
export function comparedText(file: ModFile): string | undefined {
  if (!file.isText || file.readOnly) return undefined;
  if (file.clash) return file.clash.text;
  const replaced = file.kind === 'script' ? mod.baseOf(file) : undefined;
  return replaced?.text ?? (file.dirty ? file.savedText : undefined);
}

/** Saves new files, and shows the first. */
export async function createFiles(texts: Record<string, string>, line?: number): Promise<void> {
  for (const path of Object.keys(texts)) mod.checkFree(path);
  const files = Object.entries(texts).map(([path, text]) => mod.edit(path, text));
  await mod.save(...files);
  for (const file of files.slice(1)) scripts.open(file);
  await scripts.show(files[0], { line });
}

/** `line` is where the user was looking. */
export async function override(file: ModFile, line: number): Promise<void> {
  const { path, kind, text } = file;
  const existing = mod.own(path);
  if (existing) return scripts.show(existing);
  await dependOn(file);
  const { dataOverride, tableOverride } = await import('./starters');
  const minimal = (kind === 'data' ? dataOverride : kind === 'table' ? tableOverride : undefined)?.(
    text,
    line,
  );
  if (minimal !== undefined) return createFiles({ [path]: minimal }, kind === 'data' ? 4 : 3);
  await mod.writeBytes(path, file.bytes);
  await mod.reveal({ file: `${mod.root}/${path}`, line });
}

/** Saved at once, unless that would also save other edits of mod.json. */
export async function dependOn({ modId }: ModFile): Promise<void> {
  const manifest = mod.own('mod.json');
  if (!manifest) throw new InputError(mod.root, 'not a mod: it has no mod.json');
  const wasSaved = !manifest.dirty;
  mod.addDependency(modId);
  if (wasSaved && manifest.dirty) await mod.save(manifest);
}

export async function removePath(path: string): Promise<void> {
  const count = mod.ownFiles.filter((file) => isAtOrIn(file.path, path)).length;
  const what = mod.own(path) ? 'It goes' : `Its ${count === 1 ? 'file goes' : `${count} files go`}`;
  if (
    count > 0 &&
    !(await confirm(`Delete ${path}?`, `${what} to the trash in your Waystead folder.`, 'Delete'))
  )
    return;
  const kept = await mod.remove(path);
  moveNewFolders(path);
  if (kept) toasts.show(`Moved to ${kept}`);
}

export async function movePath(from: string, to: string): Promise<void> {
  if (from === to) return;
  const { followMove } = await import('./follow-move');
  const edits = Object.entries(followMove(mod.files, from, to));
  await mod.rename(from, to);
  moveNewFolders(from, to);
  if (edits.length === 0) return;
  // The move is on disk, so what follows is saved too, unless that would save other edits.
  const saved = edits.flatMap(([path]) => mod.own(path) ?? []).filter(({ dirty }) => !dirty);
  for (const [path, text] of edits) mod.edit(path, text);
  if (saved.length > 0) await mod.save(...saved);
  toasts.show(`Also changed what named it in ${edits.map(([path]) => path).join(', ')}.`);
}

function moveNewFolders(from: string, to?: string): void {
  const old = `${mod.root}/${from}`;
  if (isAtOrIn(explorer.folder, from)) explorer.folder = '';
  for (const folder of [...explorer.newFolders].filter((each) => isAtOrIn(each, old))) {
    explorer.newFolders.delete(folder);
    if (to !== undefined) explorer.newFolders.add(`${mod.root}/${to}${folder.slice(old.length)}`);
  }
}
