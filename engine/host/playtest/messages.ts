import type { MatchSetup } from '../../lab/match-types';
import type { ViewFrame } from '../../lab/view/scene-types';
import type { Content } from '../../mod/content';
import type { PlaytestReport, Speed } from '../api';

export interface PlaytestGame {
  content: Content;
  setup: MatchSetup;
}

export interface MatchJob extends PlaytestGame {
  quickJs: WebAssembly.Module;
}

export type ToPlaytest = { type: 'speed'; speed: Speed } | { type: 'frameShown' };

export type FromPlaytest =
  | { type: 'started' }
  | { type: 'over'; reason: string }
  | { type: 'frame'; frame: ViewFrame }
  | { type: 'report'; report: PlaytestReport };
