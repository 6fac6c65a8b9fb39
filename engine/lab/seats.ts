import { NONE } from '../map/lattice';
import type { MapData } from '../map/map-data';
import type { Content } from '../mod/content';
import { type Input, MAX_PLAYERS, type Seat } from './match-types';

/** Whose eyes a game is first seen through: the first human's, or with null everybody's. */
export function firstViewer(seats: readonly Seat[]): number | null {
  const human = seats.findIndex(({ ai }) => ai === null);
  return human < 0 ? null : human;
}

/** The seats once humans have taken some over, and handed them back. */
export function seatsAfter(seats: readonly Seat[], inputs: readonly Input[]): Seat[] {
  const now = [...seats];
  for (const input of inputs)
    if (input.kind === 'seat') now[input.player] = { ...now[input.player], ai: input.ai };
  return now;
}

/** One seat for each placed start: the first AI at `hard`, the tribes in turn, and everyone against everyone. */
export function defaultSeats(map: Pick<MapData, 'starts'>, content: Pick<Content, 'tribes' | 'ais'>): Seat[] {
  const placed = map.starts.flatMap((node, start) => (node === NONE ? [] : [start])).slice(0, MAX_PLAYERS);
  return placed.map((start, index) => ({
    start,
    tribe: content.tribes[index % content.tribes.length].id,
    ai: content.ais[0].id,
    level: 'hard',
    team: index + 1,
  }));
}
