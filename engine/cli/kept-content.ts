import { existsSync } from 'node:fs';
import { CacheFile } from '../host/cache-file';
import { homeFolder, IS_BUILD } from '../host/install-paths';
import { loadThroughCache, stampOf } from '../host/mods/content-cache';
import type { Content, ModFiles } from '../mod/content';
import { loadContent } from '../mod/load-content';

/** Loading is most of a short command. No Waystead folder is made for the sake of the cache. */
export function keptContent(mods: ModFiles[]): Content {
  const home = homeFolder();
  if (!IS_BUILD || !existsSync(home)) return loadContent(mods);
  return loadThroughCache(CacheFile.of(home, 'command-content.bin'), mods, stampOf(mods));
}
