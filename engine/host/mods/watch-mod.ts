import { existsSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { type FSWatcher, watch } from 'chokidar';
import { isIgnored } from '../read-folder';
import type { EditedMod } from './edited-mod';

/** An editor's save, or a checkout, is many events. */
const QUIET_MILLISECONDS = 60;

/** Makes the open mod announce what other programs change in it. Returns the way to stop. */
export function watchMod(mod: EditedMod): () => void {
  let watched: { root: string; watcher: FSWatcher } | undefined;
  let timer: NodeJS.Timeout | undefined;
  const announceSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => mod.announce(), QUIET_MILLISECONDS);
  };
  const follow = (): void => {
    // "My changes" is made by its first save.
    const root = existsSync(mod.root) ? mod.root : undefined;
    if (root === watched?.root) return;
    void watched?.watcher.close();
    watched = undefined;
    if (root === undefined) return;
    const watcher = watch(root, {
      ignoreInitial: true,
      followSymlinks: false,
      ignored: (path) => relative(root, path).split(sep).some(isIgnored),
    });
    // `ready` covers what changed while the watch was being set up, and `raw` a second write that comes so
    // soon after the first that chokidar drops it.
    watcher
      .on('ready', announceSoon)
      .on('all', announceSoon)
      .on('raw', announceSoon)
      .on('error', console.error);
    watched = { root, watcher };
  };
  follow();
  const stopFollowing = mod.onChange(follow);
  return () => {
    stopFollowing();
    clearTimeout(timer);
    void watched?.watcher.close();
  };
}
