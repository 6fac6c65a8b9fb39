import type { BuildingId, Feature, Game, Node, Notice, NoticeKind, SiteTerm, Survey } from 'waystead';

/** A wish for a building, which BuildOnDemand serves. */
export interface Request {
  building: BuildingId;
  /** Higher goes first. */
  priority: number;
  position?: Node;
  rotation?: number;
  /** Whether it may stand nearby if the position is blocked. */
  allowNeighborhood?: boolean;
  /** What makes a site good, where no position is given. */
  terms?: SiteTerm[];
  /** It may use up the last of a building material. */
  vital?: boolean;
}

/** Why a request could not be served. */
export interface Blocker {
  reason: string;
  /** What more land would have to bring. */
  lacks: Feature | 'space' | null;
  /** The game second at which it is worth another try. */
  until: number;
}

/** What a behaviour has decided. The agent reads these to pass on requests and to share out units. */
export interface Indicators {
  requests?: Request[];
  desiredNumberOfUnits?: number;
  numberOfHousesNeeded?: number;
  /** By building type. */
  blockers?: Partial<Record<BuildingId, Blocker>>;
}

/** All that a behaviour keeps between turns. */
export interface Self<Memory = unknown> {
  /** How many of its kind of unit the agent lets it use. */
  units: number;
  indicators: Indicators;
  memory: Memory;
  wakesAt: number;
}

export interface Turn {
  game: Game;
  notices: Notice[];
  survey: Survey;
  home: Node;
  /** Every behaviour's open requests. */
  requests: () => Request[];
  /** Takes a request off its behaviour's list. */
  fulfil: (request: Request) => void;
  blockers: Partial<Record<BuildingId, Blocker>>;
}

export interface Behaviour<Memory = unknown> {
  name: string;
  wakesOn?: NoticeKind[];
  /** The kind of unit that it asks for with `desiredNumberOfUnits`. */
  uses?: 'builders';
  start(game: Game): Memory;
  /** Returns the game seconds to sleep. */
  run(turn: Turn, self: Self<Memory>): number;
}

export function addUnits(self: Self, count: number): void {
  self.units += count;
}

export function removeUnits(self: Self, count: number): void {
  self.units = Math.max(0, self.units - count);
}
