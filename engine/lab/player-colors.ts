/** Ordered so that the first few differ most, in lightness too, under every kind of colour blindness. */
export const PLAYER_COLORS = [
  '#1470ea',
  '#dd3c1e',
  '#f2cf3b',
  '#f4f4ec',
  '#35303c',
  '#7ccff1',
  '#c76595',
  '#0f785d',
  '#ee9227',
  '#55308e',
  '#7a2030',
  '#a6f1bd',
  '#ac97f1',
  '#927647',
  '#dfa599',
  '#7995ae',
] as const;

/** Slots count from 1. */
export const colorOfSlot = (slot: number): string => PLAYER_COLORS[(slot - 1) % PLAYER_COLORS.length];
