import type { Content, ModFiles, Place } from '../../mod/content';
import type { RecordsData } from '../inspect/records-schema';
import type { History, Input, Moment, ScriptError } from '../match-types';

export const MARKER_KINDS = [
  'attack',
  'loss',
  'defeat',
  'alert',
  'trigger',
  'reload',
  'seat',
  'error',
] as const;
export type MarkerKind = (typeof MARKER_KINDS)[number];

/** Something worth going back to. */
export interface Marker {
  /** In ticks. */
  time: number;
  kind: MarkerKind;
  text: string;
  /** From 0; null if it concerns everybody. */
  player: number | null;
  node?: number;
}

/** One way that the game went. Going back and changing something begins another. */
export interface RunLog {
  id: number;
  /** The run that it left, and when. */
  parent: number | null;
  branchedAt: number;
  /** What first made it differ; empty until something has. */
  cause: string;
  /** The furthest tick that it was played to. */
  end: number;
  inputs: Input[];
}

export interface RunSummary extends Omit<RunLog, 'inputs'> {
  /** The human's commands that no other run holds. */
  ownCommands: number;
}

export interface TimelineSource {
  /** As the game began. */
  mods: ModFiles[];
  /** The mods as they are after `contentInputs`, loaded. */
  content: Content;
  contentInputs: Input[];
  history: History;
  /** The moment of the save that the game was opened from. */
  saved?: Moment;
  records?: RecordsData;
  /** Why the log must not be played from its start. */
  pastProblem?: string;
  /** The runs of a timeline that is taken up again, that of `history` first. */
  logs?: RunLog[];
}

/** A change that a running game cannot take. */
export interface RestartReason {
  text: string;
  place: Place;
}

export type ReloadResult =
  | { outcome: 'unchanged' }
  | { outcome: 'applied'; files: string }
  | { outcome: 'broken'; error: ScriptError }
  | { outcome: 'restart'; reasons: RestartReason[] };
