import type { ScriptError } from '../../engine/lab/match-types';
import type { ContentPiece } from './content-pieces';

export interface Finding extends ScriptError {
  severity: 'error' | 'warning';
  suggestion?: string;
}

/** An edited file is given as text, since a large one takes long to encode. */
export interface CheckedMod<Other = never> {
  root: string;
  files: Record<string, Uint8Array | string | Other>;
}

export interface CheckRequest {
  /** The open mod is the last. Null stands for the file that was sent before. */
  mods: CheckedMod<null>[];
  /** False while the saved content will do. */
  wantsDraft: boolean;
}

/**
 * A request that wants a draft is answered by the pieces of the sections that differ from the last one, and then by
 * whether it loaded. Findings always come last.
 */
export type CheckReply = { piece: ContentPiece } | { fault: ScriptError | null } | { findings: Finding[] };
