import { MAX_PLAYERS, type Seat } from '../../engine/lab/match-types';
import { defaultSeats } from '../../engine/lab/seats';
import { NONE } from '../../engine/map/lattice';
import type { MapData } from '../../engine/map/map-data';
import type { Content } from '../../engine/mod/content';

export interface SeatRow extends Seat {
  playing: boolean;
}

/** What the user chose in the setup, by start. Other starts follow the map as it is edited. */
export type SeatChoices = Partial<Record<number, Partial<SeatRow>>>;

/** One row for each placed start. A chosen tribe or AI that the mods no longer have gives way to the default. */
export function lineUp(
  map: Pick<MapData, 'starts'>,
  content: Pick<Content, 'tribes' | 'ais'>,
  choices: SeatChoices,
): SeatRow[] {
  const defaults = defaultSeats(map, content);
  const placed = [...map.starts.keys()].filter((start) => map.starts[start] !== NONE);
  const teams = new Set(placed.map((start) => choices[start]?.team));
  // Nobody is made an ally unasked.
  const newTeam = (): number => {
    let team = 1;
    while (teams.has(team)) team++;
    teams.add(team);
    return team;
  };
  return placed.map((start, index) => {
    const usual = defaults[index % defaults.length];
    const team = choices[start]?.team ?? newTeam();
    const row = { ...usual, start, playing: index < MAX_PLAYERS, ...choices[start], team };
    if (!content.tribes.some(({ id }) => id === row.tribe)) row.tribe = usual.tribe;
    if (row.ai !== null && !content.ais.some(({ id }) => id === row.ai)) row.ai = usual.ai;
    return row;
  });
}
