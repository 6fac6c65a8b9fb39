import { dirname, join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { InputError } from '../../map/input-error';
import { JsonFile } from '../../mod/json-file';
import { MAX_BYTES, MAX_PATH_LENGTH, MAX_THUMBNAIL_BYTES } from '../../mod/package/limits';
import { checkPaths } from '../../mod/package/paths';
import { checkThumbnail } from '../../mod/package/presentation';
import { byPreference, labelOf } from '../../mod/package/resolve';
import { name } from '../../mod/schema/fields';
import { manifestSchema } from '../../mod/schema/manifest';
import { readBytes } from '../read-folder';
import { download, isAddress, webAddress } from './download';
import type { Job } from './job';
import { sha256 } from './installed';
import { openPackage, type Package, sha256Of } from './wsmod';

export const CATALOGUE_FORMAT = 1;
export const CATALOGUE_FILE = 'index.json';
const MAX_CATALOGUE_BYTES = 8 * 2 ** 20;
const MAX_LISTINGS = 10_000;

/** Inside the catalogue's folder, so that a catalogue cannot send the app anywhere else. */
const path = z.string().max(MAX_PATH_LENGTH);

export const listingSchema = z.object({
  ...manifestSchema.omit({ $schema: true, format: true, readme: true, thumbnail: true }).shape,
  holds: z.array(z.string().max(40)).max(20).default([]),
  file: path,
  size: z.int().min(1).max(MAX_BYTES),
  sha256,
  thumbnail: path.optional(),
});

const catalogueSchema = z.object({
  format: z.literal(CATALOGUE_FORMAT),
  name,
  mods: z.array(listingSchema).max(MAX_LISTINGS),
});

/** One version of a mod, as a catalogue lists it. */
export type Listing = z.output<typeof listingSchema>;
export type CatalogueFile = z.output<typeof catalogueSchema>;

export interface Catalogue extends CatalogueFile {
  /** The address or path of its `index.json`. */
  address: string;
}

/** Takes the address of a catalogue's folder, of its page or of its `index.json`. */
function indexAddress(given: string): string {
  if (!isAddress(given)) return /\.json$/i.test(given) ? resolve(given) : resolve(given, CATALOGUE_FILE);
  const url = webAddress(given);
  url.hash = '';
  if (!/\.json$/i.test(url.pathname))
    url.pathname = `${url.pathname.replace(/\/([^/]*\.html)?$/i, '')}/${CATALOGUE_FILE}`;
  return url.href;
}

function addressOf({ address }: Catalogue, file: string): string {
  if (!isAddress(address)) return join(dirname(address), file);
  return new URL(file.split('/').map(encodeURIComponent).join('/'), address).href;
}

const fetchBytes = (address: string, maxBytes: number, job?: Job): Promise<Uint8Array> =>
  isAddress(address) ? download(address, maxBytes, job) : readBytes(address);

/** The preferred version of each mod, in the order of their names. */
export function newestOf(listings: Listing[]): Listing[] {
  const byId = new Map(
    listings
      .toSorted(byPreference)
      .reverse()
      .map((listing) => [listing.id, listing]),
  );
  return [...byId.values()].sort((a, b) => a.name.localeCompare(b.name, 'en') || (a.id < b.id ? -1 : 1));
}

export function parseCatalogue(address: string, bytes: Uint8Array): Catalogue {
  const json = new JsonFile(address, bytes);
  json.refuseNewerFormat('catalogue', CATALOGUE_FORMAT);
  const catalogue = json.check(catalogueSchema);
  for (const { file, thumbnail } of catalogue.mods)
    checkPaths(address, thumbnail === undefined ? [file] : [file, thumbnail]);
  return { ...catalogue, address };
}

export async function fetchCatalogue(given: string, job?: Job): Promise<Catalogue> {
  const address = indexAddress(given);
  return parseCatalogue(address, await fetchBytes(address, MAX_CATALOGUE_BYTES, job));
}

export async function fetchListed(catalogue: Catalogue, listing: Listing, job?: Job): Promise<Package> {
  const address = addressOf(catalogue, listing.file);
  const bytes = await fetchBytes(address, MAX_BYTES, job);
  if (sha256Of(bytes) !== listing.sha256)
    throw new InputError(
      address,
      'it does not match the catalogue’s checksum, so it was damaged or replaced',
    );
  const found = openPackage(address, bytes);
  const { id, version, dependencies } = found.manifest;
  if (!isDeepStrictEqual([id, version, dependencies], [listing.id, listing.version, listing.dependencies]))
    throw new InputError(
      address,
      `its mod.json is not that of ${labelOf(listing)}, as the catalogue lists it`,
    );
  return found;
}

export async function fetchThumbnail(catalogue: Catalogue, file: string): Promise<Uint8Array> {
  const address = addressOf(catalogue, file);
  const bytes = await fetchBytes(address, MAX_THUMBNAIL_BYTES);
  checkThumbnail(address, bytes);
  return bytes;
}
