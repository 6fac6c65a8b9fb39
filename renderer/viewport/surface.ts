// The ground as a surface in the view's space: x runs east, z south and y up, in steps between nodes.
import { MathUtils } from 'three';
import { downTriangle, type MapShape, rightTriangle } from '../../engine/map/lattice';
import type { MapData } from '../../engine/map/map-data';

export const ROW_STEP = Math.sqrt(3) / 2;
export const HEIGHT_STEP = 0.145;
/** How far the ground reaches past the outer nodes of an edge that does not wrap. */
export const RIM = 0.5;

export type Relief = MapShape & Pick<MapData, 'heights'>;

export interface Spot {
  x: number;
  z: number;
}

export interface Point extends Spot {
  y: number;
}

export function pointOf({ width, heights }: Relief, node: number): Point {
  const row = Math.floor(node / width);
  return { x: (node % width) + (row & 1) / 2, y: heights[node] * HEIGHT_STEP, z: row * ROW_STEP };
}

/** Brings an index onto an axis: round where it wraps, and to the nearest end where it does not. */
export function confine(index: number, length: number, wraps: boolean): number {
  if (index >= 0 && index < length) return index;
  return wraps ? MathUtils.euclideanModulo(index, length) : MathUtils.clamp(index, 0, length - 1);
}

export function nodeNear(shape: MapShape, column: number, row: number): number {
  return confine(row, shape.height, shape.wrapY) * shape.width + confine(column, shape.width, shape.wrapX);
}

export function isOnMap({ width, height, wrapX, wrapY }: MapShape, { x, z }: Spot): boolean {
  const row = z / ROW_STEP;
  return (
    (wrapX || (x >= -RIM && x <= width - 0.5 + RIM)) && (wrapY || (row >= -RIM && row <= height - 1 + RIM))
  );
}

/** The way from one spot to another, across a seam where that is shorter. */
export function shortestWay(shape: MapShape, from: Spot, to: Spot): Spot {
  const shorten = (way: number, period: number, wraps: boolean): number =>
    wraps ? way - Math.round(way / period) * period : way;
  return {
    x: shorten(to.x - from.x, shape.width, shape.wrapX),
    z: shorten(to.z - from.z, shape.height * ROW_STEP, shape.wrapY),
  };
}

interface Facet {
  triangle: number;
  corners: number[];
  /** Each corner's share in the spot. */
  weights: number[];
}

function facetAt(shape: MapShape, { x, z }: Spot): Facet {
  // In these slanted coordinates, a node's right triangle and its east neighbour's down one make a square.
  const v = z / ROW_STEP;
  const u = x - v / 2;
  const [column, row] = [Math.floor(u), Math.floor(v)];
  const [east, south] = [u - column, v - row];
  const corner = (du: number, dv: number): number =>
    nodeNear(shape, column + du + ((row + dv) >> 1), row + dv);
  const shared = [corner(1, 0), corner(0, 1)];
  if (east + south < 1) {
    const node = corner(0, 0);
    return {
      triangle: rightTriangle(node),
      corners: [node, ...shared],
      weights: [1 - east - south, east, south],
    };
  }
  const weights = [east + south - 1, 1 - south, 1 - east];
  return { triangle: downTriangle(shared[0]), corners: [corner(1, 1), ...shared], weights };
}

/** Asked for every walker in every frame, so it makes no facet. */
export function heightAt(relief: Relief, { x, z }: Spot): number {
  const v = z / ROW_STEP;
  const row = Math.floor(v);
  const column = Math.floor(x - v / 2);
  const east = x - v / 2 - column;
  const south = v - row;
  const upper = column + (row >> 1);
  const lower = column + ((row + 1) >> 1);
  const right = relief.heights[nodeNear(relief, upper + 1, row)];
  const below = relief.heights[nodeNear(relief, lower, row + 1)];
  if (east + south < 1) {
    const near = relief.heights[nodeNear(relief, upper, row)];
    return (near + (right - near) * east + (below - near) * south) * HEIGHT_STEP;
  }
  const far = relief.heights[nodeNear(relief, lower + 1, row + 1)];
  return (far + (right - far) * (1 - south) + (below - far) * (1 - east)) * HEIGHT_STEP;
}

/** The triangle that holds a spot, and its nearest corner. */
export function latticeAt(shape: MapShape, spot: Spot): { node: number; triangle: number } {
  const { triangle, corners, weights } = facetAt(shape, spot);
  return { triangle, node: corners[weights.indexOf(Math.max(...weights))] };
}

export interface Slope extends Spot {
  /** How far the node stands above the mean of its neighbours. */
  bulge: number;
}

/** The rise per step east and south, over a node's six neighbours. */
export function slopeAt(relief: Relief, node: number): Slope {
  const row = Math.floor(node / relief.width);
  const column = node % relief.width;
  const at = (dx: number, dy: number): number => relief.heights[nodeNear(relief, column + dx, row + dy)];
  const shift = row & 1;
  const [west, northWest, southWest] = [at(-1, 0), at(shift - 1, -1), at(shift - 1, 1)];
  const [east, northEast, southEast] = [at(1, 0), at(shift, -1), at(shift, 1)];
  const mean = (west + northWest + southWest + east + northEast + southEast) / 6;
  return {
    x: ((east - west + (northEast + southEast - northWest - southWest) / 2) * HEIGHT_STEP) / 3,
    z: ((southWest + southEast - northWest - northEast) * ROW_STEP * HEIGHT_STEP) / 3,
    bulge: (relief.heights[node] - mean) * HEIGHT_STEP,
  };
}
