import type { MapData } from '../map/map-data';
import type { Palette } from '../map/palette';
import type { Content } from '../mod/content';
import type { TileFacts } from './map-facts';

/** A folder's files, by path inside it, with forward slashes. */
export type FolderEntries = Record<string, Uint8Array>;

/** A file's bytes, or a folder's files. */
export type MapSource = Uint8Array | FolderEntries;

/** The part of the loaded content that readers need. */
export type World = Palette & Pick<Content, 'importNames'>;

export interface Reading {
  /** For messages. */
  file: string;
  world: World;
  warn(message: string): void;
  stateTileFacts?(facts: TileFacts): void;
}

export interface MapFormat {
  name: string;
  /** Lower case, with the dot. */
  endings: string[];
  readFile(bytes: Uint8Array, reading: Reading): MapData;
  readFolder?(entries: FolderEntries, reading: Reading): MapData;
}
