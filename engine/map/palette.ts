/**
 * What ground allows. `arable` and `barren` carry buildings, `walkable` only roads, `mineable` mines.
 * `water` and `unwalkable` can be passed along their edges; `deadly` also blocks its corners.
 */
export const TERRAIN_CLASSES = [
  'arable',
  'barren',
  'walkable',
  'mineable',
  'water',
  'unwalkable',
  'deadly',
] as const;
export type TerrainClass = (typeof TERRAIN_CLASSES)[number];

/** `nothing` gives way to building, `building` can be walked past, and `walking` stops everything. */
export const OBJECT_BLOCKS = ['nothing', 'building', 'walking'] as const;
export type ObjectBlock = (typeof OBJECT_BLOCKS)[number];

/** Where a resource can lie: in mountains, in water, or under land that carries buildings. */
export const RESOURCE_GROUNDS = ['mountain', 'water', 'land'] as const;
export type ResourceGround = (typeof RESOURCE_GROUNDS)[number];

export interface PaletteTerrain {
  id: string;
  class: TerrainClass;
  tags?: string[];
  /** What a node on it holds where the map stores nothing. */
  resource?: { id: string; amount: number };
}

export interface PaletteObject {
  id: string;
  blocks: ObjectBlock;
  tags: string[];
}

export interface PaletteResource {
  id: string;
  ground: ResourceGround;
  maxAmount: number;
}

/** What a map's layers index. Mods define it; the loaded content is one. */
export interface Palette {
  terrains: PaletteTerrain[];
  objects: PaletteObject[];
  resources: PaletteResource[];
}
