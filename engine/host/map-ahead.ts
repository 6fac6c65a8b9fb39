import type { Content } from '../mod/content';
import type { OpenedMap } from './api';
import { isShipped } from './file-access';
import { isNativeName, readMapFile } from './map-files';
import { versionOnDisk } from './mods/versions';

type Read = Pick<OpenedMap, 'map' | 'notes' | 'savePath' | 'version'>;

/** Gives the map, unless another one is asked for, the content has changed, or it could not be read. */
export type MapAhead = (path: string, content: Content) => Promise<Read | undefined>;

export async function readToEdit(path: string, content: Content): Promise<Read> {
  const savePath = isNativeName(path) && !isShipped(path) ? path : null;
  // Taken first: a change between the two readings must count as unseen.
  const version = savePath && (await versionOnDisk(path));
  const { map, warnings: notes } = await readMapFile(path, content);
  return { map, notes, savePath, version };
}

/** Reads a map while the page that will ask for it is still loading. */
export function readAhead(path: string, mods: Promise<{ content: Content }>): MapAhead {
  const reading = mods
    .then(async ({ content }) => ({ content, read: await readToEdit(path, content) }))
    .catch(() => undefined);
  return async (asked, content) => {
    const done = await reading;
    return asked === path && done?.content === content ? done.read : undefined;
  };
}
