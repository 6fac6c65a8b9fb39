import type { ReloadResult, RunLog, TimelineSource } from '../../lab/history/timeline-types';
import type { Question } from '../../lab/inspect/questions';
import type { RecordsData } from '../../lab/inspect/records-schema';
import type { Input, Moment } from '../../lab/match-types';
import type { GameSources } from '../../lab/saves/save-file';
import type { ViewFrame } from '../../lab/view/scene-types';
import type { ModFiles } from '../../mod/content';
import type { Command, Refusal } from '../../sim/commands/command';
import type { MatchJob } from '../watchdog/protocol';
import type { JumpGoal, JumpResult, PlaytestReport, RunCurves, SavedPart, Speed } from './api';

export interface PlaytestGame extends GameSources {
  /** For a game that goes on from a save. */
  moment?: Moment;
  file?: string;
  pastProblem?: string;
  /** For a game that is played again: its log. */
  inputs?: Input[];
}

export interface PlaytestJob extends MatchJob, TimelineSource {
  /** Where snapshots go. */
  folder: string;
  /** The tick to play up to before anything is shown. */
  resumeAt: number;
}

export interface Capture {
  moment: Moment;
  records: RecordsData;
}

/** What the game's thread does on request, one after the other. */
export interface GameCalls {
  command(player: number, commands: Command[]): Refusal;
  ask(question: Question): unknown;
  capture(part: SavedPart): Capture;
  jump(goal: JumpGoal): JumpResult;
  cancelJump(): void;
  reload(mods: ModFiles[], always: boolean): ReloadResult;
  seat(player: number, ai: string | null): void;
  branch(): void;
  removeRun(id: number): void;
  curves(): RunCurves[];
}

export type Request = {
  [Name in keyof GameCalls]: { type: Name; id: number; values: Parameters<GameCalls[Name]> };
}[keyof GameCalls];

export type ToPlaytest =
  | { type: 'speed'; speed: Speed }
  | { type: 'viewer'; player: number | null }
  | { type: 'frameShown' }
  | Request;

export type FromPlaytest =
  | { type: 'started' }
  | { type: 'reply'; id: number; value: unknown }
  | { type: 'refused'; id: number; file: string; reason: string }
  /** For a restart after a hang. */
  | { type: 'runs'; logs: RunLog[] }
  | { type: 'over'; reason: string }
  | { type: 'frame'; frame: ViewFrame }
  | { type: 'report'; report: PlaytestReport };
