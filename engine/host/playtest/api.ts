// The calls and events of the live game. Types only.
import type { Figures } from '../../lab/advisor/trends';
import type { Condition, Finding } from '../../lab/history/conditions';
import type { Marker, ReloadResult, RunSummary } from '../../lab/history/timeline-types';
import type { Alert } from '../../lab/inspect/alerts';
import type { Question } from '../../lab/inspect/questions';
import type { Input, MatchLog, MatchSetup, PlayerReport, ScriptError, Seat } from '../../lab/match-types';
import type { ScenarioView } from '../../lab/scenario/view-types';
import type { ViewFrame } from '../../lab/view/scene-types';
import type { Content, ModFiles } from '../../mod/content';
import type { Command, Refusal } from '../../sim/commands/command';
import type { WriteTicket } from '../write-api';

/** Game seconds per real second: 0 pauses, and `top` runs as fast as it can. */
export type Speed = number | 'top';

export type ScriptLog = MatchLog;

export interface PlaytestReport {
  /** In ticks. */
  time: number;
  /** Game seconds per real second, as measured since the last report. */
  actualSpeed: number;
  players: PlayerReport[];
  /** A slot, from 1. */
  winner: number | null;
  /** New since the last report. */
  errors: ScriptError[];
  logs: ScriptLog[];
  /** The logs that were told of ticks after this one no longer hold. */
  rewoundTo?: number;
  /** Everybody's latest, newest first, if they have changed. */
  alerts?: Alert[];
  /** As they are now: a human may have taken one over. */
  seats: Seat[];
  /** If a reload, or a jump across one, has changed it. Its ids stay as they are. */
  content?: Content;
  timeline: TimelineStatus;
  scenario?: ScenarioView;
}

/** Times are ticks. */
export interface TimelineStatus {
  /** The id of the run that the playhead is on. */
  run: number;
  runs: RunSummary[];
  /** Those of that run, if they have changed. */
  markers?: Marker[];
  /** The earliest time that can be gone to. */
  start: number;
  /** How far the time before a loaded save has been played again, while that goes on. */
  pastPlayed: number | null;
  pastProblem: string | null;
  jump: { from: number; time: number; to: number; until?: Condition } | null;
  /** The game is played with other files here than those that it last took from the saved mod. */
  differsFromSaved: boolean;
}

/** Times are ticks. */
export interface JumpGoal {
  /** By default, where the playhead is or is on its way to. */
  to?: number;
  /** Added to that. */
  by?: number;
  run?: number;
  /** Stops early once this is met. */
  until?: Condition;
}

export interface JumpResult {
  /** `over` if the game ended on the way. */
  outcome: 'reached' | 'met' | 'over' | 'cancelled';
  time: number;
  finding?: Finding;
}

export interface RunCurves {
  run: number;
  players: Figures[];
}

/** The game up to the playhead, or the whole run that the playhead is on. */
export type SavedPart = 'moment' | 'run';

/** A path, or a dropped file. */
export type SaveSource = string | { name: string; bytes: Uint8Array };

/** A saved game is drawn with its own mods and map, not with those of the editor. */
export interface ResumedGame {
  content: Content;
  setup: MatchSetup;
}

/** A game that was played elsewhere, to be played again from its seed. */
export interface GameToOpen {
  setup: MatchSetup;
  /** In the order of loading, the shipped ones included. Without them it uses the saved mod, and follows its changes. */
  mods?: ModFiles[];
  /** Its log, if the watchdog stopped a script in it. */
  inputs?: Input[];
}

export interface PlaytestApi {
  /** Ends any other playtest, and uses the mod as saved. Frames follow the reply. */
  startPlaytest(setup: MatchSetup, speed: Speed): Promise<void>;
  /** Like `startPlaytest`, but paused. A scenario is played with its own mods alone, so this gives the content and map to show. */
  openPlaytest(game: GameToOpen): Promise<ResumedGame>;
  /** Like `startPlaytest`, but paused. A file that is refused leaves the running playtest alone. */
  resumePlaytest(source: SaveSource): Promise<ResumedGame>;
  /** Writes atomically, and gives the path written: `.wssave` is added to a path that lacks it. */
  savePlaytest(path: string, part?: SavedPart, ticket?: WriteTicket): Promise<string>;
  /** In the saves folder. `time` is in ticks. */
  suggestSavePath(mapFile: string, time: number): Promise<string>;
  /** Goes back or ahead, and returns once it is there. Undefined if the game ends or restarts first. */
  jumpPlaytest(goal: JumpGoal): Promise<JumpResult | undefined>;
  cancelJump(): Promise<void>;
  /** Goes on with the mod as it is saved, if that has changed since the last time, or `always`. */
  reloadPlaytest(always: boolean): Promise<ReloadResult | undefined>;
  /** Gives a seat to an AI, or with null to a human. */
  seatPlayer(player: number, ai: string | null): Promise<void>;
  /** Begins a run at the playhead. Any input before the end of a run does so too. */
  branchPlaytest(): Promise<void>;
  removeRun(id: number): Promise<void>;
  runCurves(): Promise<RunCurves[]>;
  setSpeed(speed: Speed): Promise<void>;
  /** Shows the game through a player's fog, or with null all of it. A game begins with its first human's. */
  setViewer(player: number | null): Promise<void>;
  /** Carries out a human's commands within one tick, up to the first that is refused. */
  commandPlaytest(player: number, commands: Command[]): Promise<Refusal>;
  /** Undefined if the game ends or restarts first. */
  askPlaytest(question: Question): Promise<unknown>;
  /** No event of that playtest follows the reply. */
  stopPlaytest(): Promise<void>;
}

export interface PlaytestEvents {
  /** At most 60 a second, and none until the last one's listeners are done. While paused, only after a change. */
  playtestFrame(frame: ViewFrame): void | Promise<void>;
  /** At the start, on pausing, and about once a second while the game runs. */
  playtestReport(report: PlaytestReport): void;
  /** A script hung, and the game goes on without it. Frames begin again with an empty scene. */
  playtestRestarted(): void;
  /** The playtest hung, crashed or reached the clock's limit, and is over. */
  playtestFailed(message: string): void;
}
