import type { Prospect } from '../../sim/military/targets';

// What can be learnt of one node. Goods and types are indices into the rules, and NONE stands for nothing.

export interface Person {
  good: number;
  where: 'vacant' | 'coming' | 'there';
  experience: number;
  /** Percent. */
  health: number;
}

export interface Status {
  text: string;
  /** `stuck` will not mend by itself. */
  tone: 'good' | 'waiting' | 'stuck';
  /** It waits for a ware, and for nothing else. */
  isShortage?: boolean;
}

export interface BuildingDetails {
  status: Status;
  /** Percent built; null once it is finished. */
  progress: number | null;
  /** Percent; null for what has no work. */
  productivity: number | null;
  /** Percent; null for all but walls. */
  health: number | null;
  paused: boolean;
  priority: number;
  inputs: { good: number; held: number; coming: number; capacity: number }[];
  /** On a construction site, the builder. */
  crew: Person[];
  soldiers: Person[];
  soldiersWanted: number;
  /** `policy` is a StoragePolicy. */
  storage: { good: number; stock: number; policy: number }[] | null;
}

export interface FlagDetails {
  capacity: number;
  connected: boolean;
  wares: { tag: number; good: number; goal: { node: number; type: number } | null; hasWay: boolean }[];
}

export interface RoadDetails {
  steps: number;
  carriers: (Person & { load: number })[];
  /** Percent. */
  load: number;
  pavesAt: number;
  paved: boolean;
  congestion: number;
  waiting: number;
}

/** `details` are null for what belongs to another team. */
export type Occupier =
  | { kind: 'unexplored' }
  | { kind: 'ground'; terrain: number; object: number; resource: number; amount: number }
  | { kind: 'building'; type: number; details: BuildingDetails | null }
  | { kind: 'flag'; details: FlagDetails | null }
  | { kind: 'road'; details: RoadDetails | null };

export interface Place {
  /** For a building, its own node, whichever part of it was asked about. */
  node: number;
  owner: number;
  occupier: Occupier;
  /** The nodes to outline. */
  outline: number[];
  /** What the viewer could do here. */
  buildable: number[];
  takesFlag: boolean;
  prospect: Prospect | null;
}
