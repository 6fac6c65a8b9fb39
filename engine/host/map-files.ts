import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { MapSource } from '../formats/map-format';
import { NATIVE_ENDING } from '../formats/native/native-schema';
import { formatOf, MAP_FORMATS, readMap, type ReadMapResult } from '../formats/read-map';
import { prepareExport } from '../formats/write-map';
import { InputError } from '../map/input-error';
import type { MapData } from '../map/map-data';
import type { Content } from '../mod/content';
import { onFile } from './file-errors';
import { readBytes, readFolder } from './read-folder';
import { writeFileSafely } from './write-file';

export const isMapName = (path: string): boolean => formatOf(path) !== undefined;
export const isNativeName = (path: string): boolean => path.toLowerCase().endsWith(NATIVE_ENDING);

/** The file name without a map's ending. */
export function mapStem(path: string): string {
  const name = basename(path);
  const endings = MAP_FORMATS.flatMap((format) => format.endings);
  const ending = endings.find((candidate) => name.toLowerCase().endsWith(candidate)) ?? '';
  return name.slice(0, name.length - ending.length);
}

export async function readMapFile(path: string, content: Content): Promise<ReadMapResult> {
  return readMap(path, await readSource(path), content);
}

/** Leaves unread what readMap refuses by its name alone. */
async function readSource(path: string): Promise<MapSource> {
  const format = formatOf(path);
  const stats = await onFile(path, () => stat(path));
  if (stats.isDirectory() && !format)
    throw new InputError(
      path,
      'a folder is a map only if its name ends in .wmf, and a mod only if it holds a mod.json',
    );
  if (stats.isDirectory()) return format?.readFolder ? readFolder(path) : {};
  return format ? readBytes(path) : new Uint8Array();
}

/** In the format that the path's ending names. Gives what that format cannot hold. */
export async function writeMapFile(path: string, map: MapData, content: Content): Promise<string[]> {
  const { losses, encode } = prepareExport(path, map, content);
  await writeFileSafely(path, encode());
  return losses;
}
