export const MAX_GAMES = 20_000;
export const MAX_MAPS = 200;
export const MAX_LINE_UPS = 200;
export const MAX_JOBS = 256;
export const MAX_CELLS = 100;
/** Enough for one generation and a check, whatever the goal. */
export const LEAST_TUNING_GAMES = 80;

/** How many games each kind of study plays unless it is told otherwise. */
export const DEFAULT_GAMES = { tournament: 48, fairness: 24, change: 48, tuning: 400 } as const;
