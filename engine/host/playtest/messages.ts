import type { Question } from '../../lab/inspect/questions';
import type { Moment } from '../../lab/match-types';
import type { GameSources } from '../../lab/saves/save-file';
import type { ViewFrame } from '../../lab/view/scene-types';
import type { Command } from '../../sim/commands/command';
import type { PlaytestReport, Speed } from './api';

export interface PlaytestGame extends GameSources {
  /** For a game that goes on from a save. */
  moment?: Moment;
  file?: string;
}

/** Each gets one reply, in turn. */
export type Request =
  { type: 'command'; player: number; commands: Command[] } | { type: 'ask'; question: Question };

export type ToPlaytest =
  | { type: 'speed'; speed: Speed }
  | { type: 'viewer'; player: number | null }
  | { type: 'frameShown' }
  | { type: 'capture' }
  | Request;

export type FromPlaytest =
  | { type: 'started' }
  | { type: 'captured'; moment: Moment }
  | { type: 'reply'; value: unknown }
  | { type: 'over'; reason: string }
  | { type: 'frame'; frame: ViewFrame }
  | { type: 'report'; report: PlaytestReport };
