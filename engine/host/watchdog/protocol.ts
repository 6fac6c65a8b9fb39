import type { History, Input, MatchSetup } from '../../lab/match-types';
import type { InputError } from '../../map/input-error';
import { NONE } from '../../map/lattice';
import type { Content } from '../../mod/content';

export interface MatchJob {
  content: Content;
  setup: MatchSetup;
  quickJs: WebAssembly.Module;
  history: History;
  /** The save that the history was read from, which is blamed if the game breaks down. */
  saveFile?: string;
}

/** Cells of the memory that the thread shares with its watchdog, since a thread that hangs sends nothing. */
export const Vital = {
  /** Goes up while the game gets on. */
  pulse: 0,
  /** The player whose script is running, or NONE. */
  player: 1,
  /** The last whole tick. */
  time: 2,
  trial: 3,
} as const;

/** Work on the side, whose hanging leaves the game's own scripts as they are. */
export const Trial = { none: NONE, reload: 0, past: 1 } as const;
export type Trial = (typeof Trial)[keyof typeof Trial];

/** Whose script hung, and after which tick. */
export interface Hang {
  player: number;
  time: number;
  trial: Trial;
  /** The line that it was at, if that could be told. */
  at?: { path: string; line: number };
}

/** The name of the thread's global function that tells that line. */
export const WHERE_IS_SCRIPT = 'waysteadWhereIsScript';

export interface ThreadData<Job> {
  job: Job;
  vitals: Int32Array;
}

export type Envelope<Message> =
  | { message: Message }
  | { refusal: Pick<InputError, 'file' | 'reason' | 'line'> }
  /** Where to begin again after a hang, and each input since. */
  | { history: History }
  | { input: Input };
