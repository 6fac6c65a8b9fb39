// The calls behind the recovery journal and earlier versions. Types only.
import type { MapPatch } from '../../map/edit/map-patch';
import type { MapData } from '../../map/map-data';
import type { Palette } from '../../map/palette';
import type { Splice } from '../../mod/splice';
import type { Version } from '../mods/api';

export interface MapWork {
  kind: 'map';
  name: string;
  /** The root of the mod that was open. */
  mod: string;
  /** Null for a new, imported or shipped map. */
  file: string | null;
  /** What the edits started from. */
  version: Version | null;
  /** What the map's layers index. */
  palette: Palette;
  map: MapData;
}

export interface EditedFile {
  path: string;
  /** What the edits started from. Null for a new file. */
  version: Version | null;
  bytes: Uint8Array;
}

export interface ModWork {
  kind: 'mod';
  name: string;
  mod: string;
  files: EditedFile[];
}

/** Unsaved edits, whole. */
export type Work = MapWork | ModWork;

/** A splice names its file by its place in `files`. */
export type WorkChange = { patch: MapPatch } | { splices: [file: number, splice: Splice][] };

/** How a file stands to the one that its edits started from. */
export type FileState = 'same' | 'changed' | 'gone' | 'new';

/** A journal that no running Waystead writes to. */
export interface Leftover {
  id: string;
  /** Null if it cannot be read. `name` then says why. */
  kind: Work['kind'] | null;
  name: string;
  /** The map's file, or the mod's folder. */
  place: string | null;
  /** Milliseconds since 1970. */
  editedAt: number;
  /** Set once the user has declined it. */
  keptUntil: number | null;
  /** A map has one, without a path. */
  files: { path: string; state: FileState }[];
}

export interface EarlierVersion {
  id: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  size: number;
}

export interface RecoveryApi {
  /** Replaces what the journal held. `id` is a UUID that the page picks. Resolves once it is on the disk. */
  startJournal(id: string, work: Work): Promise<void>;
  /** False when the journal has to be started again: it has grown too long, or is gone. */
  extendJournal(id: string, change: WorkChange): Promise<boolean>;
  /** For one of the page's own, or a leftover that has been recovered. */
  dropJournal(id: string): Promise<void>;

  /** Newest first. */
  listLeftovers(): Promise<Leftover[]>;
  /** Changes nothing on disk. The page may then reach the work's file or folder. */
  readLeftover(id: string): Promise<Work>;
  /** It is no longer offered, but can be recovered for some time yet. */
  declineLeftover(id: string): Promise<void>;

  /** For each of these files, newest first. */
  listVersions(files: string[]): Promise<EarlierVersion[][]>;
  readVersion(file: string, id: string): Promise<Uint8Array>;
}
