import type { Content } from '../mod/content';
import type { OpenedMap } from './api';
import { isShipped } from './file-access';
import { isNativeName, readMapFile } from './map-files';
import { versionOnDisk } from './mods/versions';

type Read = Pick<OpenedMap, 'map' | 'notes' | 'savePath' | 'version'>;

export interface MapAhead {
  path: string;
  /** Undefined if it could not be read. */
  done: Promise<{ content: Content; read: Read } | undefined>;
}

export async function readToEdit(path: string, content: Content): Promise<Read> {
  const savePath = isNativeName(path) && !isShipped(path) ? path : null;
  // Taken first: a change between the two readings must count as unseen.
  const version = savePath && (await versionOnDisk(path));
  const { map, warnings: notes } = await readMapFile(path, content);
  return { map, notes, savePath, version };
}

/** Reads a map while the page that will ask for it is still loading. */
export function readAhead(path: string, mods: Promise<{ content: Content }>): MapAhead {
  const done = mods
    .then(async ({ content }) => ({ content, read: await readToEdit(path, content) }))
    .catch(() => undefined);
  return { path, done };
}

/** Nothing if another map is asked for, or the content has changed. */
export async function takeAhead(
  ahead: MapAhead | undefined,
  path: string,
  content: Content,
): Promise<Read | undefined> {
  const done = ahead?.path === path ? await ahead.done : undefined;
  return done?.content === content ? done.read : undefined;
}
