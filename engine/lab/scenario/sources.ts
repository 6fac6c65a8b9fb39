import { formatOf, readMap } from '../../formats/read-map';
import { InputError } from '../../map/input-error';
import type { MapData } from '../../map/map-data';
import type { Content, ModFiles } from '../../mod/content';
import { withDependencies } from '../../mod/package/with-dependencies';
import { modOfFile, type Scenario, scenarioOf } from '../../mod/scenario/find';
import { mapSourceIn } from '../../mod/scenario/map-source';
import type { MatchSetup } from '../match-types';
import { type ScenarioOptions, scenarioSetup } from './setup';

/** The paths of a mod's maps. A `.wmf` folder is one map, and a picture is one only in `maps/`. */
export function mapsIn({ files }: ModFiles): string[] {
  const paths = Object.keys(files).map((path) => /^.*?\.wmf(?=\/)/i.exec(path)?.[0] ?? path);
  return [...new Set(paths)].filter(
    (path) => formatOf(path) && (!/\.png$/i.test(path) || path.startsWith('maps/')),
  );
}

/** From the last of the mods that has it. */
export function readModMap(mods: ModFiles[], content: Content, path: string): MapData {
  const found = mapSourceIn(mods, path);
  if (!found) throw new InputError(path, 'no loaded mod has this map');
  return readMap(found.file, found.source, content).map;
}

/** The scenario's mod, last, and its dependencies. */
export function modsSeenBy(mods: ModFiles[], { place, lastOverride = place }: Scenario): ModFiles[] {
  const owner = modOfFile(mods, lastOverride.file);
  return owner ? withDependencies(owner, mods) : mods;
}

/** A scenario's game, on the map that its mod or one of that mod's dependencies holds. */
export function setUpScenario(
  mods: ModFiles[],
  content: Content,
  id: string,
  options?: ScenarioOptions,
): MatchSetup {
  const scenario = scenarioOf(content, id);
  const { map, place, lastOverride } = scenario;
  const { file, line } = lastOverride ?? place;
  const visible = modsSeenBy(mods, scenario);
  if (!mapSourceIn(visible, map))
    throw new InputError(file, `${id}: there is no map "${map}" in this mod or its dependencies`, line);
  return scenarioSetup(content, id, readModMap(visible, content, map), options);
}
