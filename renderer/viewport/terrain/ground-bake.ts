// Triangles are addressed as cells: two to a column, with the middle of cell i at x = i / 2 in every row.
import { downTriangle, rightTriangle } from '../../../engine/map/lattice';
import type { MapData } from '../../../engine/map/map-data';
import { confine, nodeNear, ROW_STEP, slopeAt } from '../surface';
import type { Look } from './looks';
import type { Bake } from './node-texture';

/** Water is at its deepest this many steps from land. No change to a node shows further away. */
export const SHORE_REACH = 4;

const DEEPEST = SHORE_REACH - 0.5;

/** The cells around a node, nearest first. */
const SHORE_SEARCH = Array.from({ length: 2 * SHORE_REACH }, (_, index) => index - SHORE_REACH)
  .flatMap((rows) =>
    Array.from({ length: 4 * SHORE_REACH + 1 }, (_, index) => {
      const cells = index - 2 * SHORE_REACH;
      return { cells, rows, distance: Math.hypot(cells / 2, (rows + 0.5) * ROW_STEP) };
    }),
  )
  .filter(({ distance }) => distance < DEEPEST)
  .sort((a, b) => a.distance - b.distance);

function terrainOfCell(map: MapData, cell: number, row: number): number {
  const ownRow = confine(row, map.height, map.wrapY);
  const index = cell - (ownRow & 1);
  const node = nodeNear(map, index >> 1, ownRow);
  return map.terrains[index & 1 ? rightTriangle(node) : downTriangle(node)];
}

/** Two texels a node. Each holds the terrains of a square of four cells, for the shader to blend. */
export function bakeCells(map: MapData): Bake {
  return (node, bytes, at) => {
    const [first, row] = [(node % map.width) * 2, Math.floor(node / map.width)];
    for (let index = 0; index < 8; index++) {
      bytes[at + index] = terrainOfCell(map, first + (index >> 2) + (index & 1), row + ((index >> 1) & 1));
    }
  };
}

/** Height, slope to the east and south, and the depth of water. */
export function bakeRelief(map: MapData, looks: Look[]): Bake {
  const isWater = looks.map(({ surface }) => surface === 'water');
  return (node, bytes, at) => {
    const row = Math.floor(node / map.width);
    const cell = (node % map.width) * 2 + (row & 1);
    const shore = SHORE_SEARCH.find(
      ({ cells, rows }) => !isWater[terrainOfCell(map, cell + cells, row + rows)],
    );
    const nearest = SHORE_SEARCH[0].distance;
    const slope = slopeAt(map, node);
    bytes[at] = map.heights[node];
    bytes[at + 1] = 128 + slope.x * 100;
    bytes[at + 2] = 128 + slope.z * 100;
    bytes[at + 3] = (255 * ((shore?.distance ?? DEEPEST) - nearest)) / (DEEPEST - nearest);
  };
}
