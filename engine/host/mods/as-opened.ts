import type { ModFiles } from '../../mod/content';
import type { EditedMod } from './edited-mod';

/** By root, the files of each mod when it was first opened. */
export type AsOpened = ReadonlyMap<string, Promise<ModFiles>>;

export function keepAsOpened(editedMod: EditedMod): AsOpened {
  const kept = new Map<string, Promise<ModFiles>>();
  const remember = (): void => {
    if (kept.has(editedMod.root)) return;
    kept.set(
      editedMod.root,
      editedMod.loadWhatWorks().then(({ own }) => own),
    );
  };
  remember();
  editedMod.onChange(remember);
  return kept;
}
