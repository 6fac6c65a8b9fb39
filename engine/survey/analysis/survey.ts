import { type Ground, groundOf, Occupant } from '../../map/build-space';
import { type Lattice, NONE } from '../../map/lattice';
import type { MapData } from '../../map/map-data';
import { addNaturalResources } from '../../map/natural-resources';
import type { Profile, SurveyContent } from '../content';
import { maskOf } from '../fields/flood';
import { isClearable, isPassable } from '../fields/passage';

export interface Start {
  /** From 1. */
  slot: number;
  node: number;
}

/** A map as one profile sees it. */
export interface Survey {
  map: MapData;
  palette: SurveyContent;
  profile: Profile;
  lattice: Lattice;
  ground: Ground;
  /** The ground once workers have taken away what they can. */
  cleared: Ground;
  passable: Uint8Array;
  /** With the fish and water that the terrain holds by nature. */
  deposits: Pick<MapData, 'resources' | 'amounts'>;
  /** Those that are placed. */
  starts: Start[];
}

export function surveyOf(
  map: MapData,
  palette: SurveyContent,
  profile: Profile,
  ground = groundOf(map, palette),
): Survey {
  const { lattice } = ground;
  const clearable = palette.objects.map(isClearable);
  const occupants = ground.occupants.map((held, node) =>
    held !== Occupant.none && clearable[map.objects[node]] ? Occupant.none : held,
  );
  const deposits = { terrains: map.terrains, resources: map.resources.slice(), amounts: map.amounts.slice() };
  addNaturalResources(deposits, lattice, palette);
  return {
    map,
    deposits,
    palette,
    profile,
    lattice,
    ground,
    cleared: { ...ground, occupants },
    passable: maskOf(lattice, (node) => isPassable(map, ground, palette, node)),
    starts: map.starts.flatMap((node, index) => (node === NONE ? [] : [{ slot: index + 1, node }])),
  };
}
