import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import type { StarterKind } from './starters';

export type FileDialog =
  { type: 'file'; folder: string; kind?: StarterKind } | { type: 'folder' | 'rename'; path: string };

/** The state of the file tree, and the dialog that it has asked for. */
class Explorer {
  dialog = $state.raw<FileDialog>();
  wantsSearchFocus = $state(false);
  /** Where new things go: the open mod's folder that was last chosen in the tree. */
  folder = $state('');
  /** By `ROOT/PATH`, for folders that are not as they begin. */
  readonly expanded = new SvelteMap<string, boolean>();
  /** By `ROOT/PATH`. As in git, a folder is on disk once it holds a file. */
  readonly newFolders = new SvelteSet<string>();

  newFile(kind?: StarterKind): void {
    this.dialog = { type: 'file', folder: this.folder, kind };
  }

  newFolder(): void {
    this.dialog = { type: 'folder', path: this.folder && `${this.folder}/` };
  }

  rename(path: string): void {
    this.dialog = { type: 'rename', path };
  }
}

export const explorer = new Explorer();
