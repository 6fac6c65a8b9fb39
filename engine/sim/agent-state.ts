import type { Dice } from './random';

// The part of the state that an AI is told, and keeps.

export type NoticeKind =
  | 'finished'
  | 'landGained'
  | 'destroyed'
  | 'steered'
  | 'settled'
  | 'noWay'
  | 'exploredAll'
  | 'foundWares'
  | 'foundSoldier'
  | 'foundMap'
  | 'foundOutpost'
  | 'ambushed'
  | 'attacked'
  | 'captured'
  | 'lost'
  | 'cleared'
  | 'defeated';

/** Something that a player should hear of. */
export interface Notice {
  kind: NoticeKind;
  node: number;
  /** What a hut gave, by id. */
  gift?: { good: string; count: number };
}

/** What a scenario has told an AI. */
export interface Orders {
  switchedOff: string[];
  /** Those that it has yet to take. */
  requests: { building: string; priority: number | null; position: number | null }[];
  target: number | null;
}

export interface AgentState {
  ticket: number;
  wakesAt: number;
  /** The kinds of notice that wake it early. */
  wakesOn: NoticeKind[];
  notices: Notice[];
  orders: Orders;
  dice: Dice;
  /** A failed AI stays stopped, until its scripts are reloaded. */
  failed: boolean;
  /** Its scripts or tables were reloaded since its last turn. */
  reloaded: boolean;
  /** Its version, and JSON. The sandbox holds the live copy, and writes it here before a snapshot. */
  memory: string;
}
