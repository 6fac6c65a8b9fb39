// What a player is shown of a scenario. Texts are translated, and are plain text. Pictures are keys of `content.assets`.
import type { ObjectiveState } from '../../mod/schema/scenario-fields';
import type { Json } from '../../sim/scenario-state';

export interface ObjectiveView {
  id: string;
  text: string;
  hint: string;
  optional: boolean;
  state: ObjectiveState;
  /** While it is open: one for each of its conditions that counts up to a number. */
  progress: { value: number; goal: number }[];
}

export interface MessageView {
  speaker: string | null;
  title: string | null;
  text: string;
  picture: string | null;
  /** Where the camera goes while it is shown. */
  node: number | null;
  /** Whether the game should wait until it is read. */
  pause: boolean;
}

/** They are numbered from 1 through the game, so a page shows, in turn, those above the last that it showed. */
export type CueView = { number: number; time: number } & (
  ({ kind: 'message' } & MessageView) | { kind: 'camera'; node: number } | { kind: 'sound'; sound: string }
);

export interface Outcome {
  result: 'won' | 'lost';
  /** In ticks. */
  time: number;
  message: MessageView | null;
  /** What a win hands to later missions. */
  carried: Record<string, Json>;
}

export interface SequenceView {
  id: string;
  /** A playtest can start at each, as `SEQUENCE/STEP`. */
  steps: string[];
  /** Null while it does not run. */
  current: string | null;
}

/** All of it each time, so that it is right after a load or a rewind. */
export interface ScenarioView {
  id: string;
  name: string;
  /** Null where the scenario gives none. */
  playerNames: (string | null)[];
  /** Hidden ones too. */
  objectives: ObjectiveView[];
  /** The latest 200. */
  cues: CueView[];
  /** The latest 200, with times in ticks. */
  firings: { time: number; trigger: string }[];
  sequences: SequenceView[];
  variables: Record<string, Json>;
  outcome: Outcome | null;
}
