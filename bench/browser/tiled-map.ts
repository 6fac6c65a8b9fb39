import { createMap, type MapData } from '../../engine/map/map-data';
import { seededRandom } from '../../engine/map/testing/test-maps';
import { finish } from '../../engine/map/work';
import type { Content } from '../../engine/mod/content';
import { makingStarterMap } from '../../renderer/map/new-map/starter-map';

export const TILE = 64;

/** Repeats one wrapped tile, so that the view shows the same at every size. */
export function tiledMap(side: number, content: Content): MapData {
  const shape = { width: TILE, height: TILE, wrapX: true, wrapY: true };
  const plan = { ...shape, name: '', terrain: 1, players: 4, supplied: true };
  const tile = finish(makingStarterMap(plan, content, seededRandom(1)));
  const map = createMap({ ...shape, width: side, height: side }, plan.terrain);
  const inTile = (node: number): number => (Math.floor(node / side) % TILE) * TILE + (node % TILE);
  map.objects = map.objects.map((_, node) => tile.objects[inTile(node)]);
  map.starts = tile.starts.map((start) => Math.floor(start / TILE) * side + (start % TILE));
  const deer = content.objects.findIndex(({ tags }) => tags.includes('animal'));
  map.animals = [...map.objects.keys()]
    .filter((node) => inTile(node) % 200 === 0)
    .map((node) => ({ node, object: deer }));
  return map;
}
