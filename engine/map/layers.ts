import type { MapData } from './map-data';

export type Cells = Uint8Array | Int8Array | Int16Array;

/** A shallow copy of a map, with other cells in each layer, those of its origin included. The order is fixed. */
export function withLayers(map: MapData, replace: <Own extends Cells>(cells: Own) => Own): MapData {
  const { origin } = map;
  const named = Object.entries(origin?.layers ?? {}).map(
    ([key, layer]) => [key, { ...layer, cells: replace(layer.cells) }] as const,
  );
  return {
    ...map,
    heights: replace(map.heights),
    terrains: replace(map.terrains),
    objects: replace(map.objects),
    resources: replace(map.resources),
    amounts: replace(map.amounts),
    ...(origin && { origin: { ...origin, layers: Object.fromEntries(named) } }),
  };
}

/** In the order of `withLayers`. */
export function layersOf(map: MapData): Cells[] {
  const layers: Cells[] = [];
  withLayers(map, (cells) => (layers.push(cells), cells));
  return layers;
}

/** An empty layer of the same kind. */
export const layerLike = <Own extends Cells>(cells: Own, length: number): Own =>
  new (cells.constructor as new (length: number) => Own)(length);
