import { NONE } from '../map/lattice';
import { createMap, type MapData, type MapOrigin } from '../map/map-data';
import type { Counterparts } from './counterparts';
import type { Reading } from './map-format';
import type { Size } from './positions';

/** An empty map that wraps on both axes, as those of Settlers II and Widelands do. */
export function createTorus({ width, height }: Size, reading: Reading): MapData {
  const wrapY = height % 2 === 0;
  if (!wrapY) reading.warn(`With an odd height of ${height}, the map cannot wrap from top to bottom.`);
  return createMap({ width, height, wrapX: true, wrapY }, 0);
}

/** A node holds a resource only if it has both a kind and an amount. */
export function clearEmptyResources({ resources, amounts }: MapData): void {
  for (let node = 0; node < amounts.length; node++) {
    if (amounts[node] === 0) resources[node] = NONE;
    else if (resources[node] === NONE) amounts[node] = 0;
  }
}

export function placeAnimals(map: MapData, animals: MapOrigin['animals'], counterparts: Counterparts): void {
  map.animals = animals
    .map(({ node, name }) => ({ node, object: counterparts.find('objects', name) }))
    .filter(({ object }) => object !== NONE);
}
