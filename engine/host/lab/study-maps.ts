import { join } from 'node:path';
import { mapsIn, readModMap } from '../../lab/scenario/sources';
import { type NamedMap, startCount } from '../../lab/tournament/studies';
import type { MapData } from '../../map/map-data';
import type { Content, ModFiles } from '../../mod/content';
import { SAMPLE_MAP } from '../install-paths';
import { mapStem, readMapFile } from '../map-files';

const MOST_OWN_MAPS = 4;

export const namedMap = (file: string, map: MapData): NamedMap => ({
  file,
  name: map.info.name.trim() || mapStem(file),
  map,
});

/** The maps in a mod's `maps` folder that have a start. Pictures there are more likely previews than height maps. */
export function mapsOfMod(mod: ModFiles, content: Content): NamedMap[] {
  return mapsIn(mod)
    .filter((path) => path.startsWith('maps/') && !/\.png$/i.test(path))
    .map((path) => namedMap(join(mod.root, path), readModMap([mod], content, path)))
    .filter(({ map }) => startCount(map) > 0);
}

/** Where a mod is tried unless maps are named: on its own for two or more players, or else on the sample. */
export async function usualMaps(mod: ModFiles, content: Content): Promise<NamedMap[]> {
  const own = mapsOfMod(mod, content).filter(({ map }) => startCount(map) > 1);
  if (own.length > 0) return own.slice(0, MOST_OWN_MAPS);
  return [namedMap(SAMPLE_MAP, (await readMapFile(SAMPLE_MAP, content)).map)];
}
