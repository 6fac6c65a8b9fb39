import { createNoise2D } from 'simplex-noise';
import { footingAt } from '../../map/build-space';
import { randomOf } from '../../map/chance';
import { type Lattice, latticeOf } from '../../map/lattice';
import type { MapData } from '../../map/map-data';
import { clamp } from '../../util/numbers';
import type { Reading } from '../map-format';
import { ROW_HEIGHT } from '../triangle-at';
import { type Biome, type Biomes, loadBiomes } from './biomes';

/** A map whose detail is being invented. The same file always gives the same map. */
export interface Land {
  map: MapData;
  lattice: Lattice;
  reading: Reading;
  biomes: Biomes;
  /** By triangle. */
  biomeOf: Biome[];
  random: () => number;
  /** From -1 to 1, in waves of about `grain` steps. Each stream is unlike the others. */
  noise: (x: number, y: number, grain: number, stream: number) => number;
}

const STREAM_DISTANCE = 97.3;

export function startLand(map: MapData, reading: Reading): Land {
  const simplex = createNoise2D(randomOf(map.width, 0));
  return {
    map,
    lattice: latticeOf(map),
    reading,
    biomes: loadBiomes(reading),
    biomeOf: [],
    random: randomOf(map.width, 1),
    noise: (x, y, grain, stream) => simplex(x / grain + stream * STREAM_DISTANCE, (y * ROW_HEIGHT) / grain),
  };
}

/** A triangle's middle, in steps from the left and rows from the top. */
export function middleOf({ lattice }: Land, triangle: number): [x: number, y: number] {
  const node = triangle >> 1;
  const [x, y] = [lattice.x(node) + (lattice.y(node) & 1) / 2, lattice.y(node)];
  return triangle & 1 ? [x, y + 2 / 3] : [x + 1 / 2, y + 1 / 3];
}

/** One of the items, such that each forms patches. */
export function patchOf(land: Land, items: number[], triangle: number, grain: number): number {
  if (items.length === 1) return items[0];
  const [x, y] = middleOf(land, triangle);
  const value = 0.8 * land.noise(x, y, grain, items.length) + 0.3 * land.noise(x, y, grain / 3, 0);
  return items[clamp(Math.floor(((value + 1) / 2) * items.length), 0, items.length - 1)];
}

export const footingOf = ({ map, lattice, reading }: Land, node: number): number =>
  footingAt(lattice, map.terrains, reading.world, node);
