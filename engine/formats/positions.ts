import { NONE } from '../map/lattice';

export type Position = [x: number, y: number];

export interface Size {
  width: number;
  height: number;
}

export const positionOf = ({ width }: Size, node: number): Position => [
  node % width,
  Math.floor(node / width),
];

/** NONE off the map. Files store positions unwrapped, so one past the edge is a fault, not the other side. */
export const nodeOf = ({ width, height }: Size, x: number, y: number): number =>
  x >= 0 && x < width && y >= 0 && y < height ? y * width + x : NONE;

export const offTheMap = ({ width, height }: Size, x: number, y: number): string =>
  `${x}, ${y} lies outside the ${width}×${height} map`;
