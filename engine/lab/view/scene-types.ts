// What a watcher sees of a game. Players count from 0, and NONE (-1) stands for nothing or nobody.
// A "good" indexes the content's wares followed by its workers.

import { seconds } from '../../sim/time';

export interface FlagView {
  id: number;
  node: number;
  owner: number;
  /** The goods that lie here. */
  wares: number[];
}

export interface RoadView {
  id: number;
  owner: number;
  paved: boolean;
  /** Neighbouring nodes, from flag to flag. */
  path: number[];
}

export interface BuildingView {
  /** Negative for one that is only remembered. */
  id: number;
  /** Its flag is the south-east neighbour. */
  node: number;
  owner: number;
  /** An index into the content's buildings. */
  type: number;
  /** Sixths of a turn. */
  rotation: number;
  /** 0 to 99 on a construction site, and 100 once finished. */
  progress: number;
  working: boolean;
  soldiers: number;
  /** Percent. */
  health: number;
  /** The tick of a tower's latest shot and the node that it flew to, or NONE. */
  shotAt: number;
  shotNode: number;
}

/** A fallen building sinks for so long, and its rubble is gone after so long. */
export const COLLAPSE_TICKS = seconds(5);
export const RUIN_TICKS = seconds(90);

/** A building as it last stood, and the tick at which it went. */
export interface Fall extends Pick<BuildingView, 'node' | 'owner' | 'type' | 'rotation' | 'progress'> {
  time: number;
}

export interface RuinView extends Fall {
  /** It burns for a moment, but its heir stands on. */
  isCaptured: boolean;
}

export const UNIT_ACTIONS = ['walk', 'work', 'build', 'fight', 'cast', 'heal'] as const;
export type UnitAction = (typeof UNIT_ACTIONS)[number];

export { PATH_END } from '../../sim/state';

/** Somebody outdoors. They move evenly from `from` to `to` between two ticks, and stand still before and after. */
export interface UnitView {
  id: number;
  /** NONE for a wild creature. */
  owner: number;
  /** An index into the content's workers followed by its creatures. */
  type: number;
  /** The good that it carries, or NONE. */
  ware: number;
  /** What it does; `walk` is also standing idle. */
  action: UnitAction;
  /** The node that it turns to while it stands, or NONE. */
  facing: number;
  /** Percent. */
  health: number;
  from: number;
  to: number;
  departs: number;
  arrives: number;
  /** One node or more, each a neighbour of the last. */
  path: number[];
}

export interface Changes {
  changed: number[];
  removed: number[];
}

/** What one frame changed in a scene. */
export interface SceneChanges {
  /** Nodes whose object changed in `scene.map`. */
  objects: number[];
  /** Nodes whose triangles changed in `scene.map`. */
  terrains: number[];
  owners: number[];
  sight: number[];
  flags: Changes;
  roads: Changes;
  buildings: Changes;
  ruins: Changes;
  units: Changes;
}

export const Sight = { unexplored: 0, remembered: 1, visible: 2 } as const;

/** Only what changed since the last frame. Each list holds `id, length, ...values`; length 0 removes. */
export interface ViewFrame {
  time: number;
  /** `index, value` pairs for each layer. */
  layers: Record<'objects' | 'terrains' | 'owners' | 'sight', Int32Array>;
  records: Record<'flags' | 'roads' | 'buildings' | 'ruins' | 'units', Int32Array>;
}
