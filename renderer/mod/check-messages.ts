import type { ScriptError } from '../../engine/lab/match-types';
import type { Content } from '../../engine/mod/content';

export interface Finding extends ScriptError {
  severity: 'error' | 'warning';
  suggestion?: string;
}

export interface CheckRequest {
  /** The open mod is the last. Null stands for the bytes that were sent before. */
  mods: { root: string; files: Record<string, Uint8Array | null> }[];
  /** False while the saved content will do. */
  wantsDraft: boolean;
}

/** A request is answered by the sections that differ from the last draft, if it wants one, and then by findings. */
export type CheckReply =
  { changes: Partial<Content> | null; fault: ScriptError | null } | { findings: Finding[] };
