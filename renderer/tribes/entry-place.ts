import { findNodeAtLocation } from 'jsonc-parser';
import type { Place } from '../../engine/mod/content';
import type { EntryKey, ModData } from '../../engine/mod/refactor/mod-data';
import { treeOf } from '../../engine/mod/refactor/set-json';
import { mod, type ModFile } from '../mod/open-mod.svelte';

/** The lines of an entry in the last file that speaks of it. */
export function placeOf(data: ModData, key: EntryKey): Place & { lastLine: number } {
  const { file, text } = data.layers(key).at(-1)!.file as ModFile;
  const { offset, length } = findNodeAtLocation(treeOf(text)!, [key.section, key.id])!;
  const lineAt = (at: number): number => text.slice(0, at).split('\n').length;
  return { file, line: lineAt(offset), lastLine: lineAt(offset + length) };
}

/** The name of the mod that defines an entry. */
export const homeOf = (data: ModData, key: EntryKey): string | undefined =>
  mod.mods.find(({ id }) => id === data.layers(key)[0].file.modId)?.name;
