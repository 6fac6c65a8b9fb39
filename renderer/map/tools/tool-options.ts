import { GROUND_LEVEL } from '../../../engine/map/map-data';
import type { Content } from '../../../engine/mod/content';
import { nativeKinds, type ObjectKind } from '../object-kinds';

/** What the user has set in the tools' panels. Terrains and resources are indices into the content. */
export interface ToolOptions {
  /** 1 is a single node. */
  size: number;
  /** In percent. */
  strength: number;
  /** Whether flattening aims at `level`, and not at the height where the stroke began. */
  fixedLevel: boolean;
  level: number;
  terrain: number;
  kinds: ObjectKind[];
  /** In percent. */
  density: number;
  mixedStages: boolean;
  resource: number;
  amount: number;
  erases: 'objects' | 'resources';
  /** The player whose start the next click moves, if one was chosen. */
  movingPlayer: number | undefined;
}

export function defaultOptions(content: Content): ToolOptions {
  return {
    size: 4,
    strength: 50,
    fixedLevel: false,
    level: GROUND_LEVEL,
    terrain: 0,
    kinds: nativeKinds(content, 'tree', 0),
    density: 60,
    mixedStages: true,
    resource: 0,
    amount: 10,
    erases: 'objects',
    movingPlayer: undefined,
  };
}
