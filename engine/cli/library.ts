import { existsSync } from 'node:fs';
import semver from 'semver';
import { homeFolder } from '../host/install-paths';
import { fetchCatalogue } from '../host/packages/catalogue';
import { removeMod } from '../host/packages/change-library';
import { download, isAddress } from '../host/packages/download';
import { install } from '../host/packages/install';
import { type Installed, listInstalled } from '../host/packages/installed';
import { writeCatalogue } from '../host/packages/write-catalogue';
import { openPackage, type Package, readPackage } from '../host/packages/wsmod';
import { isModFolder } from '../host/shipped-mods';
import { InputError } from '../map/input-error';
import { MAX_BYTES } from '../mod/package/limits';
import type { Wish } from '../mod/package/resolve';
import { id as idSchema } from '../mod/schema/fields';
import { type OutputOptions, printAside, printResult, table, withProgress } from './output';

function warn(warnings: string[]): void {
  for (const warning of warnings) printAside(`warning: ${warning}`);
}

/** `ID` or `ID@RANGE`, unless a file has that name. */
function wishOf(source: string): Wish | undefined {
  const [id, range] = source.split('@') as [string, string?];
  if (!idSchema.safeParse(id).success || (existsSync(source) && !isModFolder(source))) return undefined;
  if (range !== undefined && semver.validRange(range) === null)
    throw new InputError(source, 'a range is written like "^1.0.0"');
  return { id, range };
}

export async function installMods(
  sources: string[],
  options: OutputOptions & { index?: string },
): Promise<void> {
  const home = homeFolder();
  const result = await withProgress(async (progress) => {
    const job = { progress };
    const packages: Package[] = [];
    const wishes: Wish[] = [];
    for (const source of sources) {
      const wish = wishOf(source);
      if (wish && (options.index !== undefined || !isModFolder(source))) wishes.push(wish);
      else if (isAddress(source)) packages.push(openPackage(source, await download(source, MAX_BYTES, job)));
      else if (isModFolder(source))
        throw new InputError(source, 'is a folder; make a package of it with "waystead pack"');
      else packages.push(await readPackage(source));
    }
    const [wish] = wishes;
    const index = options.index ?? (await listInstalled(home)).find(({ id }) => id === wish?.id)?.catalogue;
    if (wish && index === undefined)
      throw new InputError(
        wish.id,
        'there is no such file; to install a mod by its id, name a catalogue with --index',
      );
    const catalogue = index === undefined ? undefined : await fetchCatalogue(index, job);
    return install(home, { packages, wishes, catalogue }, job);
  });
  warn(result.warnings);
  const lines = result.added.map(
    ({ id, version, replaces }) => `Installed ${id} ${version}${replaces ? ` in place of ${replaces}` : ''}.`,
  );
  printResult(options, result, () => (lines.length > 0 ? lines : ['Already installed.']));
}

const rowOf = ({ id, version, name, enabled, dependencies }: Installed): string[] => [
  id,
  version,
  name,
  enabled ? 'yes' : 'no',
  Object.entries(dependencies)
    .map((need) => need.join(' '))
    .join(', '),
];

export async function listMods(options: OutputOptions): Promise<void> {
  const mods = await listInstalled(homeFolder());
  printResult(options, { mods }, () =>
    mods.length > 0
      ? table([['Id', 'Version', 'Name', 'Enabled', 'Needs'], ...mods.map(rowOf)])
      : ['No mods are installed.'],
  );
}

export async function remove(
  id: string,
  options: OutputOptions & { withDependents?: boolean },
): Promise<void> {
  const { mods, removed } = await removeMod(homeFolder(), id, options.withDependents ?? false);
  printResult(options, { mods, removed }, () => removed.map((mod) => `Removed ${mod.id} ${mod.version}.`));
}

export async function index(folder: string, options: OutputOptions & { name?: string }): Promise<void> {
  const catalogue = await withProgress((progress) => writeCatalogue(folder, options.name, { progress }));
  warn(catalogue.warnings);
  printResult(options, catalogue, () => [
    ...table([
      ['Id', 'Version', 'File'],
      ...catalogue.mods.map(({ id, version, file }) => [id, version, file]),
    ]),
    `Wrote index.json and index.html. Put all of ${folder} on any web host.`,
  ]);
}
