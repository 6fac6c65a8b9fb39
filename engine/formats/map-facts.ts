import { NONE } from '../map/lattice';
import type { MapData } from '../map/map-data';
import type { Palette } from '../map/palette';
import { countCells } from './named-layer';
import { type Position, positionOf } from './positions';

export interface MapFacts {
  name: string;
  author: string;
  width: number;
  height: number;
  players: number;
  /** Null where a start is not placed. */
  starts: (Position | null)[];
  heightMin: number;
  heightMax: number;
  heightSum: number;
  /** Triangles whose terrain has the class or the tag `water`. */
  waterTriangles: number;
  /** Objects tagged `tree`. */
  trees: number;
  /** Objects tagged `rock`. */
  rocks: number;
  /** By id, for each resource that lies in mountains. */
  resourceNodes: Record<string, number>;
}

/** Of a file that holds tiles rather than nodes. */
export interface TileFacts extends Pick<MapFacts, 'name' | 'width' | 'height' | 'players'> {
  starts: Position[];
  waterTiles: number;
  landTiles: number;
  huts: number;
  rivers: number;
}

export function mapFacts(map: MapData, palette: Palette): MapFacts {
  const heights = countCells(map.heights);
  const terrains = countCells(map.terrains);
  const objects = countCells(map.objects);
  const resources = countCells(map.resources);
  const tagged = (tag: string): number => total(palette.objects, objects, ({ tags }) => tags.includes(tag));
  return {
    name: map.info.name,
    author: map.info.author,
    width: map.width,
    height: map.height,
    players: map.starts.length,
    starts: map.starts.map((node) => (node === NONE ? null : positionOf(map, node))),
    heightMin: heights.findIndex((count) => count > 0),
    heightMax: heights.length - 1,
    heightSum: heights.reduce((sum, count, height) => sum + count * height, 0),
    waterTriangles: total(palette.terrains, terrains, (terrain) =>
      [terrain.class, ...(terrain.tags ?? [])].includes('water'),
    ),
    trees: tagged('tree'),
    rocks: tagged('rock'),
    resourceNodes: Object.fromEntries(
      palette.resources.flatMap(({ id, ground }, index) =>
        ground === 'mountain' ? [[id, resources[index] ?? 0]] : [],
      ),
    ),
  };
}

function total<Entry>(entries: Entry[], counts: Uint32Array, matches: (entry: Entry) => boolean): number {
  return entries.reduce((sum, entry, index) => sum + (matches(entry) ? (counts[index] ?? 0) : 0), 0);
}
