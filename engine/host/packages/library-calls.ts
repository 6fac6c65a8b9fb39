import semver from 'semver';
import { InputError } from '../../map/input-error';
import { holdingsOf } from '../../mod/package/holdings';
import { MAX_BYTES } from '../../mod/package/limits';
import type { Host } from '../service';
import type { InstallSource, LibraryMod, PackagesApi } from './api';
import type { RunJob } from './calls';
import { type Catalogue, fetchCatalogue, fetchThumbnail, newestOf } from './catalogue';
import { removeMod, setEnabled } from './change-library';
import { download, isAddress, webAddress } from './download';
import { modsBeside } from './enabled-mods';
import { install } from './install';
import { type Installed, listInstalled, readInstalled } from './installed';
import type { Job } from './job';
import { openPackage, type Package, readPackage } from './wsmod';

type LibraryApi = Pick<
  PackagesApi,
  | 'libraryMods'
  | 'installMods'
  | 'enableMod'
  | 'uninstallMod'
  | 'browseCatalogue'
  | 'catalogueThumbnail'
  | 'findUpdates'
>;

async function describe(home: string, record: Installed, fault?: string): Promise<LibraryMod> {
  try {
    const { manifest, mod, bytes, readme, thumbnail } = await readInstalled(home, record);
    return { ...manifest, ...record, holds: holdingsOf(mod), size: bytes.length, readme, thumbnail, fault };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return {
      ...record,
      description: '',
      holds: [],
      size: 0,
      readme: '',
      thumbnail: null,
      fault: error.message,
    };
  }
}

export function libraryCalls({ workspace: { home }, editedMod, access }: Host, run: RunJob): LibraryApi {
  let browsed: Catalogue | undefined;

  /** The page may name a folder only if the command line has installed from it. */
  async function openCatalogue(address: string, job: Job): Promise<Catalogue> {
    const isKnown = (await listInstalled(home)).some(({ catalogue }) => catalogue === address);
    return fetchCatalogue(isKnown && !isAddress(address) ? address : webAddress(address).href, job);
  }

  async function open(source: Exclude<InstallSource, { id: string }>, job: Job): Promise<Package> {
    if ('bytes' in source) return openPackage(source.name, source.bytes);
    if ('url' in source) return openPackage(source.url, await download(source.url, MAX_BYTES, job));
    access.check(source.path);
    return readPackage(source.path);
  }

  return {
    async libraryMods() {
      const { own, sources } = await editedMod.loadWhatWorks();
      const shipped = editedMod.shipped.filter((mod) => sources?.includes(mod) ?? true);
      const { leftOut } = await modsBeside(home, shipped, sources?.includes(own) ? own : undefined);
      const faultOf = ({ id }: Installed): string | undefined =>
        leftOut.find((left) => left.id === id)?.message;
      return Promise.all(
        (await listInstalled(home)).map((record) => describe(home, record, faultOf(record))),
      );
    },
    installMods: (sources, address) =>
      run('library', async (job) => {
        const packages: Package[] = [];
        for (const source of sources) if (!('id' in source)) packages.push(await open(source, job));
        const wishes = sources.flatMap((source) => ('id' in source ? { id: source.id } : []));
        const catalogue = address === undefined ? undefined : await openCatalogue(address, job);
        const { wished, added, warnings } = await install(home, { packages, wishes, catalogue }, job);
        editedMod.announce();
        return { wished, added, warnings };
      }),
    enableMod: (id, enabled) => setEnabled(home, id, enabled).then(() => editedMod.announce()),
    uninstallMod: (id) => removeMod(home, id, true).then(() => editedMod.announce()),

    browseCatalogue: (address) =>
      run('library', async (job) => {
        browsed = await openCatalogue(address, job);
        return { name: browsed.name, address: browsed.address, mods: newestOf(browsed.mods) };
      }),
    async catalogueThumbnail(file) {
      if (!browsed?.mods.some(({ thumbnail }) => thumbnail === file))
        throw new InputError(file, 'is no thumbnail of the open catalogue');
      return fetchThumbnail(browsed, file);
    },
    findUpdates: () =>
      run('library', async (job) => {
        const installed = await listInstalled(home);
        const versions: Record<string, string> = {};
        const faults: string[] = [];
        for (const address of new Set(installed.flatMap(({ catalogue }) => catalogue ?? []))) {
          try {
            for (const newest of newestOf((await fetchCatalogue(address, job)).mods)) {
              const mod = installed.find(({ id, catalogue }) => id === newest.id && catalogue === address);
              if (mod && semver.gt(newest.version, mod.version)) versions[mod.id] = newest.version;
            }
          } catch (error) {
            if (!(error instanceof InputError) || job.signal?.aborted) throw error;
            faults.push(error.message);
          }
        }
        return { versions, faults };
      }),
  };
}
