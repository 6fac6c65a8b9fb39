import { type ChannelOptions, createBirpc } from 'birpc';
import { version } from '../../package.json';
import { InputError } from '../map/input-error';
import type { Content } from '../mod/content';
import type { HostApi, HostEvents, HostFault, Settings } from './api';
import type { CacheFile } from './cache-file';
import { FileAccess } from './file-access';
import { listFolder } from './folder-listing';
import { cacheFolder } from './install-paths';
import type { LabApi } from './lab/api';
import type { MapAhead } from './map-ahead';
import { MapLibrary } from './map-library';
import { type AsOpened, keepAsOpened } from './mods/as-opened';
import { EditedMod } from './mods/edited-mod';
import { modsApi } from './mods/mods-service';
import { PageMods } from './mods/page-mods';
import { watchMod } from './mods/watch-mod';
import type { PackagesApi } from './packages/api';
import type { PlaytestApi } from './playtest/api';
import { recoveryCalls } from './recovery/calls';
import { EarlierVersions } from './recovery/earlier-versions';
import { Journals } from './recovery/journals';
import type { ScenariosApi } from './scenarios/api';
import { SentMaps } from './sent-maps';
import { SettingsStore } from './settings-store';
import { readShippedMods } from './shipped-mods';
import { defaultMod, modsFolder, type Workspace } from './workspace';

/** The engine host: what all pages of one workspace share. */
export interface Host {
  workspace: Workspace;
  access: FileAccess;
  settings: SettingsStore;
  editedMod: EditedMod;
  asOpened: AsOpened;
  versions: EarlierVersions;
  /** The map that the app was started on, if it is being read ahead of the page's call. */
  mapAhead?: MapAhead;
}

export async function createHost(workspace: Workspace, cache?: CacheFile): Promise<Host> {
  const editedMod = new EditedMod(workspace.editedMod, await readShippedMods(), workspace.home, cache);
  return {
    workspace,
    access: new FileAccess(
      [workspace.home, workspace.folder, ...(workspace.map ? [workspace.map] : [])],
      cacheFolder(workspace.home),
    ),
    settings: new SettingsStore(workspace.home),
    editedMod,
    asOpened: keepAsOpened(editedMod),
    versions: new EarlierVersions(workspace.home),
  };
}

const pickSettings = ({ theme, preferences }: Settings): Settings => ({ theme, preferences });

type LaterApi = LabApi & PackagesApi & PlaytestApi & ScenariosApi;

/** The calls of one page. Those that editing a map does not need are loaded later, so that the app starts sooner. */
export function createApi(
  host: Host,
  events: HostEvents,
  journals = new Journals(host.workspace.home),
): { first: Omit<HostApi, keyof LaterApi>; loadLater: () => Promise<LaterApi> } {
  const { workspace, access, settings, editedMod } = host;
  const pageMods = new PageMods(editedMod);
  const content = async (): Promise<Content> => (await pageMods.inUse()).content;
  const maps = new MapLibrary(host, events, content);
  const sent = new SentMaps();
  const { map, home, savesFolder } = workspace;

  const first: Omit<HostApi, keyof LaterApi> = {
    launch: async () => ({
      version,
      map,
      home,
      mapsFolder: workspace.mapsFolder,
      savesFolder,
      modsFolder: modsFolder(home),
      defaultMod: defaultMod(home),
      settingsFault: await settings.whyUnused(),
    }),

    settings: async () => pickSettings(await settings.read()),
    changeSettings: async (changes) =>
      pickSettings(
        await settings.change((old) => ({
          theme: changes.theme ?? old.theme,
          preferences: { ...old.preferences, ...changes.preferences },
        })),
      ),
    recentMaps: () => maps.recent(),
    clearRecentMaps: async () => void (await settings.change(() => ({ recentMaps: [] }))),
    sampleMaps: () => maps.samples(),

    openMap: (path) => maps.open(path),
    openUploadedMap: (name, data) => maps.openUpload(name, data),
    suggestMapPath: (title, usual) => Promise.resolve(maps.suggestPath(title, usual)),
    sendMapPiece: (id, piece) => Promise.resolve(sent.add(id, piece)),
    saveMap: (path, data, basis, ticket) => maps.save(path, sent.whole(data), basis, ticket),
    isMapChanged: (path, known) => maps.isChanged(path, known),
    planExport: (title, ending, data) => maps.planExport(title, ending, sent.whole(data)),
    exportMap: (path, ending, data, ticket) => maps.export(path, ending, sent.whole(data), ticket),
    listFolder: (path) => listFolder(workspace, access, path ?? workspace.folder),

    ...modsApi(host, pageMods),
    ...recoveryCalls(host, journals, maps, sent),
  };
  const loadLater = async (): Promise<LaterApi> => {
    const [{ labCalls }, { packageCalls }, { playtestCalls }, { scenarioCalls }] = await Promise.all([
      import('./lab/calls'),
      import('./packages/calls'),
      import('./playtest/calls'),
      import('./scenarios/calls'),
    ]);
    return {
      ...labCalls(host, events, maps, content),
      ...packageCalls(host, events),
      ...playtestCalls(host, events, () => pageMods.saved()),
      ...scenarioCalls(home, () => editedMod.load()),
    };
  };
  return { first, loadLater };
}

/** Answers one page. Returns the function to call when the channel closes. */
export function servePage(host: Host, channel: ChannelOptions): () => void {
  const page = createBirpc<HostEvents>(
    {},
    {
      ...channel,
      timeout: -1,
      eventNames: [
        'labProgress',
        'modChanged',
        'packageProgress',
        'playtestReport',
        'playtestRestarted',
        'playtestFailed',
      ],
      resolver: async (name) => {
        // Both kinds are awaited, or a call would overtake the one that arrived just before it.
        const api = await (Object.hasOwn(first, name) ? first : (later ??= loadLater()));
        if (!Object.hasOwn(api, name)) return undefined;
        const call = Reflect.get(api, name) as (...values: unknown[]) => Promise<unknown>;
        return async (...values: unknown[]) => {
          try {
            return await call(...values);
          } catch (error) {
            // An Error would lose its fields on the way.
            // eslint-disable-next-line @typescript-eslint/only-throw-error
            throw toFault(host, error);
          }
        };
      },
    },
  );
  const journals = new Journals(host.workspace.home);
  const { first, loadLater } = createApi(host, page, journals);
  let later: Promise<LaterApi> | undefined;
  const stops = [watchMod(host.editedMod), host.editedMod.onChange(() => void page.modChanged())];
  return () => {
    for (const stop of stops) stop();
    void journals.leave();
    void later?.then((api) =>
      Promise.all([
        api.stopPlaytest(),
        api.stopLab(),
        api.cancelPackageJob('publish'),
        api.cancelPackageJob('library'),
      ]),
    );
    page.$close();
  };
}

function toFault({ editedMod }: Host, error: unknown): HostFault {
  if (!(error instanceof InputError)) {
    console.error(error);
    return { message: `Waystead ran into a fault of its own: ${String(error)}` };
  }
  const { file, reason, line } = error;
  const { message } = new InputError(editedMod.shortName(file), reason, line);
  return { message, ...(line && { place: { file, line }, reason }) };
}
