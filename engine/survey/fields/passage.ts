import { Footing, type Ground, Occupant } from '../../map/build-space';
import { NONE } from '../../map/lattice';
import type { MapData } from '../../map/map-data';
import type { SurveyContent } from '../content';

/** Whether workers can take it away, as they do trees and rocks. */
export const isClearable = ({ on }: SurveyContent['objects'][number]): boolean => Object.keys(on).length > 0;

/** Whether a road can ever lead over a node. Rocks count as open, since they can be quarried. */
export function isPassable(map: MapData, ground: Ground, content: SurveyContent, node: number): boolean {
  if (ground.footings[node] === Footing.blocked) return false;
  const object = map.objects[node];
  return object === NONE || ground.occupants[node] < Occupant.rock || isClearable(content.objects[object]);
}
