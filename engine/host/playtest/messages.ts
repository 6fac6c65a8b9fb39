import type { Moment } from '../../lab/match-types';
import type { GameSources } from '../../lab/saves/save-file';
import type { ViewFrame } from '../../lab/view/scene-types';
import type { PlaytestReport, Speed } from '../api';

export interface PlaytestGame extends GameSources {
  /** For a game that goes on from a save. */
  moment?: Moment;
  file?: string;
}

export type ToPlaytest = { type: 'speed'; speed: Speed } | { type: 'frameShown' } | { type: 'capture' };

export type FromPlaytest =
  | { type: 'started' }
  | { type: 'captured'; moment: Moment }
  | { type: 'over'; reason: string }
  | { type: 'frame'; frame: ViewFrame }
  | { type: 'report'; report: PlaytestReport };
