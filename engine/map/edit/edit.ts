import type { MapAnimal, MapData } from '../map-data';

/** The parts of a map that hold one number per node, or per triangle. */
export type Layer = 'heights' | 'terrains' | 'objects' | 'resources' | 'amounts';

/** The parts that are small enough to be replaced whole. Their values are never changed in place. */
export type Field = 'starts' | 'harbours' | 'info';

export type MapPart = Layer | Field | 'animals';

export interface Swap<Value> {
  before: Value;
  after: Value;
}

export interface LayerPatch extends Swap<Int16Array> {
  layer: Layer;
  indices: Int32Array;
}

export interface FieldPatch extends Swap<MapData[Field]> {
  field: Field;
}

/** One place in the list of animals; undefined where it lies past the list's end. */
export interface AnimalPatch extends Swap<MapAnimal | undefined> {
  slot: number;
}

/** One step of the history: plain data that holds only what was touched. */
export interface Edit {
  label: string;
  layers: LayerPatch[];
  fields: FieldPatch[];
  /** In the order in which they happened. */
  animals: AnimalPatch[];
  /** A change of shape renumbers every node, so it swaps the whole map and has no patches. */
  maps?: Swap<MapData>;
}

/** What views must bring up to date. A triangle counts as a change of its three corners. */
export interface MapChange {
  nodes: number[];
  parts: Set<MapPart>;
}
