export interface StartReport {
  /** From 1. */
  slot: number;
  position: [number, number];
  /** From 0 to 100. */
  score: number;
  /** 1 for the best. */
  rank: number;
  /** By the id of the profile's measure. Null for an enemy whom no land way leads to. */
  parts: Record<string, number | null>;
  /** The measures in which it loses most against the other starts, worst first. */
  weaknesses: string[];
}

/** Plain data, so that a worker can offer it. See `applyFix`. */
export type Fix = { label: string } & (
  | { kind: 'level'; node: number; radius: number }
  | { kind: 'objects'; nodes: number[]; object: number }
  | { kind: 'resource'; nodes: number[]; resource: number; amount: number }
  | { kind: 'harbours'; add: number[]; remove: number[] }
);

export interface Problem {
  kind:
    | 'no-start'
    | 'no-headquarters'
    | 'cramped'
    | 'shortage'
    | 'crowded'
    | 'cut-off'
    | 'stray-ore'
    | 'bad-harbour';
  /** An error keeps a player from starting. */
  severity: 'error' | 'warning';
  message: string;
  /** Where it is, if anywhere. */
  node?: number;
  slot?: number;
  /** The id of the measure that falls short. */
  measure?: string;
  fix?: Fix;
}

export interface Analysis {
  profile: string;
  /** Null with fewer than two starts. Never true beside an error. */
  balanced: boolean | null;
  /** How far the last start is behind the first, in percent. */
  spread: number;
  verdict: string;
  starts: StartReport[];
  problems: Problem[];
}
