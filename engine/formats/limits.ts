import { InputError } from '../map/input-error';

export const MEGABYTE = 1024 * 1024;

/** For a map file, a map folder, and a zip once unpacked. */
export const MAX_MAP_BYTES = 128 * MEGABYTE;

/** For the files that an import keeps. Low enough that the saved map stays under MAX_MAP_BYTES. */
export const MAX_CARRIED_BYTES = 48 * MEGABYTE;

/** For a Freeciv file once unpacked. */
export const MAX_SCENARIO_BYTES = 32 * MEGABYTE;

/** In pixels, of a height map. */
export const MAX_PICTURE_SIDE = 8193;

/** For one of a map's text files. */
export const MAX_TEXT_BYTES = MEGABYTE;

/** Files in a map's zip or folder. */
const MAX_MAP_ENTRIES = 10_000;

/** Different terrain, object or resource names in one imported map. */
export const MAX_NAMES = 4096;

/** Animals, and also harbour sites, in an imported map. */
export const MAX_LISTED = 100_000;

/** Commas and line ends in a native file, since parsing takes memory for each. */
export const MAX_SEPARATORS = 2_000_000;

export const totalBytes = (files: Uint8Array[]): number => files.reduce((sum, file) => sum + file.length, 0);

export function checkBytes(file: string, what: string, bytes: number, limit: number): void {
  if (bytes <= limit) return;
  throw new InputError(
    file,
    `${what} ${Math.ceil(bytes / MEGABYTE)} MB; the limit is ${limit / MEGABYTE} MB`,
  );
}

export function checkEntryCount(file: string, count: number): void {
  if (count > MAX_MAP_ENTRIES)
    throw new InputError(file, `holds ${count} files; the limit is ${MAX_MAP_ENTRIES}`);
}
