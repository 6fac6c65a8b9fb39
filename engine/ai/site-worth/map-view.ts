import { type Lattice, latticeOf, NONE, opposite, rightTriangle } from '../../map/lattice';
import type { MapData } from '../../map/map-data';
import type { Content } from '../../mod/content';
import type { Counted } from './worth-rules';

export type ViewPalette = Pick<Content, 'terrains' | 'objects' | 'resources'>;

/** What site worth knows of a map: the editor's, or a game's as one player knows it. */
export interface MapView {
  lattice: Lattice;
  palette: ViewPalette;
  terrains: Uint8Array;
  resources: Int8Array;
  amountAt: (node: number) => number;
  objectAt: (node: number) => number;
  /** Any other node yields nothing, and is no site. */
  isOpen: (node: number) => boolean;
  /** The plots that these work are worth less to a new one. */
  towns: number[];
}

export function viewOfMap(map: MapData, palette: ViewPalette): MapView {
  const { terrains, resources } = map;
  const objectAt = (node: number): number => map.objects[node];
  return {
    lattice: latticeOf(map),
    palette,
    terrains,
    resources,
    amountAt: (node) => map.amounts[node],
    objectAt,
    isOpen: () => true,
    towns: [],
  };
}

/** Stands in for fog where there is none. */
export function cutView(view: MapView, centre: number, radius: number): MapView {
  return { ...view, isOpen: (node) => view.lattice.distance(centre, node) <= radius && view.isOpen(node) };
}

/** Gives a function that adds what a node holds to `counts`, which go by row. */
export function tallyFor(
  view: MapView,
  rows: Counted[],
  riverWidth: number,
): (node: number, counts: Float64Array) => void {
  const { palette, terrains, resources, amountAt } = view;
  const indices = [...rows.keys()];
  const rowsFor = (kind: Counted['kind'], names: string[]): number[] =>
    indices.filter((index) => rows[index].kind === kind && names.includes(rows[index].id));
  const byObject = palette.objects.map(({ tags }) => rowsFor('tag', tags));
  const byResource = palette.resources.map(({ id }) => rowsFor('resource', [id]));
  const byTerrain = palette.terrains.map((terrain) => rowsFor('terrain', [terrain.class, ...terrain.tags]));
  const byNature = palette.terrains.map(({ resource }) => rowsFor('resource', resource ? [resource.id] : []));
  const byShore = { none: [], river: rowsFor('shore', ['river']), coast: rowsFor('shore', ['coast']) };
  const waters = palette.terrains.map((terrain) => terrain.class === 'water');
  const isWater = (node: number): boolean => node === NONE || waters[terrains[rightTriangle(node)]];

  return (node, counts) => {
    const terrain = terrains[rightTriangle(node)];
    const object = view.objectAt(node);
    for (const row of byTerrain[terrain]) counts[row]++;
    if (object !== NONE) for (const row of byObject[object]) counts[row]++;
    if (resources[node] !== NONE)
      for (const row of byResource[resources[node]]) counts[row] += amountAt(node);
    else for (const row of byNature[terrain]) counts[row] += palette.terrains[terrain].resource?.amount ?? 0;
    if (waters[terrain]) for (const row of byShore[shoreAt(view, node, riverWidth, isWater)]) counts[row]++;
  };
}

/** Water beside land is a river where the other bank is seen within `width` steps, and otherwise a coast. */
function shoreAt(
  { lattice, isOpen }: MapView,
  node: number,
  width: number,
  isWater: (node: number) => boolean,
): 'none' | 'river' | 'coast' {
  const isBank = (other: number): boolean => !isWater(other) && isOpen(other);
  let shore: 'none' | 'coast' = 'none';
  for (let direction = 0; direction < 6; direction++) {
    if (!isBank(lattice.neighbour(node, direction))) continue;
    shore = 'coast';
    let across = node;
    for (let step = 0; step < width && across !== NONE; step++) {
      across = lattice.neighbour(across, opposite(direction));
      if (isBank(across)) return 'river';
    }
  }
  return shore;
}
