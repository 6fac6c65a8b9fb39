import { MAX_PLAYERS, type Seat } from '../../engine/lab/match-types';
import { defaultSeats } from '../../engine/lab/seats';
import { NONE } from '../../engine/map/lattice';
import type { MapData } from '../../engine/map/map-data';
import type { Content } from '../../engine/mod/content';

export interface SeatRow extends Seat {
  playing: boolean;
}

/** What the user changed in the setup, by start. The rest follows the map as it is edited. */
export type SeatChoices = Record<number, Partial<SeatRow>>;

/** One row for each placed start. */
export function lineUp(map: MapData, content: Content, choices: SeatChoices): SeatRow[] {
  const defaults = defaultSeats(map, content);
  const placed = [...map.starts.keys()].filter((start) => map.starts[start] !== NONE);
  return placed.map((start, index) => ({
    ...defaults[index % defaults.length],
    start,
    team: index + 1,
    playing: index < MAX_PLAYERS,
    ...choices[start],
  }));
}
