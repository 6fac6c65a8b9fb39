import type { PoolOptions } from '../../host/lab/game-pool';
import { namedMap, usualMaps } from '../../host/lab/study-maps';
import { readMapFile } from '../../host/map-files';
import { readMods, readShippedMods } from '../../host/shipped-mods';
import type { GameRules, Shard } from '../../lab/tournament/plan';
import type { NamedMap, Request } from '../../lab/tournament/studies';
import type { ModFiles } from '../../mod/content';
import { readManifest } from '../../mod/mod-order';
import { keptContent } from '../kept-content';
import type { MapOptions } from '../open-map';
import { printWarnings } from '../output';

export interface GameOptions extends MapOptions, GameRules, PoolOptions {
  games: number;
}

export interface StudyOptions extends GameOptions {
  shard?: Shard;
  out?: string;
}

/** Without maps, those of the last mod, which is `subject` if there is one. */
export async function requestOf(
  mapFiles: string[] = [],
  options: GameOptions,
  subject?: string,
): Promise<Request> {
  const named = await readMods([...(options.mod ?? []), ...(subject === undefined ? [] : [subject])]);
  const idOf = (mod: ModFiles): string => readManifest(mod).id;
  const last = named[named.length - 1];
  // A working copy of a shipped mod takes its place.
  const mods =
    subject === undefined ? named : [...named.slice(0, -1).filter((mod) => idOf(mod) !== idOf(last)), last];
  const content = keptContent(mods);
  const maps: NamedMap[] = mapFiles.length === 0 ? await usualMaps(last, content) : [];
  for (const file of mapFiles) {
    const { map, warnings } = await readMapFile(file, content);
    printWarnings(file, warnings);
    maps.push(namedMap(file, map));
  }
  const shipped = (await readShippedMods()).map(idOf);
  return { ...options, mods, content, shipped, maps };
}
