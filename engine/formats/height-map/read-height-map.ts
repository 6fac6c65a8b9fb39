import { EAST, SOUTH_EAST, SOUTH_WEST } from '../../map/lattice';
import { createMap, GROUND_LEVEL, type MapData, MAX_HEIGHT, MAX_SIDE, MIN_SIDE } from '../../map/map-data';
import { furnish, paintTerrains } from '../invented/cover';
import { type Land, middleOf, startLand } from '../invented/land';
import { placeStarts } from '../invented/starts';
import { limitSteps } from '../limit-steps';
import type { MapFormat, Reading } from '../map-format';
import { type Picture, readPng } from './read-png';

/** How many levels the borders between biomes stray from the contours. */
const STRAY = 4;

export const heightMapFormat: MapFormat = { name: 'PNG height', endings: ['.png'], readFile };

function readFile(bytes: Uint8Array, reading: Reading): MapData {
  const picture = readPng(reading.file, bytes);
  const scale = Math.min(
    Math.max(1, MIN_SIDE / Math.min(picture.width, picture.height)),
    MAX_SIDE / Math.max(picture.width, picture.height),
  );
  const [width, height] = [picture.width, picture.height].map((side) =>
    Math.max(Math.round(side * scale), MIN_SIDE),
  );
  const map = createMap({ width, height, wrapX: false, wrapY: false }, 0);
  map.info.name = reading.file.replace(/^.*[\\/]|\.png$/gi, '');
  if (width !== picture.width || height !== picture.height)
    reading.warn(`The ${picture.width}×${picture.height} pixels became ${width}×${height} nodes.`);
  readHeights(picture, map);
  const lowered = limitSteps(map);
  if (lowered > 0)
    reading.warn(`${lowered.toLocaleString('en')} nodes were lowered to make the slopes legal.`);

  const land = startLand(map, reading);
  reading.warn(
    `Darkest to brightest became heights 0 to ${MAX_HEIGHT}, with a level sea up to ${land.biomes.named('sea').height}. Terrains, woods and ore were invented.`,
  );
  chooseBiomes(land);
  paintTerrains(land);
  furnish(land);
  placeStarts(land, []);
  return map;
}

/** Stretched from the darkest node to the brightest, since survey data fills only a corner of the 16-bit range. */
function readHeights(picture: Picture, { width, height, heights }: MapData): void {
  const span = (at: number, side: number, pixels: number): [number, number] => {
    const first = Math.floor((at * pixels) / side);
    return [first, Math.max(Math.floor(((at + 1) * pixels) / side), first + 1)];
  };
  const levels = new Float32Array(heights.length).map((_, node) => {
    const [left, right] = span(node % width, width, picture.width);
    const [top, bottom] = span(Math.floor(node / width), height, picture.height);
    let sum = 0;
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) sum += picture.brightnessAt(y * picture.width + x);
    }
    return sum / ((right - left) * (bottom - top));
  });
  const darkest = levels.reduce((a, b) => Math.min(a, b));
  const range = levels.reduce((a, b) => Math.max(a, b)) - darkest;
  heights.set(
    levels.map((level) => (range > 0 ? Math.round(((level - darkest) / range) * MAX_HEIGHT) : GROUND_LEVEL)),
  );
}

function chooseBiomes(land: Land): void {
  const { map, lattice, biomes } = land;
  const sea = biomes.named('sea');
  const bands = biomes.all
    .filter((biome) => biome.upTo !== undefined && biome !== sea)
    .sort((a, b) => a.upTo! - b.upTo!);
  land.biomeOf = Array.from(map.terrains, (_, triangle) => {
    const node = triangle >> 1;
    const heightTo = (direction: number): number => map.heights[lattice.neighbour(node, direction)] ?? 0;
    const level = Math.max(
      map.heights[node],
      heightTo(SOUTH_EAST),
      heightTo(triangle & 1 ? SOUTH_WEST : EAST),
    );
    if (level <= (sea.upTo ?? sea.height)) return sea;
    const strayed = level + STRAY * land.noise(...middleOf(land, triangle), 14, -1);
    return bands.find(({ upTo }) => strayed <= upTo!) ?? bands.at(-1) ?? biomes.named('start');
  });
}
