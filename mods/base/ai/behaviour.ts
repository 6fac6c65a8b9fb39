import {
  type BuildingId,
  type Drawing,
  type Feature,
  type Game,
  type Node,
  type Notice,
  type NoticeKind,
  type Orders,
  type Reason,
  type SiteTerm,
  type Survey,
  tribe,
} from 'waystead';

/** A wish for a building, which BuildOnDemand serves. A type that only comes of an upgrade is upgraded to. */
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
  /** With terms: sites nearer to this are preferred, in place of those near the city's centre. */
  toward?: Node;
  /** It may use up the last of a building material. */
  vital?: boolean;
  /** For explanations: what it is for, and the cell that gave its priority. */
  aim?: string;
  cell?: string;
}

/** Why a type of building cannot be had. */
export interface Blocker {
  reason: string;
  /** What more land would have to bring. */
  lacks: Feature | 'space' | null;
  /** The game second, and the size of the land, at which it was found. */
  since: number;
  land: number;
}

export type UnitKind = 'builders' | 'scouts' | 'soldiers';
export const STANCES = ['expand', 'build_up', 'defend', 'attack'] as const;
export type Stance = (typeof STANCES)[number];

/** What a behaviour has decided. The agent reads these to pass on requests and to share out units. */
export interface Indicators {
  /** BuildOnDemand takes each off the list once it is built, or its position is found blocked. */
  neededBuildings?: Request[];
  desiredNumberOfUnits?: number;
  /** What it wants and cannot have, each with the cause. */
  obstacles?: string[];
  /** A behaviour may publish others of its own. The inspector shows `{ node }` as a place. */
  [name: string]: unknown;
}

/** All that a behaviour keeps between turns. */
export interface Self<Memory = unknown> {
  /** How many of its kind of unit the agent lets it use. */
  units: number;
  indicators: Indicators;
  memory: Memory;
  wakesAt: number;
}

/** What all behaviours of one agent share. */
export interface Council {
  orders: Orders;
  stance: Stance;
  /** By building type. */
  blockers: Partial<Record<BuildingId, Blocker>>;
  /** By behaviour name. One that has failed is left out. */
  selves: Partial<Record<string, Self>>;
}

export interface Turn extends Council {
  game: Game;
  notices: Notice[];
  survey: Survey;
  /** The oldest warehouse or, before settling, the start. */
  home: Node;
  /** Records a decision of the running behaviour. The function runs only while somebody is watching. */
  explain: (reasonOf: () => Omit<Reason, 'behaviour'>) => void;
}

export interface Behaviour<Memory = unknown> {
  name: string;
  wakesOn?: NoticeKind[];
  /** The kind of unit that it asks for with `desiredNumberOfUnits`. */
  uses?: UnitKind;
  /** Whether it also runs while the player has no warehouse. */
  nomadic?: boolean;
  start(game: Game): Memory;
  /** Returns the game seconds to sleep. */
  run(turn: Turn, self: Self<Memory>): number;
  /** Its plan, for the inspector's overlays. */
  draw?(memory: Memory): Drawing | null;
}

export function addUnits(self: Self, count: number): void {
  self.units += count;
}

export function removeUnits(self: Self, count: number): void {
  self.units = Math.max(0, self.units - count);
}

export function isBlocked({ blockers, orders }: Council, building: BuildingId): boolean {
  return blockers[building] !== undefined || orders.forbidden.includes(building);
}

export function isSwitchedOff({ orders: { switchedOff } }: Council, name: string): boolean {
  return switchedOff.length > 0 && switchedOff.includes(name.toLowerCase());
}

/** "an iron mine", for explanations. */
export function a({ name }: { name: string }): string {
  const noun = name.toLowerCase();
  return ('aeiou'.includes(noun[0]) ? 'an ' : 'a ') + noun;
}

/** "wants an iron mine: ", by type, to put before an obstacle. */
export const WANTS = Object.fromEntries(
  Object.values(tribe.buildings).map((type) => [type.id, `wants ${a(type)}: `]),
);

/** The full names of some rows of a table, for explanations. */
export function cells(path: string, ...rows: string[]): string[] {
  return rows.map((row) => `${path}.${row}`);
}
