import { findNodeAtLocation } from 'jsonc-parser';
import type { Place } from '../../engine/mod/content';
import type { EntryKey, ModData } from '../../engine/mod/refactor/mod-data';
import { treeOf } from '../../engine/mod/refactor/outline';
import { lineAt } from '../../engine/mod/refactor/set-json';
import { mod, type ModFile } from '../mod/open-mod.svelte';

/** The lines of an entry in the last file that speaks of it. */
export function placeOf(data: ModData, key: EntryKey): Place & { lastLine: number } {
  const { file, text } = data.layers(key).at(-1)!.file as ModFile;
  const { offset, length } = findNodeAtLocation(treeOf(text)!, [key.section, key.id])!;
  const line = lineAt(text, offset);
  return { file, line, lastLine: line + lineAt(text, offset + length, offset) - 1 };
}

/** The name of the mod that defines an entry. */
export const homeOf = (data: ModData, key: EntryKey): string | undefined =>
  mod.mods.find(({ id }) => id === data.layers(key)[0].file.modId)?.name;
