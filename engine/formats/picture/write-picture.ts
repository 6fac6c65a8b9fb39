import { encode } from 'fast-png';
import { EAST, Lattice, latticeOf, NONE, NORTH_WEST, SOUTH_EAST, WEST } from '../../map/lattice';
import type { MapData } from '../../map/map-data';
import { clamp } from '../../util/numbers';
import type { ExportFormat, ExportWorld } from '../export/writing';
import { ROW_HEIGHT, triangleAt } from '../triangle-at';
import { channelsOf } from './colors';

const PICTURE_SIDE = 2048;
const MAX_PIXELS_PER_STEP = 16;
const LIGHT_PER_HEIGHT = 0.022;
const TREE = channelsOf('#2f5a30');
const ROCK = channelsOf('#c9c5bb');
const START_RIM = channelsOf('#fbf6e9');
const START = channelsOf('#d9482b');

export const pictureExport: ExportFormat = {
  name: 'Picture',
  endings: ['.png'],
  prepare(map, { world, losses }) {
    losses.add('A picture only shows the map from above: it cannot be opened as this map again');
    const fitting = Math.floor(PICTURE_SIDE / Math.max(map.width, map.height));
    const scale = Math.min(fitting, MAX_PIXELS_PER_STEP);
    return () => drawPicture(map, world, map.width * scale, Math.round(map.height * scale * ROW_HEIGHT));
  },
};

/** A PNG of the map from above, lit from the north-west, with its trees, rocks and starts. */
export function drawPicture(
  map: MapData,
  world: Pick<ExportWorld, 'terrains' | 'objects'>,
  width: number,
  height: number,
): Uint8Array {
  const lattice = new Lattice({ ...map, wrapX: true, wrapY: true });
  const [stepX, stepY] = [width / map.width, height / map.height];
  const data = new Uint8ClampedArray(width * height * 3);
  const colors = world.terrains.map(({ look }) => channelsOf(look.color));
  const lights = lightsOf(map);
  // Left of an odd row's first node lies the other side of the map.
  const leftEdge = map.wrapX ? 0 : 0.5;
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const triangle = triangleAt(lattice, Math.max((x + 0.5) / stepX, leftEdge), (y + 0.5) / stepY);
      const color = colors[map.terrains[triangle]];
      const light = lights[triangle >> 1];
      for (let channel = 0; channel < 3; channel++) data[at++] = color[channel] * light;
    }
  }

  const dot = (node: number, steps: number, color: number[], cover: number): void => {
    const row = lattice.y(node);
    const [x, y] = [Math.floor((lattice.x(node) + (row & 1) / 2) * stepX), Math.floor(row * stepY)];
    const radius = steps * stepX;
    const reach = Math.floor(radius);
    for (let py = Math.max(y - reach, 0); py <= Math.min(y + reach, height - 1); py++) {
      for (let px = Math.max(x - reach, 0); px <= Math.min(x + reach, width - 1); px++) {
        if (Math.hypot(px - x, py - y) > radius) continue;
        const at = (py * width + px) * 3;
        color.forEach((value, channel) => (data[at + channel] += (value - data[at + channel]) * cover));
      }
    }
  };
  map.objects.forEach((object, node) => {
    if (object === NONE) return;
    const { tags, blocks } = world.objects[object];
    if (tags.includes('tree')) dot(node, 0.5, TREE, 0.7);
    else if (blocks === 'walking') dot(node, 0.4, ROCK, 0.9);
  });
  const startRadius = Math.max(1.5, map.width / 150);
  for (const start of map.starts.filter((node) => node !== NONE)) {
    dot(start, startRadius, START_RIM, 1);
    dot(start, startRadius * 0.7, START, 1);
  }
  return encode({ width, height, data, channels: 3 });
}

function lightsOf(map: MapData): Float32Array {
  const { heights } = map;
  const lattice = latticeOf(map);
  return new Float32Array(lattice.size).map((_, node) => {
    const at = (direction: number): number => heights[lattice.neighbour(node, direction)] ?? heights[node];
    const rise = at(EAST) + at(SOUTH_EAST) - at(WEST) - at(NORTH_WEST);
    return clamp(1 + rise * LIGHT_PER_HEIGHT, 0.55, 1.35);
  });
}
