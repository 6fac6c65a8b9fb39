import type { z } from 'zod';
import type { Manifest } from './schema/manifest';
import type { Section, SECTIONS } from './schema/sections';

/** A mod as read from its folder. */
export interface ModFiles {
  /** Where it came from, for messages. */
  root: string;
  /** By path inside the mod, with forward slashes. */
  files: Record<string, Uint8Array>;
}

export interface Place {
  file: string;
  line: number;
}

export interface Origin {
  id: string;
  /** Where it was defined. */
  place: Place;
  lastOverride?: Place;
}

/** A checked entry of a section. */
export type Entry<S extends Section> = z.output<(typeof SECTIONS)[S]> & Origin;

export interface TableRow {
  description: string;
  /** By lower-case column name. */
  cells: Record<string, number>;
  place: Place;
}

/** Rows by upper-case name. */
export type Table = Record<string, TableRow>;

export interface Script {
  /** The file on disk, for messages. */
  file: string;
  text: string;
}

/** By key, such as `isle.messages.welcome.text`. `source` is the text that was translated. */
export type Translation = Record<string, { source: string; text: string; place: Place }>;

/** All loaded mods, merged and checked. Plain data, and also the palette of maps. */
export type Content = { [S in Section]: Entry<S>[] } & {
  mods: Manifest[];
  /** By path without the ending, such as `ai/expand`. */
  tables: Record<string, Table>;
  /** By path, such as `ai/expand.ts`. */
  scripts: Record<string, Script>;
  /** By language, from `lang/LANGUAGE.csv`. */
  translations: Record<string, Translation>;
  /** Pictures, sounds and glTF files, by path. */
  assets: Record<string, Uint8Array>;
};
