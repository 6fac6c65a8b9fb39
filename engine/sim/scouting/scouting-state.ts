// The part of the state that holds scouts, the wagon, and what each team knows.

export type RoverOrder = 'wait' | 'go' | 'explore' | 'return' | 'settle';

/** How a scout explores. */
export interface Habits {
  claimRadius: number;
  /** With 0 it only explores locally. */
  farSteps: number;
  slack: number;
  unknownWeight: number;
  /** Steps from home; 0 for no limit. */
  range: number;
  visitsHuts: boolean;
}

/** A scout or the settler wagon: a unit that walks across country on its player's orders, and sees. */
export interface Rover {
  /** What commands call it. A player never uses a number twice. */
  number: number;
  unit: number;
  player: number;
  /** The node that it last reached, and how far it sees from there. */
  node: number;
  radius: number;
  order: RoverOrder;
  target: number;
  /** What gave an exploring scout its target. */
  aim: 'none' | 'searchMap' | 'hut' | 'local';
  /** The steps still to take, last first. */
  route: number[];
  plansAt: number;
  habits: Habits | null;
}

/** Where a player's scouts should look next. */
export interface SearchMap {
  /** By node; higher goes first. */
  values: Uint8Array;
  /** The rings around home that lie inside this one hold nothing more. */
  ring: number;
  /** Nodes whose values stand out from their rings. */
  huts: number[];
  outposts: number[];
}

export interface RememberedBuilding {
  owner: number;
  type: number;
  rotation: number;
  finished: boolean;
}

/** What a team saw on each node when it last lost sight of it. */
export interface Recollection {
  objects: Int16Array;
  owners: Int8Array;
  /** Of each node's resource, whose kind never changes. */
  amounts: Uint8Array;
  /** 1 where the team could not walk. */
  obstacles: Uint8Array;
  /** By node. */
  buildings: Partial<Record<number, RememberedBuilding>>;
}
