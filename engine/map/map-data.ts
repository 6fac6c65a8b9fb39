import { NONE, type MapShape } from './lattice';

export const MIN_SIDE = 16;
export const MAX_SIDE = 1024;
export const MAX_HEIGHT = 60;
export const GROUND_LEVEL = 10;
/** The steepest step between neighbours that editing leaves behind. */
export const MAX_STEP = 5;
export const MAX_STARTS = 64;

export interface MapInfo {
  name: string;
  author: string;
  description: string;
  hint: string;
  tags: string[];
  /** Suggested line-ups: each is a list of teams, and each team a list of start indices. */
  teams: number[][][];
  /** The longest ferry route in steps; 0 for none. */
  ferryLength: number;
}

export interface MapAnimal {
  node: number;
  /** An index into the palette's objects. */
  object: number;
}

/** A layer that carries its own names, and so needs no palette. */
export interface NamedLayer {
  /** Sorted, and each in use. */
  names: string[];
  /** Indices into `names`, or NONE. */
  cells: Int16Array;
}

/**
 * An imported map in its own game's terms, as it was read. Edits leave this alone: a cell
 * still applies for as long as the map holds that cell's counterpart.
 */
export interface MapOrigin {
  format: string;
  settings: Record<string, string>;
  /** `terrains` has two cells per node, and the others one. */
  layers: Record<string, NamedLayer>;
  animals: { node: number; name: string }[];
  /** A zip of the texts, scripts, pictures and unknown files that came with the map. */
  archive?: Uint8Array;
}

/** Plain data, so that it can be copied between processes. Layers index a palette that is passed beside it. */
export interface MapData extends MapShape {
  info: MapInfo;
  heights: Uint8Array;
  /** Two per node: see `rightTriangle` and `downTriangle`. */
  terrains: Uint8Array;
  /** NONE where a node is empty. */
  objects: Int16Array;
  /** NONE where no resource is stored, and then the amount is 0. */
  resources: Int8Array;
  amounts: Uint8Array;
  /** One node per player; NONE where the start is not placed. */
  starts: number[];
  harbours: number[];
  animals: MapAnimal[];
  origin?: MapOrigin;
}

/** A flat, empty map of one terrain. */
export function createMap(shape: MapShape, terrain: number): MapData {
  const { width, height, wrapX, wrapY } = shape;
  const size = width * height;
  return {
    width,
    height,
    wrapX,
    wrapY,
    info: { name: '', author: '', description: '', hint: '', tags: [], teams: [], ferryLength: 0 },
    heights: new Uint8Array(size).fill(GROUND_LEVEL),
    terrains: new Uint8Array(size * 2).fill(terrain),
    objects: new Int16Array(size).fill(NONE),
    resources: new Int8Array(size).fill(NONE),
    amounts: new Uint8Array(size),
    starts: [],
    harbours: [],
    animals: [],
  };
}
