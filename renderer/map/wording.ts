import type { StartFault } from '../../engine/map/edit/starts';
import type { ResourceGround, TerrainClass } from '../../engine/map/palette';

export const START_FAULTS: Record<StartFault, string> = {
  ground: 'the ground bears no large building',
  objects: 'trees or rocks are in the way',
  slope: 'the ground is too uneven',
  neighbour: 'another start is too near',
};

export const RESOURCE_PLACES: Record<ResourceGround, string> = {
  mountain: 'in mountains',
  water: 'in water',
  land: 'under open land',
};

export const TERRAIN_USES: Record<TerrainClass, string> = {
  arable: 'buildings and fields',
  barren: 'buildings, but no fields',
  walkable: 'roads only',
  mineable: 'mines and roads',
  water: 'water',
  unwalkable: 'impassable',
  deadly: 'impassable, even along its edge',
};
