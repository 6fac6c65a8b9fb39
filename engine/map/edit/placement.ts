import type { Lattice } from '../lattice';
import type { MapData } from '../map-data';
import type { Palette, PaletteObject, ResourceGround, TerrainClass } from '../palette';

export interface Site {
  map: MapData;
  palette: Palette;
  lattice: Lattice;
}

const RESOURCE_GROUND: Partial<Record<TerrainClass, ResourceGround>> = {
  arable: 'land',
  barren: 'land',
  walkable: 'land',
  mineable: 'mountain',
  water: 'water',
};

// Two, so that fish can lie on the shore where fishers stand, and ore at the foot of a mountain.
const TRIANGLES_FOR_RESOURCE = 2;

/** Animals roam, so they are listed apart and can share a node with an object. */
export const isAnimal = (object: PaletteObject): boolean => object.tags.includes('animal');

export function bearsObject(ground: TerrainClass, object: PaletteObject): boolean {
  return ground === 'water' ? object.tags.includes('aquatic') : ground !== 'deadly';
}

/** Scattered objects keep off shores. One that is placed on its own needs just some ground beside it. */
export function objectFits(site: Site, node: number, object: number, onItsOwn: boolean): boolean {
  const bearing = classesAround(site, node).map((ground) =>
    bearsObject(ground, site.palette.objects[object]),
  );
  return onItsOwn ? bearing.includes(true) : !bearing.includes(false);
}

export function resourceFits(site: Site, node: number, resource: number): boolean {
  const { ground } = site.palette.resources[resource];
  const bearing = classesAround(site, node).filter((other) => RESOURCE_GROUND[other] === ground);
  return bearing.length >= TRIANGLES_FOR_RESOURCE;
}

function classesAround({ map, palette, lattice }: Site, node: number): TerrainClass[] {
  return lattice.trianglesAround(node).map((triangle) => palette.terrains[map.terrains[triangle]].class);
}
