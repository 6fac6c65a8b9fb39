export type MarkerKind = 'attack' | 'loss' | 'alert' | 'trigger' | 'reload' | 'seat' | 'error';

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
export interface RunSummary {
  id: number;
  /** The run that it left, and when. */
  parent: number | null;
  branchedAt: number;
  /** What made it differ. */
  cause: string;
  /** The ticks that it can be scrubbed between. */
  start: number;
  end: number;
  /** The human's commands that no other run holds. */
  ownCommands: number;
}
