import { NONE, rightTriangle } from '../../map/lattice';
import { createMap, type MapData, MAX_HEIGHT } from '../../map/map-data';
import { clamp } from '../../util/numbers';
import type { Biome } from '../invented/biomes';
import { furnish, paintTerrains, placeFinds } from '../invented/cover';
import { type Land, middleOf, startLand } from '../invented/land';
import { placeStarts } from '../invented/starts';
import type { MapFormat, Reading } from '../map-format';
import { triangleAt } from '../triangle-at';
import { readScenario, type Scenario } from './scenario';
import { TileGrid } from './tile-grid';

/** How far, in tiles, borders stray from the grid. */
const WARP = 0.42;
const SMOOTHING_ROUNDS = 3;
const LAND_NODES_PER_HUT = 900;
/** In steps. Short enough that a river misses no triangle on its way. */
const RIVER_STRIDE = 0.15;

export const freecivFormat: MapFormat = { name: 'Freeciv', endings: ['.sav', '.sav.gz'], readFile };

function readFile(bytes: Uint8Array, reading: Reading): MapData {
  const scenario = readScenario(reading.file, bytes);
  const { name, author, description, width, height, starts, huts, rivers } = scenario;
  const grid = new TileGrid(scenario);
  const map = createMap(grid.shape, 0);
  Object.assign(map.info, { name, author: author.replaceAll('\n', '; '), description });
  const land = startLand(map, reading);
  const tiles = biomesOfTiles(scenario, land);
  const waterTiles = tiles.filter(({ isWater }) => isWater).length;
  reading.stateTileFacts?.({
    ...{ name, width, height, players: starts.length, starts, waterTiles },
    ...{ landTiles: tiles.length - waterTiles, huts: huts.length, rivers: rivers.length },
  });
  reading.warn(
    `The ${width}×${height} tiles became ${map.width}×${map.height} nodes. Relief, the courses of rivers, woods and ore were invented.`,
  );

  land.biomeOf = Array.from(map.terrains, (_, triangle) => {
    const [x, y] = middleOf(land, triangle);
    const [right, down] = warpAt(land, grid, x, y);
    return tiles[grid.tileAt(x + right, y + down)];
  });
  drawRivers(land, grid, tiles);
  raiseRelief(land);
  paintTerrains(land);
  furnish(land);
  const nodeOfTile = (tile: number): number => triangleAt(land.lattice, ...grid.middleOf(tile)) >> 1;
  const inventedHuts = (): number[] =>
    Array.from({ length: land.lattice.size / LAND_NODES_PER_HUT }, () =>
      Math.floor(land.random() * land.lattice.size),
    );
  placeFinds(land, huts.length > 0 ? huts.map(nodeOfTile).filter((node) => node !== NONE) : inventedHuts());
  placeStarts(
    land,
    starts.map(([x, y]) => nodeOfTile(y * width + x)).filter((node) => node !== NONE),
  );
  return map;
}

function biomesOfTiles({ tiles }: Scenario, { biomes, reading }: Land): Biome[] {
  const known = new Map(biomes.all.flatMap((biome) => biome.tiles.map((name) => [name, biome])));
  const fallback = biomes.all.at(0) ?? biomes.named('start');
  for (const name of new Set(tiles)) {
    if (!known.has(name)) reading.warn(`The unknown terrain "${name}" became "${fallback.id}".`);
  }
  return tiles.map((name) => known.get(name) ?? fallback);
}

/** Hides the grid: each point shows the tile that lies this far off. */
function warpAt({ noise }: Land, { stepsPerTile }: TileGrid, x: number, y: number): number[] {
  const stray = (stream: number): number =>
    (noise(x, y, stepsPerTile * 2.6, stream) + noise(x, y, stepsPerTile, stream + 2) / 2.5) *
    stepsPerTile *
    WARP;
  return [stray(-10), stray(-11)];
}

/** A river tile has no direction, so each drains by the shortest way over others to open water. */
function drawRivers(land: Land, grid: TileGrid, tiles: Biome[]): void {
  const river = land.biomes.named('river');
  const undrained = new Set(grid.scenario.rivers.filter((tile) => !tiles[tile].isWater));
  const drain = (outlets: number[]): void => {
    for (const outlet of outlets) {
      for (const tile of grid.beside(outlet).filter((near) => undrained.delete(near))) {
        const [[fromX, fromY], [toX, toY]] = [grid.middleOf(tile), grid.middleOf(outlet)];
        const stride = RIVER_STRIDE / Math.hypot(toX - fromX, toY - fromY);
        for (let share = 0; share <= 1; share += stride) {
          const [x, y] = [fromX + (toX - fromX) * share, fromY + (toY - fromY) * share];
          const [right, down] = warpAt(land, grid, x, y);
          const triangle = triangleAt(land.lattice, x - right, y - down);
          if (triangle !== NONE && !land.biomeOf[triangle].isWater) land.biomeOf[triangle] = river;
        }
        outlets.push(tile);
      }
    }
  };
  drain([...tiles.keys()].filter((tile) => tiles[tile].isWater));
  for (const tile of undrained) {
    undrained.delete(tile);
    drain([tile]);
  }
}

function raiseRelief({ map, lattice, biomeOf, noise }: Land): void {
  let levels = Float32Array.from(map.heights, (_, node) => {
    const { height, roughness } = biomeOf[rightTriangle(node)];
    const [x, y] = [lattice.x(node), lattice.y(node)];
    return height + roughness * (noise(x, y, 18, -1) + noise(x, y, 6, -2) / 2);
  });
  for (let round = 0; round < SMOOTHING_ROUNDS; round++) {
    const before = levels;
    levels = before.map((level, node) => {
      let sum = level;
      for (let direction = 0; direction < 6; direction++)
        sum += before[lattice.neighbour(node, direction)] ?? level;
      return sum / 7;
    });
  }
  map.heights.set(levels.map((level) => clamp(Math.round(level), 0, MAX_HEIGHT)));
}
