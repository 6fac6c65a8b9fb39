import { type ChannelOptions, createBirpc } from 'birpc';
import { version } from '../../package.json';
import { InputError } from '../map/input-error';
import type { Content } from '../mod/content';
import type { HostApi, HostEvents, HostFault, Settings } from './api';
import { EditedMod, type LoadedMods } from './edited-mod';
import { FileAccess } from './file-access';
import { listFolder } from './folder-listing';
import { MapLibrary } from './map-library';
import { playtestCalls } from './playtest/calls';
import { SettingsStore } from './settings-store';
import { readShippedMods } from './shipped-mods';
import type { Workspace } from './workspace';

/** The engine host: what all pages of one workspace share. */
export interface Host {
  workspace: Workspace;
  access: FileAccess;
  settings: SettingsStore;
  editedMod: EditedMod;
}

export async function createHost(workspace: Workspace): Promise<Host> {
  return {
    workspace,
    access: new FileAccess([workspace.home, workspace.folder, ...(workspace.map ? [workspace.map] : [])]),
    settings: new SettingsStore(workspace.home),
    editedMod: new EditedMod(workspace.editedMod, await readShippedMods()),
  };
}

const pickSettings = ({ theme, preferences }: Settings): Settings => ({ theme, preferences });

/** The calls of one page. */
export function createApi(host: Host, events: HostEvents): HostApi {
  const { workspace, access, settings, editedMod } = host;
  let pageMods: LoadedMods | undefined;
  const loadedMods = async (): Promise<LoadedMods> => (pageMods ??= await editedMod.loadWhatWorks());
  const content = async (): Promise<Content> => (await loadedMods()).content;
  const maps = new MapLibrary(host, content);
  const { map, home, mapsFolder, savesFolder } = workspace;

  return {
    launch: () => Promise.resolve({ version, map, home, mapsFolder, savesFolder, editedMod: editedMod.root }),
    async content() {
      pageMods = await editedMod.loadWhatWorks();
      return { content: pageMods.content, problem: pageMods.problem };
    },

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
    suggestMapPath: (title) => Promise.resolve(maps.freePath(title)),
    saveMap: (path, data) => maps.save(path, data),
    planExport: (title, ending, data) => maps.planExport(title, ending, data),
    exportMap: (path, ending, data) => maps.export(path, ending, data),
    listFolder: (path) => listFolder(workspace, access, path ?? workspace.folder),

    listScripts: () => editedMod.list(),
    readScript: (path) => editedMod.read(path),
    saveScript: (path, text) => editedMod.save(path, text),
    revertScript: (path) => editedMod.revert(path),

    ...playtestCalls(host, events, async () => editedMod.withFreshScripts((await loadedMods()).mods)),
  };
}

/** Answers one page. Returns the function to call when the channel closes. */
export function servePage(host: Host, channel: ChannelOptions): () => void {
  const page = createBirpc<HostEvents>(
    {},
    {
      ...channel,
      timeout: -1,
      eventNames: ['playtestReport', 'playtestRestarted', 'playtestFailed'],
      resolver: (name) => {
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
  const api = createApi(host, page);
  return () => {
    void api.stopPlaytest();
    page.$close();
  };
}

function toFault({ editedMod }: Host, error: unknown): HostFault {
  if (!(error instanceof InputError)) {
    console.error(error);
    return { message: `Waystead ran into a fault of its own: ${String(error)}` };
  }
  const { reason, line } = error;
  const file = editedMod.shortName(error.file);
  return { message: new InputError(file, reason, line).message, ...(line && { place: { file, line } }) };
}
