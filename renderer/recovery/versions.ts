import type { EarlierVersion } from '../../engine/host/recovery/api';
import type { MapData } from '../../engine/map/map-data';
import type { Work } from '../../engine/map/work';
import { openMap } from '../map/open-map.svelte';
import { kindOf } from '../mod/mod-file.svelte';
import { mod } from '../mod/open-mod.svelte';
import { scripts } from '../scripts/scripts.svelte';
import { app } from '../shell/app.svelte';
import { splitPath } from '../shell/pick-file.svelte';

export interface FileHistory {
  file: string;
  label: string;
  versions: EarlierVersion[];
}

/** Of the open map and the open mod's files, those that have any: the one in front first, then the last saved. */
export async function listHistories(): Promise<FileHistory[]> {
  const map = openMap.document?.file;
  const files = [
    ...(map ? [{ file: map, label: splitPath(map).file }] : []),
    ...mod.ownFiles
      .filter(({ file }) => !openMap.isFile(file))
      .map(({ file, path }) => ({ file, label: path })),
  ];
  const lists = await app.host.listVersions(files.map(({ file }) => file));
  const inFront = scripts.shown ? scripts.current?.file : app.workspace === 'map' && map;
  const rankOf = ({ file, versions }: FileHistory): number =>
    file === inFront ? Infinity : parseInt(versions[0].id);
  return files
    .map((file, at) => ({ ...file, versions: lists[at] }))
    .filter(({ versions }) => versions.length > 0)
    .sort((one, other) => rankOf(other) - rankOf(one));
}

export const isMapFile = (file: string): boolean => kindOf(file) === 'map';

export const mapIn = async (file: string, bytes: Uint8Array): Promise<MapData> =>
  (await app.host.openUploadedMap(file, bytes)).map;

/** A map or a text comes back as an unsaved edit. Any other file is replaced at once, and kept as a version. */
export async function restore(file: string, bytes: Uint8Array): Promise<void> {
  if (isMapFile(file)) return restoreMap(file, bytes);
  const own = mod.fileAt(file)!;
  if (own.isText) {
    if (own.dirty) await app.host.keepInTrash(own.path, own.bytes);
    mod.edit(own.path, new TextDecoder().decode(bytes));
  } else await mod.writeBytes(own.path, bytes);
  if (scripts.shown || ['map', 'welcome'].includes(app.workspace)) await mod.reveal({ file });
}

function* ready(map: MapData): Work<MapData> {
  yield 0;
  return map;
}

async function restoreMap(file: string, bytes: Uint8Array): Promise<void> {
  if (openMap.isFile(file)) {
    const map = await mapIn(file, bytes);
    openMap.document?.replace('restore an earlier version', ready(map));
    app.workspace = 'map';
    return;
  }
  // The file itself is not opened, since it may be broken. Saving over it is asked for, and keeps it as a version.
  const read = async (): ReturnType<typeof app.host.openUploadedMap> => ({
    ...(await app.host.openUploadedMap(file, bytes)),
    suggestedPath: file,
  });
  if (await openMap.load(read)) openMap.document?.markUnsaved();
}
