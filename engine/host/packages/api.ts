// The calls behind the Publish workspace and the mod library. Types only.
import type { Problem } from '../../mod/lint/problem';
import type { FileChange } from '../../mod/package/changes';
import type { ModUse } from '../../mod/package/used-mods';
import type { Manifest } from '../../mod/schema/manifest';

/** The open mod as it is saved, held against its last package. */
export interface PublishState {
  uses: ModUse[];
  fileCount: number;
  /** Before compression. */
  size: number;
  leftOut: string[];
  last: { version: string; size: number; sha256: string } | null;
  /** Without a last package, every file is added. */
  changes: FileChange[];
  suggestedPath: string;
}

export interface PreflightGame {
  name: string;
  hash: string;
  /** Null if a script failed, so that the game was not played again. */
  reloadedHash: string | null;
}

export interface CheckReport {
  problems: Problem[];
  games: PreflightGame[];
}

export interface PackResult extends CheckReport {
  /** Null if there are errors. */
  written: { id: string; version: string; sha256: string; file: string; size: number } | null;
}

/** A mod as the library shows it, installed or not. */
export type ModCard = Omit<Manifest, '$schema' | 'format' | 'readme' | 'thumbnail'> & {
  holds: string[];
  size: number;
};

export interface LibraryMod extends ModCard {
  enabled: boolean;
  readme: string;
  thumbnail: Uint8Array | null;
  /** The catalogue that it came from. */
  catalogue?: string;
  /** Why it is not loaded although it is enabled, or cannot be read. */
  fault?: string;
}

export interface CatalogueView {
  name: string;
  address: string;
  /** The newest version of each. */
  mods: (ModCard & { thumbnail?: string })[];
}

export type InstallSource =
  { path: string } | { name: string; bytes: Uint8Array } | { url: string } | { id: string };

export interface InstallReport {
  /** The ids that were asked for. */
  wished: string[];
  /** Dependencies first. `replaces` is the version that was there. */
  added: { id: string; name: string; version: string; replaces?: string }[];
  warnings: string[];
}

/** A page runs one job of each kind at a time. */
export type PackageJob = 'publish' | 'library';

/** A call that gives null was cancelled. Only those that name a catalogue or an address reach the network. */
export interface PackagesApi {
  publishState(): Promise<PublishState>;
  /** The lines of a file's diff against the last package. Null if it is no text, or changed too much. */
  diffSincePackage(path: string): Promise<string[] | null>;
  /** A PNG of a map of the loaded mods. */
  drawThumbnail(map: string): Promise<Uint8Array>;
  runPreflight(minutes: number): Promise<CheckReport | null>;
  /** Lints first. `.wsmod` is added to a path that lacks it. */
  packMod(path: string): Promise<PackResult | null>;
  /** Writes the catalogue of a folder's packages, and gives its warnings. Null if cancelled. */
  indexPackages(folder: string): Promise<string[] | null>;

  libraryMods(): Promise<LibraryMod[]>;
  /** Missing dependencies, and sources that are ids, come from the catalogue. */
  installMods(sources: InstallSource[], catalogue?: string): Promise<InstallReport | null>;
  enableMod(id: string, enabled: boolean): Promise<void>;
  /** With all that depends on it. */
  uninstallMod(id: string): Promise<void>;
  browseCatalogue(address: string): Promise<CatalogueView | null>;
  /** Of the catalogue that was browsed last. */
  catalogueThumbnail(file: string): Promise<Uint8Array>;
  /** Asks the catalogues that the installed mods came from. Gives newer versions by id. */
  findUpdates(): Promise<{ versions: Record<string, string>; faults: string[] } | null>;

  cancelPackageJob(job: PackageJob): Promise<void>;
}

export interface PackagesEvents {
  /** `share` runs from 0 to 1. */
  packageProgress(job: PackageJob, text: string, share?: number): void;
}
