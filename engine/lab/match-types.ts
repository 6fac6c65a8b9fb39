import type { MapData } from '../map/map-data';
import { type Level, MAX_PLAYERS, type Start } from '../mod/schema/game-options';
import type { Command, CommandOf } from '../sim/commands/command';
import type { Json } from '../sim/scenario-state';
import type { RouterName } from '../sim/state';

export { type Level, LEVELS, MAX_PLAYERS, type Start, STARTS } from '../mod/schema/game-options';

/** Where a player's index says whose script runs, this stands for the scenario's. */
export const SCENARIO_SCRIPT = MAX_PLAYERS;

export interface Seat {
  /** An index into the map's starts. */
  start: number;
  tribe: string;
  /** Null for a human. */
  ai: string | null;
  level: Level;
  /** Seats with the same number are allies. */
  team: number;
  /** Where it differs from the setup's `start`. */
  begins?: Start;
  /** A scenario's word to this seat at the start. */
  orders?: Omit<CommandOf<'steer'>, 'type'>;
}

export interface ScenarioSetup {
  id: string;
  difficulty: Level;
  /** `SEQUENCE/STEP`, for a playtest that starts there. */
  step?: string;
  /** Variables from earlier missions. */
  carried?: Record<string, Json>;
  /** It changes what is shown, and not the game. */
  language?: string;
  /** The campaign whose profile a win goes into. */
  campaign?: string;
}

export interface MatchSetup {
  /** For messages. */
  mapFile: string;
  map: MapData;
  seats: Seat[];
  seed: number;
  start: Start;
  router: RouterName;
  scenario?: ScenarioSetup;
}

/** The files of one mod that a reload changed, by path. Null stands for one that is gone. */
export interface ModChange {
  id: string;
  /** For messages. */
  root: string;
  files: Record<string, Uint8Array | null>;
}

/** An input that needs new sandboxes, and so a new match. */
export type Reopening = { time: number } & (
  | { kind: 'reload'; changes: ModChange[] }
  /** The seat goes to an AI, or with null to a human. */
  | { kind: 'seat'; player: number; ai: string | null }
);

/** What reaches a game from outside, after the events of the tick `time`. `player` counts from 0. */
export type Input =
  | Reopening
  | { time: number; player: number; kind: 'command'; command: Command }
  /** The watchdog has stopped the player's AI or the SCENARIO_SCRIPT, at a line of a script if it could tell. */
  | { time: number; player: number; kind: 'disable'; at?: { path: string; line: number } };

export const isReopening = (input: Input): input is Reopening =>
  input.kind === 'reload' || input.kind === 'seat';

/** A game at one time, with the inputs that led there. */
export interface Moment {
  time: number;
  snapshot: Uint8Array;
  inputs: Input[];
}

/** Where a match begins, and what is known to follow. */
export interface History {
  /** Null for the game's start. */
  from: Moment | null;
  /** In order of time. */
  upcoming: Input[];
}

export interface ScriptError {
  file: string;
  line: number;
  message: string;
}

/** The fields of `waystead play --json`. */
export interface PlayerReport {
  slot: number;
  tribe: string;
  defeated: boolean;
  buildings: number;
  producers: number;
  working: number;
  houses: number;
  walls: number;
  constructionSites: number;
  land: number;
  explored: number;
  workers: number;
  soldiers: number;
  flags: number;
  roads: number;
  handovers: number;
  produced: Record<string, number>;
  /** Wares and people in warehouses, by id. */
  stock: Record<string, number>;
  /** Workers and soldiers made so far, by id. */
  trained: Record<string, number>;
  /** What its AI wants and cannot have, with the causes. */
  blockers: string[];
}

/** A line that a script wrote. */
export interface MatchLog {
  /** In ticks. */
  time: number;
  /** From 0. */
  player: number;
  text: string;
  place?: { file: string; line: number };
}
