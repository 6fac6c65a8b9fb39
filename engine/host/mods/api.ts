// The calls behind the open mod. Types only.
import type { ScriptError } from '../../lab/match-types';
import type { Content } from '../../mod/content';
import type { Patch } from '../../mod/patch';
import type { TemplateName } from '../../mod/templates';

/** Names a file's bytes: the same bytes have the same version. */
export type Version = string;

export interface ModListing {
  root: string;
  id: string;
  name: string;
  /** By path inside the mod. */
  versions: Record<string, Version>;
}

/** The loaded mods as they are on disk, less what the page has already. */
export interface ModSnapshot {
  own: ModListing;
  /** Dependencies first. */
  others: ModListing[];
  /** Whether the open mod is shipped or installed, and so is never written to. */
  readOnly: boolean;
  bytes: Record<Version, Uint8Array>;
  /** Names the last content that loaded. */
  stamp: string;
  /** Null if the page has the content of this stamp, or can make it with `patch`. */
  content: Content | null;
  /** For the content that the page uses. */
  patch?: Patch;
  /** Why the files, as they are now, do not load. */
  problem: ScriptError | null;
}

export interface RecentMod {
  root: string;
  name: string;
}

export interface FileWrite {
  path: string;
  bytes: Uint8Array;
  /** What the page last read of this file; null for a new one. */
  replaces: Version | null;
}

/** Whatever changes files names the mod's `root`, and is refused if another mod has been opened meanwhile. */
export interface ModsApi {
  readMods(known: { versions: Version[]; stamp: string }): Promise<ModSnapshot>;
  /** From this call on, the page's maps index the content of the snapshot with this stamp. */
  useContent(stamp: string): Promise<void>;
  /** Writes none if another program has changed one of them. Gives the new versions. */
  writeModFiles(root: string, writes: FileWrite[]): Promise<Version[]>;
  /** A file or a folder. Nothing is replaced. */
  moveModFile(root: string, from: string, to: string): Promise<void>;
  /** Moves a file or a folder to the trash in the user's Waystead folder, and gives its path there. */
  removeModFile(root: string, path: string): Promise<string>;
  /** Puts a version that is about to be dropped in that trash, and gives its path there. */
  keepInTrash(path: string, bytes: Uint8Array): Promise<string>;
  /** Writes a template into a new folder of `parent`, and gives that folder. */
  createMod(parent: string, name: string, template: TemplateName): Promise<string>;
  /** Null goes back to "My changes". */
  openMod(root: string | null): Promise<void>;
  /** Newest first, without those that are gone. */
  recentMods(): Promise<RecentMod[]>;
}

export interface ModsEvents {
  /** Files of the open mod may have changed, or another mod was opened. */
  modChanged(): void;
}
