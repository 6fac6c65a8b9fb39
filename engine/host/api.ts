// The one interface between the page and the engine host. Types only: the page may not run host code.
import type { MapData } from '../map/map-data';
import type { Palette } from '../map/palette';
import type { Place } from '../mod/content';
import type { WriteEvents, WriteTicket } from './write-api';
import type { LabApi, LabEvents } from './lab/api';
import type { ModsApi, ModsEvents, Version } from './mods/api';
import type { PackagesApi, PackagesEvents } from './packages/api';
import type { PlaytestApi, PlaytestEvents } from './playtest/api';
import type { RecoveryApi } from './recovery/api';
import type { ScenariosApi } from './scenarios/api';

export interface Launch {
  version: string;
  /** The map or saved game named on the command line. */
  map: string | null;
  /** The user's Waystead folder. */
  home: string;
  /** Where new maps are saved by default. */
  mapsFolder: string;
  savesFolder: string;
  /** Where new mods are made by default. */
  modsFolder: string;
  /** The folder of "My changes", which takes the edits while no other mod is open. */
  defaultMod: string;
  /** Why the settings are neither read nor saved. */
  settingsFault: string | null;
}

export type Theme = 'system' | 'light' | 'dark';

export interface Settings {
  theme: Theme;
  /** Small choices of the interface, such as pane sizes, under keys that it picks. */
  preferences: Record<string, string | number | boolean>;
}

export interface MapEntry {
  path: string;
  /** The map's title, or its file name if it has none. */
  name: string;
  width: number;
  height: number;
  players: number;
}

export interface RecentMap extends MapEntry {
  /** Milliseconds since 1970. */
  openedAt: number;
}

export interface SampleMap extends MapEntry {
  description: string;
}

export interface OpenedMap {
  map: MapData;
  /** Where it came from; only a file name for an upload. */
  source: string;
  /** Where Save writes. Null for an imported or shipped map, which needs Save As. */
  savePath: string | null;
  /** Of the file at `savePath`. */
  version: Version | null;
  /** A free `.map.json` path to offer in Save As. */
  suggestedPath: string;
  /** What the reader had to change or leave out. */
  notes: string[];
}

/** What the page knows of a map that it saves. A host that has just been restarted knows neither. */
export interface MapBasis {
  /** What its layers index; by default, the content in use. */
  palette?: Palette;
  /** The only version of the file that may be replaced. Without it, the user has agreed to replace any. */
  version?: Version | null;
}

export interface SavedMap {
  path: string;
  version: Version;
}

export interface ExportPlan {
  /** What the file cannot hold, and what has to change. */
  losses: string[];
  /** Free, so that accepting it replaces nothing. */
  suggestedPath: string;
}

export interface FolderEntry {
  name: string;
  path: string;
  /** A `.wmf` folder is a map, and a `.wssave` a game. Other files are not listed. */
  kind: 'folder' | 'mod' | 'map' | 'game' | 'package';
}

export interface FolderListing {
  path: string;
  /** Null at the top of what the user opened. */
  parent: string | null;
  /** What joins `path` and a file name. */
  separator: string;
  entries: FolderEntry[];
  /** The folders that may be browsed. */
  places: { name: string; path: string }[];
}

/** How a call fails: with a message that can be shown as it is, and the faulty line if there is one. */
export interface HostFault {
  message: string;
  place?: Place;
  /** With a place: the message without it. */
  reason?: string;
}

/** A map in a call. If its layers went ahead, they are empty here. */
export type SentMap = MapData & { sent?: { id: string; lengths: number[] } };

export interface HostApi extends RecoveryApi, LabApi, ScenariosApi, ModsApi, PackagesApi, PlaytestApi {
  launch(): Promise<Launch>;

  settings(): Promise<Settings>;
  /** `preferences` merge by key. */
  changeSettings(changes: Partial<Settings>): Promise<Settings>;
  /** Newest first, without those that are gone. */
  recentMaps(): Promise<RecentMap[]>;
  clearRecentMaps(): Promise<void>;
  /** The shipped maps, the one-click sample first. */
  sampleMaps(): Promise<SampleMap[]>;

  openMap(path: string): Promise<OpenedMap>;
  /** A dropped or uploaded file, or a `.wmf` folder's files by their paths inside it. */
  openUploadedMap(name: string, data: Uint8Array | Record<string, Uint8Array>): Promise<OpenedMap>;
  /**
   * Where to offer to save a map: its `usual` path, or a free and portable one in the maps folder if it has none,
   * or if a mod is open that does not hold it.
   */
  suggestMapPath(title: string, usual?: string): Promise<string>;
  /** The next bytes of a `SentMap`'s layers. */
  sendMapPiece(id: string, piece: Uint8Array): Promise<void>;
  /** Writes atomically, and keeps what it replaces as an earlier version. `.map.json` is added to a path that lacks it. */
  saveMap(path: string, map: SentMap, basis?: MapBasis, ticket?: WriteTicket): Promise<SavedMap>;
  /** Whether another program has changed a map since it had this version. */
  isMapChanged(path: string, version: Version | null): Promise<boolean>;
  /** Writes nothing. `ending` is such as `.wmf`. */
  planExport(title: string, ending: string, map: SentMap): Promise<ExportPlan>;
  /** Writes atomically, and gives the path written: `ending` is added to a path that lacks it. */
  exportMap(path: string, ending: string, map: SentMap, ticket?: WriteTicket): Promise<string>;
  /** For the file dialog in a browser. Without a path, lists the launch folder. */
  listFolder(path?: string): Promise<FolderListing>;
}

/** What the host tells the page. */
export interface HostEvents extends LabEvents, ModsEvents, PackagesEvents, PlaytestEvents, WriteEvents {}
