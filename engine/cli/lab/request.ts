import type { PoolOptions } from '../../host/lab/game-pool';
import { namedMap, usualMaps } from '../../host/lab/study-maps';
import { readMapFile } from '../../host/map-files';
import { readMods, readShippedMods } from '../../host/shipped-mods';
import type { GameRules, Shard } from '../../lab/tournament/plan';
import type { NamedMap, Request } from '../../lab/tournament/studies';
import { loadContent } from '../../mod/load-content';
import { readManifest } from '../../mod/mod-order';
import type { MapOptions } from '../open-map';
import { printable } from '../output';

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
  const mods = await readMods([...(options.mod ?? []), ...(subject === undefined ? [] : [subject])]);
  const content = loadContent(mods);
  const maps: NamedMap[] = mapFiles.length === 0 ? await usualMaps(mods[mods.length - 1], content) : [];
  for (const file of mapFiles) {
    const { map, warnings } = await readMapFile(file, content);
    for (const warning of warnings) console.error(printable(`${file}: warning: ${warning}`));
    maps.push(namedMap(file, map));
  }
  const shipped = (await readShippedMods()).map((mod) => readManifest(mod).id);
  return { ...options, mods, content, shipped, maps };
}
