import { InputError } from '../../map/input-error';
import { readManifest } from '../../mod/mod-order';
import { dependentsOf, type Release, resolve, type Wish } from '../../mod/package/resolve';
import { withDependencies } from '../../mod/package/with-dependencies';
import { readShippedMods } from '../shipped-mods';
import type { InstallReport } from './api';
import { type Catalogue, fetchListed, type Listing } from './catalogue';
import { changeLibrary } from './change-library';
import type { Job } from './job';
import { checkLoads, modsBeside } from './enabled-mods';
import { type Installed, readInstalled } from './installed';
import type { Package } from './wsmod';

export interface InstallRequest {
  packages?: Package[];
  /** To take from the catalogue, which also supplies missing dependencies. */
  wishes?: Wish[];
  catalogue?: Catalogue;
}

export interface InstallResult extends InstallReport {
  /** All that is installed now. */
  mods: Installed[];
}

/** Installs all that was asked for, with its dependencies, or nothing. */
export async function install(home: string, request: InstallRequest, job: Job = {}): Promise<InstallResult> {
  const { packages: given = [], catalogue } = request;
  const wishes = [...given.map(({ manifest: { id } }) => ({ id })), ...(request.wishes ?? [])];
  const subjects = [...given.map(({ mod }) => mod.root), ...(request.wishes ?? []).map(({ id }) => id)];
  const shippedMods = await readShippedMods();
  const shipped = shippedMods.map((each) => readManifest(each));
  wishes.forEach(({ id }, at) => {
    if (shipped.some((mod) => mod.id === id))
      throw new InputError(
        subjects[at],
        `"${id}" is part of Waystead; an installed mod needs an id of its own`,
      );
    if (wishes.findIndex((wish) => wish.id === id) !== at)
      throw new InputError(subjects[at], `"${id}" is named twice, and only one version can be installed`);
  });

  const { mods, added, heldBack } = await changeLibrary(home, async (installed) => {
    const { offers, heldBack } = resolve<Release>(subjects.join(', '), wishes, {
      shipped,
      installed,
      given: given.map(({ manifest }) => manifest),
      offered: catalogue?.mods,
    });
    const packages: Package[] = [];
    for (const offer of offers)
      packages.push(
        given.find(({ manifest }) => manifest === offer) ??
          (await fetchListed(catalogue!, offer as Listing, job)),
      );

    const old = (id: string): Installed | undefined => installed.find((mod) => mod.id === id);
    const records = packages.map((found): Installed => {
      const { id, name, version, dependencies } = found.manifest;
      const source = given.includes(found) ? old(id)?.catalogue : catalogue?.address;
      return {
        id,
        name,
        version,
        dependencies,
        sha256: found.sha256,
        enabled: old(id)?.enabled ?? true,
        catalogue: source,
      };
    });
    const mods = [...installed.filter(({ id }) => !records.some((record) => record.id === id)), ...records];

    // Each new mod, and each that builds on one, must load beside the shipped mods and its own dependencies.
    const changed = new Set(records.flatMap(({ id }) => [id, ...dependentsOf(id, mods)]));
    const isNeeded = ({ id }: Installed): boolean =>
      changed.has(id) || dependentsOf(id, mods).some((other) => changed.has(other));
    const kept = mods.filter((mod) => !records.includes(mod) && isNeeded(mod));
    const atHand = [...packages, ...(await Promise.all(kept.map((mod) => readInstalled(home, mod))))];
    for (const { mod, manifest } of atHand.filter(({ manifest }) => changed.has(manifest.id))) {
      job.progress?.(`Checking ${manifest.name}`);
      const own = withDependencies(
        mod,
        atHand.map((other) => other.mod),
      );
      checkLoads([...shippedMods, ...own]);
    }
    job.signal?.throwIfAborted();
    const added = records
      .filter(({ id, sha256 }) => old(id)?.sha256 !== sha256)
      .map(({ id, name, version }) => ({ id, name, version, replaces: old(id)?.version }));
    return { mods, packages, added, heldBack };
  });

  const { leftOut } = await modsBeside(home, shippedMods);
  const warnings = [
    ...(heldBack ? [`A newer version was held back: ${heldBack}`] : []),
    ...leftOut.map(({ id, message }) => `"${id}" is not loaded with the other enabled mods: ${message}`),
  ];
  return { mods, wished: wishes.map(({ id }) => id), added, warnings };
}
