import { ALL_PARTS, type ClipParts } from '../../../engine/map/edit/clip';
import { NONE } from '../../../engine/map/lattice';
import { GROUND_LEVEL } from '../../../engine/map/map-data';
import type { TerrainClass } from '../../../engine/map/palette';
import type { Content } from '../../../engine/mod/content';
import { isDweller, nativeKinds, type ObjectKind, objectKinds } from '../object-kinds';

/** What the user has set in the tools' panels. Terrains and resources are indices into the content. */
export interface ToolOptions {
  /** 1 is a single node. */
  size: number;
  /** In percent. */
  strength: number;
  /** The share of a height brush's radius over which it fades, in percent. */
  falloff: number;
  /** How many steps wide roughening makes its hillocks. */
  grain: number;
  /** Whether flattening aims at `level`, and not at the height where the stroke began. */
  fixedLevel: boolean;
  level: number;
  terrain: number;
  paints: 'nodes' | 'triangles';
  raggedRim: boolean;
  /** Whether a stroke paints or scatters only over the terrain on which it began. */
  keepsToFirst: boolean;
  /** `bank` and `cap` are terrains, or NONE. */
  river: { size: number; water: number; bank: number };
  ridge: { size: number; rise: number; rock: number; cap: number };
  kinds: ObjectKind[];
  dwellers: ObjectKind[];
  /** In percent. */
  density: number;
  mixedStages: boolean;
  resource: number;
  amount: number;
  erases: 'objects' | 'resources';
  selects: 'box' | 'brush';
  /** What is pasted, moved and deleted. */
  parts: ClipParts;
  /** The player whose start the next click moves, if one was chosen. */
  movingPlayer: number | undefined;
}

export function defaultOptions(content: Content): ToolOptions {
  const firstOf = (kind: TerrainClass): number =>
    content.terrains.findIndex((terrain) => terrain.class === kind);
  return {
    size: 4,
    strength: 50,
    falloff: 100,
    grain: 3,
    fixedLevel: false,
    level: GROUND_LEVEL,
    terrain: 0,
    paints: 'nodes',
    raggedRim: false,
    keepsToFirst: false,
    river: { size: 2, water: firstOf('water'), bank: NONE },
    ridge: { size: 6, rise: 12, rock: firstOf('mineable'), cap: NONE },
    kinds: nativeKinds(content, 'tree', 0),
    dwellers: objectKinds(content)
      .filter(({ object }) => isDweller(content.objects[object]))
      .slice(0, 1),
    density: 60,
    mixedStages: true,
    resource: 0,
    amount: 10,
    erases: 'objects',
    selects: 'box',
    parts: { ...ALL_PARTS },
    movingPlayer: undefined,
  };
}
