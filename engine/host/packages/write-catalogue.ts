import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../map/input-error';
import { readManifest } from '../../mod/mod-order';
import { holdingsOf } from '../../mod/package/holdings';
import { checkPaths, isPackageName } from '../../mod/package/paths';
import { byPreference, labelOf, resolve } from '../../mod/package/resolve';
import { isInside } from '../file-access';
import { onFile } from '../file-errors';
import { readBytes } from '../read-folder';
import { readShippedMods } from '../shipped-mods';
import { writeFilesSafely } from '../write-file';
import {
  CATALOGUE_FILE,
  CATALOGUE_FORMAT,
  type CatalogueFile,
  type Listing,
  listingSchema,
  newestOf,
  parseCatalogue,
} from './catalogue';
import { frontPage, GENERATOR_MARK, modPage, pageName } from './catalogue-pages';
import type { Job } from './job';
import { readPackage } from './wsmod';

const FRONT_PAGE = 'index.html';
const DEFAULT_NAME = 'Waystead mods';

const thumbnailName = (sha256: string): string => `thumbnails/${sha256.slice(0, 16)}.png`;

function fileIn(folder: string, name: string): string {
  const file = join(folder, name);
  if (!isInside(folder, file))
    throw new InputError(file, 'is reached by a link that leads out of the catalogue’s folder');
  return file;
}

/** The catalogue that is there. Files of the same names that are not ours are never replaced. */
async function earlierCatalogue(folder: string): Promise<CatalogueFile | undefined> {
  const [index, page] = [fileIn(folder, CATALOGUE_FILE), fileIn(folder, FRONT_PAGE)];
  if (existsSync(page) && !new TextDecoder().decode(await readBytes(page)).includes(GENERATOR_MARK))
    throw new InputError(page, 'was not written by Waystead; give the catalogue a folder of its own');
  return existsSync(index) ? parseCatalogue(index, await readBytes(index)) : undefined;
}

/** Lists a folder's packages in `index.json`, and writes pages that show them. The same packages give the same files. */
export async function writeCatalogue(
  folder: string,
  title?: string,
  { progress, signal }: Job = {},
): Promise<CatalogueFile & { warnings: string[] }> {
  const names = (await onFile(folder, () => readdir(folder))).filter(
    (name) => isPackageName(name) && !name.startsWith('.'),
  );
  checkPaths(folder, names);
  const earlier = await earlierCatalogue(folder);
  const mods: Listing[] = [];
  const readmes = new Map<Listing, string>();
  const files = new Map<string, string | Uint8Array>();
  for (const [at, file] of names.sort().entries()) {
    signal?.throwIfAborted();
    progress?.(`Reading ${file}`, at / names.length);
    const { mod, manifest, bytes, sha256, readme, thumbnail } = await readPackage(fileIn(folder, file));
    const twin = mods.find(({ id, version }) => id === manifest.id && version === manifest.version);
    if (twin?.sha256 === sha256) continue;
    if (twin)
      throw new InputError(
        mod.root,
        `it is ${labelOf(twin)}, as is ${twin.file}, but they differ; raise the version`,
      );
    if (thumbnail) files.set(thumbnailName(sha256), thumbnail);
    const facts = { holds: holdingsOf(mod), file, size: bytes.length, sha256 };
    const listing = listingSchema.parse({
      ...manifest,
      ...facts,
      thumbnail: thumbnail ? thumbnailName(sha256) : undefined,
    });
    mods.push(listing);
    readmes.set(listing, readme);
  }
  mods.sort((a, b) => (a.id === b.id ? byPreference(a, b) : a.id < b.id ? -1 : 1));

  const catalogue: CatalogueFile = {
    format: CATALOGUE_FORMAT,
    name: title ?? earlier?.name ?? DEFAULT_NAME,
    mods,
  };
  const json = `${JSON.stringify(catalogue, null, 2)}\n`;
  parseCatalogue(join(folder, CATALOGUE_FILE), new TextEncoder().encode(json));
  const newest = newestOf(mods);
  for (const listing of newest)
    files.set(pageName(listing.id), modPage(catalogue, listing, readmes.get(listing)!));
  files.set(FRONT_PAGE, frontPage(catalogue.name, newest)).set(CATALOGUE_FILE, json);
  await writeFilesSafely([...files].map(([name, data]) => [fileIn(folder, name), data]));
  for (const listing of earlier?.mods ?? []) {
    for (const name of [pageName(listing.id), thumbnailName(listing.sha256)])
      if (!files.has(name)) await onFile(name, () => rm(fileIn(folder, name), { force: true }));
  }

  const shipped = (await readShippedMods()).map((each) => readManifest(each));
  const warnings = newest.flatMap(({ id, version, file }) => {
    try {
      resolve(file, [{ id, range: version }], { shipped, installed: [], given: [], offered: mods });
      return [];
    } catch (error) {
      if (error instanceof InputError) return error.message;
      throw error;
    }
  });
  return { ...catalogue, warnings };
}
