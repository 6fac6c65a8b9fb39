import type { Amount } from '../mod/rule-types';
import type { ObjectiveState } from '../mod/schema/scenario-fields';
import type { Dice } from './random';

// The part of the state that a scenario keeps. Its script keeps nothing, so all is found again by name after a reload.

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** Something that triggers have yet to hear of. NONE or '' where a field does not apply. */
export interface Happening {
  type: string;
  /** From 0. */
  player: number;
  node: number;
  /** The id of the building's type, the signal or the objective. */
  subject: string;
  state?: ObjectiveState;
}

/** Something to show. It holds ids, so that the language does not change the game. */
export type Cue = { number: number; time: number } & (
  | { kind: 'message'; message: string; node: number; values: Record<string, Json> }
  | { kind: 'line'; text: string; speaker: string | null; values: Record<string, Json> }
  | { kind: 'camera'; node: number }
  | { kind: 'sound'; sound: string }
);

export interface TriggerState {
  on: boolean;
  fired: number;
  /** Whether its conditions held when they were last looked at. */
  held: boolean;
}

export interface SequenceState {
  /** The step that it is at, or null while it does not run. */
  step: string | null;
  /** When it came to that step. */
  since: number;
}

export interface ScenarioState {
  dice: Dice;
  /** By player: what its headquarters will be founded with. */
  stocks: Amount[][];
  variables: Record<string, Json>;
  objectives: Record<string, ObjectiveState>;
  triggers: Record<string, TriggerState>;
  sequences: Record<string, SequenceState>;
  /** By signal: the tick at which it is sent. */
  timers: Record<string, number>;
  happenings: Happening[];
  /** The latest of each. */
  cues: Cue[];
  firings: { time: number; trigger: string }[];
  outcome: { result: 'won' | 'lost'; time: number; message: string | null } | null;
  /** A failed script stays stopped until it is reloaded. */
  scriptFailed: boolean;
}
