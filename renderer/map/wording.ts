import type { HarbourFault } from '../../engine/map/edit/harbours';
import type { StartFault } from '../../engine/map/edit/starts';
import type { ResourceGround, TerrainClass } from '../../engine/map/palette';
import type { SymmetryKind } from '../../engine/map/symmetry';

export const START_FAULTS: Record<StartFault, string> = {
  ground: 'the ground bears no large building',
  objects: 'trees or rocks are in the way',
  slope: 'the ground is too steep',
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

export const HARBOUR_FAULTS: Record<HarbourFault, string> = {
  room: 'there is no room for a large building',
  water: 'the water is too far away',
};

export const SYMMETRY_NAMES: Record<SymmetryKind, string> = {
  none: 'None',
  'left-right': 'Mirror left and right',
  'top-bottom': 'Mirror top and bottom',
  'two-mirrors': 'Two mirrors',
  'half-turn': 'Half turn',
  'three-fold': 'Three-fold',
  'six-fold': 'Six-fold',
};
