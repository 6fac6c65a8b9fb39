import type { Input, MatchSetup } from '../../lab/match-types';
import type { Report, ReportFormat } from '../../lab/report/report';
import type { Entrant, GameRules, Plan } from '../../lab/tournament/plan';
import type { Progress } from '../../lab/tournament/progress';
import type { CellName } from '../../lab/tuning/cells';
import type { Tuning } from '../../lab/tuning/tune';
import type { Goal } from '../../lab/tuning/tuning-study';
import type { MapData } from '../../map/map-data';
import type { ModFiles } from '../../mod/content';

/** The open mod's files, unsaved edits included. */
export type WorkingCopy = ModFiles['files'];

/** A file, or the map in the editor. */
export type MapChoice = { path: string } | { name: string; map: MapData };

export interface LabMap {
  path: string;
  name: string;
  width: number;
  height: number;
  players: number;
}

export interface LabSettings extends GameRules {
  games: number;
  own: WorkingCopy;
  /** Without any, the mod's own or the sample. */
  maps: MapChoice[];
}

export type BaselineId = 'saved' | 'kept' | 'packed' | 'opened' | 'without';

export type Topic =
  | { kind: 'tournament'; lineUps?: Entrant[][] }
  | { kind: 'fairness' }
  /** Without a baseline, the first that `listBaselines` gives. */
  | { kind: 'change'; baseline?: BaselineId };

export interface TournamentEntry {
  /** Its folder's name. */
  id: string;
  folder: string;
  title: string;
  kind: Topic['kind'];
  games: Plan['games'];
  /** Milliseconds since 1970. */
  madeAt: number;
}

export interface LabProgress extends Progress {
  /** Of a tuning: one value for each generation so far. */
  curve: number[];
}

export interface LabApi {
  /** The open mod's, the shipped and the recent ones. */
  labMaps(): Promise<LabMap[]>;
  /** The earlier versions of the open mod that would play differently, the nearest first. */
  listBaselines(own: WorkingCopy): Promise<{ id: BaselineId; name: string }[]>;
  keepBaseline(own: WorkingCopy): Promise<void>;

  /** Newest first. */
  listTournaments(): Promise<TournamentEntry[]>;
  /** Copies the mods and maps into a new folder, and gives its id. Nothing is played yet. */
  planTournament(topic: Topic, settings: LabSettings): Promise<string>;
  /** Plays the games that it lacks, and resolves when they are done or stopped. One job runs at a time. */
  playTournament(id: string): Promise<void>;
  readTournament(id: string): Promise<Report>;
  exportTournament(id: string, format: ReportFormat): Promise<string>;
  deleteTournament(id: string): Promise<void>;
  /** `end` is in ticks. */
  tournamentGame(
    id: string,
    game: number,
  ): Promise<{ mods: ModFiles[]; setup: MatchSetup; inputs: Input[]; end: number }>;

  /** Null if it is stopped. */
  tuneCells(cells: CellName[], goal: Goal, settings: LabSettings): Promise<Tuning | null>;
  stopLab(): Promise<void>;
}

export interface LabEvents {
  labProgress(progress: LabProgress): void;
}
