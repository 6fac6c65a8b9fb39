import { NONE } from '../../map/lattice';
import { type MapData, MAX_STEP } from '../../map/map-data';
import { carriesScripts } from '../carried-scripts';
import { limitSteps } from '../limit-steps';
import { addBorder } from './border';
import type { ExportNames } from './export-names';
import { type ExportWorld, originIn, type Writing } from './writing';

export interface Target {
  /** As in `origin.format`. */
  format: string;
  name: string;
  maxStarts: number;
}

/** A copy of the map with the shape, slopes and number of starts that a game with a torus for a world allows. */
export function fitMap(source: MapData, target: Target, names: ExportNames, writing: Writing): MapData {
  const { losses, world } = writing;
  const { counterparts } = names;
  const wall = counterparts.find('terrains', counterparts.table.exports.border);
  const bordered = addBorder(source, wall, world);
  const map = { ...(bordered?.map ?? source) };
  const isGoingBack = originIn(source, target.format) !== undefined;
  if (bordered) {
    const [x, y] = bordered.shift;
    losses.add(
      `${target.name} maps wrap around, and have an even width and height, so this one gets an impassable border: ` +
        `${source.width}×${source.height} becomes ${map.width}×${map.height}, and positions move by ${x}, ${y}`,
    );
    if (isGoingBack && x + y > 0 && carriesScripts(source))
      losses.add('The carried scripts still name the old positions');
  }
  // The cliffs of a map that goes back to its game are that game's own.
  if (bordered || !isGoingBack) {
    map.heights = map.heights.slice();
    losses.add(`Steps of more than ${MAX_STEP} are lowered`, 'node', limitSteps(map));
  }
  if (!isGoingBack && source.origin?.archive)
    losses.add('The scripts, pictures and other files that the map carries are left out');
  releaseAnimals(map, world);
  const extra = map.starts.length - target.maxStarts;
  losses.add(`Starts after the first ${target.maxStarts} are left out`, 'start', extra);
  map.starts = map.starts.slice(0, target.maxStarts);
  return map;
}

/** Our maps may hold an animal as a node's object, which other games refuse. */
function releaseAnimals(map: MapData, { objects }: ExportWorld): void {
  const isAnimal = objects.map(({ tags }) => tags.includes('animal'));
  map.animals = [...map.animals];
  map.objects = map.objects.map((object, node) => {
    if (object === NONE || !isAnimal[object]) return object;
    map.animals.push({ node, object });
    return NONE;
  });
}
