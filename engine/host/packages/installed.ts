import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../map/input-error';
import type { ModFiles } from '../../mod/content';
import { JsonFile } from '../../mod/json-file';
import { readManifest } from '../../mod/mod-order';
import { MAX_MODS } from '../../mod/package/limits';
import { PACKAGE_ENDING } from '../../mod/package/paths';
import { id, name } from '../../mod/schema/fields';
import { dependencies, version } from '../../mod/schema/manifest';
import { reach } from '../../util/collections';
import { ignoreBadInput } from '../file-errors';
import { readBytes } from '../read-folder';
import { openPackage, type Package, sha256Of } from './wsmod';

export const LIBRARY_FORMAT = 1;

export const sha256 = z.string().regex(/^[0-9a-f]{64}$/, 'a SHA-256 is 64 hexadecimal digits');

const recordSchema = z.object({
  id,
  name,
  version,
  dependencies,
  sha256,
  enabled: z.boolean(),
  /** The address of the catalogue that it came from, where updates are looked for. */
  catalogue: z.string().optional(),
});

const librarySchema = z.object({
  format: z.literal(LIBRARY_FORMAT),
  mods: z.array(recordSchema).max(MAX_MODS),
});

export type Installed = z.output<typeof recordSchema>;

export const installedFolder = (home: string): string => join(home, 'installed');
export const libraryFile = (home: string): string => join(installedFolder(home), 'library.json');

/** Named by its content, so that an update never writes over a file that the list still names. */
export const installedFile = (home: string, mod: Pick<Installed, 'id' | 'version' | 'sha256'>): string =>
  join(installedFolder(home), `${mod.id}-${mod.version}-${mod.sha256.slice(0, 8)}${PACKAGE_ENDING}`);

/** What is installed is what `library.json` lists, whatever else lies beside it. */
export async function listInstalled(home: string): Promise<Installed[]> {
  const file = libraryFile(home);
  if (!existsSync(file)) return [];
  const json = new JsonFile(file, await readBytes(file));
  json.refuseNewerFormat('library', LIBRARY_FORMAT);
  return json.check(librarySchema).mods;
}

// The app asks at every save of the open mod. Only the last version of each mod is kept.
const opened = new Map<string, Package>();

export async function readInstalled(home: string, record: Installed): Promise<Package> {
  const file = installedFile(home, record);
  const known = opened.get(record.id);
  if (known?.mod.root === file) return known;
  const bytes = await readBytes(file);
  if (sha256Of(bytes) !== record.sha256)
    throw new InputError(file, `was changed or damaged; install "${record.id}" again`);
  const read = openPackage(file, bytes);
  opened.set(record.id, read);
  return read;
}

/** The installed mods, enabled or not, that these mods need and do not have among themselves. By id. */
export async function installedDependencies(home: string, mods: ModFiles[]): Promise<ModFiles[]> {
  const manifests = mods.map((each) => readManifest(each));
  const direct = manifests.flatMap((manifest) => Object.keys(manifest.dependencies));
  const isAtHand = (id: string): boolean => manifests.some((manifest) => manifest.id === id);
  if (direct.every(isAtHand)) return [];
  const records = (await listInstalled(home)).filter((record) => !isAtHand(record.id));
  const wanted = reach(direct, (id) =>
    Object.keys(records.find((record) => record.id === id)?.dependencies ?? {}),
  );
  const needed = records.filter((record) => wanted.has(record.id));
  return Promise.all(needed.map(async (record) => (await readInstalled(home, record)).mod));
}

/** All that can be read, the enabled ones first. The library tells of the others. */
export async function readableInstalled(home: string): Promise<ModFiles[]> {
  const records = await listInstalled(home).catch(ignoreBadInput);
  records?.sort((a, b) => Number(b.enabled) - Number(a.enabled));
  const packages = await Promise.all(
    (records ?? []).map((record) => readInstalled(home, record).catch(ignoreBadInput)),
  );
  return packages.flatMap((found) => found?.mod ?? []);
}
