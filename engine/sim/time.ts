/** Game time is a whole number of ticks. */
export const TICKS_PER_SECOND = 20;

export const seconds = (count: number): number => Math.round(count * TICKS_PER_SECOND);
export const minutes = (count: number): number => seconds(count * 60);
