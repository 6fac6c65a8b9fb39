import semver from 'semver';
import { InputError } from '../map/input-error';
import type { ModFiles } from './content';
import { ANY_ID, ModFault, type Report, throwFault } from './faults';
import { JsonFile } from './json-file';
import { type Manifest, manifestSchema, MOD_FORMAT } from './schema/manifest';
import { nearest, suggestName } from './suggest';

export interface Mod extends ModFiles {
  manifest: Manifest;
  /** Ids of the mods that it depends on, directly or not. Only their entries may be overridden. */
  ancestors: Set<string>;
}

export function readManifest({ root, files }: ModFiles, report: Report = throwFault): Manifest {
  if (!('mod.json' in files)) throw new InputError(root, 'not a mod: it has no mod.json');
  const file = new JsonFile(`${root}/mod.json`, files['mod.json']);
  file.refuseNewerFormat('mod', MOD_FORMAT);
  return file.check(manifestSchema, report);
}

/** Dependencies first, otherwise as given. Throws if a manifest cannot be read, since nothing else can be judged then. */
export function orderMods(sources: ModFiles[], report: Report = throwFault): Mod[] {
  const byId = new Map<string, Mod>();
  for (const source of sources) {
    const manifest = readManifest(source, report);
    const twin = byId.get(manifest.id);
    if (twin)
      throw new ModFault(
        { file: `${source.root}/mod.json` },
        `the id "${manifest.id}" is taken by ${twin.root}`,
        { word: 'id', suggestion: 'Give this mod an id of its own.' },
      );
    byId.set(manifest.id, { ...source, manifest, ancestors: new Set() });
  }

  const ordered = new Set<Mod>();
  const visit = (mod: Mod, chain: string[]): void => {
    if (ordered.has(mod)) return;
    const fail = (reason: string, word: string, suggestion: string): InputError =>
      new ModFault({ file: `${mod.root}/mod.json` }, reason, { word, suggestion });
    const path = [...chain, mod.manifest.id];
    if (chain.includes(mod.manifest.id))
      throw fail(`circular dependency: ${path.join(' → ')}`, 'dependencies', 'Remove one of these links.');
    for (const [id, range] of Object.entries(mod.manifest.dependencies)) {
      const dependency = byId.get(id);
      if (!dependency) {
        const suggestion = nearest(id, byId.keys()) ? suggestName(id, byId.keys()) : 'Install it first.';
        report(fail(`needs the mod "${id}" (${range}), which is not loaded`, id, suggestion), [ANY_ID]);
        continue;
      }
      const { version } = dependency.manifest;
      if (!semver.satisfies(version, range)) {
        const suggestion = `Install a version that fits, or ask for "^${version}".`;
        report(fail(`needs "${id}" ${range}, but ${version} is loaded`, id, suggestion));
      }
      visit(dependency, path);
      for (const ancestor of [id, ...dependency.ancestors]) mod.ancestors.add(ancestor);
    }
    ordered.add(mod);
  };
  for (const mod of byId.values()) visit(mod, []);
  return [...ordered];
}

/** Two mods that know nothing of each other must not define the same thing. */
export function clashBetween(owner: Mod, mod: Mod, what: string): string | undefined {
  if (mod.ancestors.has(owner.manifest.id)) return undefined;
  if (owner === mod) return `${what} is defined twice in this mod`;
  return `${what} is defined by both "${owner.manifest.id}" and "${mod.manifest.id}"; rename one, or make one mod depend on the other`;
}
