import { type Lattice, NONE } from './lattice';
import type { MapData } from './map-data';
import type { Palette } from './palette';

/** Maps store fish and ground water only where they differ from what the terrain holds by nature. */
export function addNaturalResources(
  layers: Pick<MapData, 'terrains' | 'resources' | 'amounts'>,
  lattice: Lattice,
  { terrains, resources }: Palette,
): void {
  const natural = terrains.map(({ resource }) => resources.findIndex(({ id }) => id === resource?.id));
  for (let node = 0; node < lattice.size; node++) {
    if (layers.resources[node] !== NONE) continue;
    for (const triangle of lattice.trianglesAround(node)) {
      const terrain = layers.terrains[triangle];
      // On a shore, what lives in the water counts.
      if (
        natural[terrain] === NONE ||
        (layers.resources[node] !== NONE && terrains[terrain].class !== 'water')
      )
        continue;
      layers.resources[node] = natural[terrain];
      layers.amounts[node] = terrains[terrain].resource?.amount ?? 0;
    }
  }
}
