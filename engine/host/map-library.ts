import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { MapSource } from '../formats/map-format';
import { NATIVE_ENDING } from '../formats/native/native-schema';
import { writeNativeMap } from '../formats/native/write-native';
import { readMap } from '../formats/read-map';
import { exportFormatOf, prepareExport } from '../formats/write-map';
import { NONE } from '../map/lattice';
import type { MapData } from '../map/map-data';
import type { Content } from '../mod/content';
import type { ExportPlan, MapBasis, MapEntry, OpenedMap, RecentMap, SampleMap, SavedMap } from './api';
import { isInside, isShipped } from './file-access';
import { SAMPLE_MAP } from './install-paths';
import { readToEdit, takeAhead } from './map-ahead';
import { isNativeName, mapStem } from './map-files';
import type { Version } from './mods/api';
import { refuseChanged, versionOf, versionOnDisk } from './mods/versions';
import { portableName } from './portable-name';
import { refuseCancelled } from './refuse-cancelled';
import type { Host } from './service';
import { defaultMod } from './workspace';
import type { WriteEvents, WriteTicket } from './write-api';
import { writeFileSafely } from './write-file';

const MAX_RECENT = 12;

function describe(path: string, { info, width, height, starts }: MapData): MapEntry {
  const players = starts.filter((start) => start !== NONE).length;
  return { path, name: info.name.trim() || mapStem(path), width, height, players };
}

/** The maps that one page can find, open and save. */
export class MapLibrary {
  constructor(
    private readonly host: Host,
    private readonly page: WriteEvents,
    private readonly content: () => Promise<Content>,
  ) {}

  async recent(): Promise<RecentMap[]> {
    return (await this.host.settings.read()).recentMaps.filter(({ path }) => existsSync(path));
  }

  async samples(): Promise<SampleMap[]> {
    const content = await this.content();
    const maps = this.host.editedMod.shipped.flatMap(({ root, files }) =>
      Object.keys(files)
        .filter((name) => name.startsWith('maps/') && isNativeName(name))
        .map((name) => {
          const path = join(root, name);
          const { map } = readMap(path, files[name], content);
          return { ...describe(path, map), description: map.info.description };
        }),
    );
    return maps.sort((one, other) => Number(other.path === SAMPLE_MAP) - Number(one.path === SAMPLE_MAP));
  }

  async open(asked: string): Promise<OpenedMap> {
    const path = resolve(this.host.workspace.folder, asked);
    const content = await this.content();
    await this.checkAccess(path);
    const { mapAhead } = this.host;
    this.host.mapAhead = undefined;
    const early = await takeAhead(mapAhead, path, content);
    const { map, notes, savePath, version } = early ?? (await readToEdit(path, content));
    const remembered = isShipped(path) ? undefined : this.#remember(path, map);
    // The app's start does not wait for the disk.
    if (!early) await remembered;
    const suggestedPath = this.#freePath(mapStem(path), savePath ? dirname(savePath) : undefined);
    return { map, notes, source: path, savePath, version, suggestedPath };
  }

  async openUpload(name: string, data: MapSource): Promise<OpenedMap> {
    const source = basename(name);
    const { map, warnings: notes } = readMap(source, data, await this.content());
    return {
      map,
      notes,
      source,
      savePath: null,
      version: null,
      suggestedPath: this.#freePath(mapStem(source)),
    };
  }

  async isChanged(path: string, known: Version | null): Promise<boolean> {
    await this.checkAccess(path);
    return ![known, null].includes(await versionOnDisk(path));
  }

  async save(asked: string, map: MapData, basis: MapBasis = {}, ticket?: WriteTicket): Promise<SavedMap> {
    const bytes = new TextEncoder().encode(writeNativeMap(map, basis.palette ?? (await this.content())));
    const path = await this.#target(asked, NATIVE_ENDING);
    await refuseCancelled(this.page, path, ticket);
    if (basis.version === undefined) await this.host.versions.keepOrRefuse(path);
    else {
      await this.host.versions.keep(path);
      await refuseChanged(path, basis.version, 'use "Save map as…" to keep yours too');
    }
    await writeFileSafely(path, bytes);
    await this.#remember(path, map);
    return { path, version: versionOf(bytes) };
  }

  async planExport(title: string, ending: string, map: MapData): Promise<ExportPlan> {
    const { losses } = prepareExport(title + ending, map, await this.content());
    return {
      losses,
      suggestedPath: this.#freePath(mapStem(title.replace(/[\\/]/g, '_')), undefined, ending),
    };
  }

  async export(asked: string, ending: string, map: MapData, ticket?: WriteTicket): Promise<string> {
    // Asked for first, since the page may go over to another content right after its call.
    const content = await this.content();
    const path = await this.#target(asked, ending);
    const bytes = prepareExport(path, map, content).encode();
    await refuseCancelled(this.page, path, ticket);
    await writeFileSafely(path, bytes);
    return path;
  }

  async #target(asked: string, ending: string): Promise<string> {
    const picked = resolve(this.host.workspace.folder, asked);
    await this.checkAccess(picked);
    const isComplete = exportFormatOf(ending).endings.some((known) => picked.toLowerCase().endsWith(known));
    const path = isComplete ? picked : picked.replace(/(\.map)?(\.json)?$/i, '') + ending;
    this.host.access.checkCompleted(picked, path);
    return path;
  }

  suggestPath(title: string, usual?: string): string {
    if (usual === undefined) return this.#freePath(title);
    const { home, editedMod } = this.host.workspace;
    const takesMaps = editedMod !== defaultMod(home) && !isShipped(editedMod);
    return takesMaps && !isInside(editedMod, usual) ? this.#freePath(mapStem(usual)) : usual;
  }

  #freePath(title: string, folder = this.host.workspace.mapsFolder, ending = NATIVE_ENDING): string {
    const stem = portableName(title, 'Untitled');
    for (let copy = 1; ; copy++) {
      const path = join(folder, `${stem}${copy > 1 ? ` ${copy}` : ''}${ending}`);
      if (!existsSync(path)) return path;
    }
  }

  /** The user picked each recent map once. */
  async checkAccess(path: string): Promise<void> {
    if (!(await this.recent()).some((recent) => recent.path === path)) this.host.access.check(path);
  }

  async #remember(path: string, map: MapData): Promise<void> {
    this.host.access.allow(path);
    const entry = { ...describe(path, map), openedAt: Date.now() };
    await this.host.settings
      .change(({ recentMaps }) => ({
        recentMaps: [entry, ...recentMaps.filter((recent) => recent.path !== path)].slice(0, MAX_RECENT),
      }))
      // The map itself was read or saved, and must not seem to have failed.
      .catch((error: unknown) => console.error(String(error)));
  }
}
