// Apart from the schemas, so that the command line's help can name them without loading those.

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** A nomad has a settler wagon and scouts, and chooses where the headquarters will stand. */
export const STARTS = ['headquarters', 'nomad'] as const;
export type Start = (typeof STARTS)[number];

export const ROUTER_NAMES = ['table', 'influence', 'messenger'] as const;
export type RouterName = (typeof ROUTER_NAMES)[number];

export const MAX_PLAYERS = 16;
