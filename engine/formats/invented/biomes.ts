import { InputError } from '../../map/input-error';
import type { Entry } from '../../mod/content';
import type { Kind } from '../counterparts';
import type { Reading } from '../map-format';

const TABLE = 'invented';

type BiomeRow = Entry<'importNames'>['biomes'][string];

/** A row of the table, with indices into the palette for its ids. */
export interface Biome extends Pick<BiomeRow, 'tiles' | 'upTo' | 'height' | 'roughness'> {
  id: string;
  terrains: number[];
  objects: { object: number; share: number }[];
  animals: number[];
  resources: number[];
  isWater: boolean;
}

export interface Biomes {
  all: Biome[];
  /** One that the importers need. */
  named(id: 'sea' | 'river' | 'shore' | 'start' | 'outcrop' | 'find'): Biome;
}

export function loadBiomes({ file, world }: Reading): Biomes {
  const indexOf = (kind: Kind, id: string): number => {
    const index = world[kind].findIndex((entry) => entry.id === id);
    if (index < 0)
      throw new InputError(file, `a biome of the import names "${TABLE}" uses the unknown id "${id}"`);
    return index;
  };
  const rows = Object.entries(world.importNames.find(({ id }) => id === TABLE)?.biomes ?? {});
  const all = rows.map(([id, row]): Biome => {
    const terrains = row.terrains.map((terrain) => indexOf('terrains', terrain));
    return {
      ...row,
      id,
      terrains,
      objects: Object.entries(row.objects).map(([object, percent]) => ({
        object: indexOf('objects', object),
        share: percent / 100,
      })),
      animals: row.animals.map((animal) => indexOf('objects', animal)),
      resources: row.resources.map((resource) => indexOf('resources', resource)),
      isWater: world.terrains[terrains[0]].class === 'water',
    };
  });
  return {
    all,
    named(id) {
      const biome = all.find((candidate) => candidate.id === id);
      if (!biome)
        throw new InputError(file, `no loaded mod has the biome "${id}" in the import names "${TABLE}"`);
      return biome;
    },
  };
}
