import type { OverlayCell } from '../../viewport/viewport-types';
import type { LegendEntry } from './map-overlay';

// Both run from dark to light, so that they read in order under every kind of colour blindness.
export const NIGHT_TO_GOLD = ['#2a2a6b', '#5b3f96', '#9a4f92', '#d5697a', '#f59a5c', '#fbd872'];
export const SEA_TO_SNOW = ['#1b416b', '#2a708c', '#5c9a92', '#9cb787', '#e3d79b', '#fdfaf0'];

const OPACITY = 0.72;

export interface Ramp {
  /** Highest first. */
  legend: LegendEntry[];
  cellOf(value: number): OverlayCell;
}

/** Bands of colour, each from its floor up to the next one's. The first also takes what lies below. */
export function rampOf(floors: number[], colors: string[], unit = ''): Ramp {
  const cells = colors.map((color) => ({ color, opacity: OPACITY }));
  const labelOf = (floor: number, at: number): string => {
    if (at === 0) return `Under ${floors[1]}`;
    return at === floors.length - 1 ? `${floor} or more` : `${floor} to ${floors[at + 1] - 1}`;
  };
  return {
    legend: floors.map((floor, at) => ({ label: labelOf(floor, at) + unit, color: colors[at] })).reverse(),
    cellOf: (value) =>
      cells[
        Math.max(
          0,
          floors.findLastIndex((floor) => value >= floor),
        )
      ],
  };
}
