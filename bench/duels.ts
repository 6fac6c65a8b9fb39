import type { Seat } from '../engine/lab/match-types';
import type { BenchContext } from './benchmark';
import { type Arena, openArena, playUntil, startMatch } from './games';
import { lacksOfStarts } from './start-room';

export interface Duel {
  /** Whether the first side won: by conquest or, at the time limit, by land. */
  won: boolean;
  conquest: boolean;
}

/** The two-player maps up to a size on which both starts have room, and the sample. */
export async function duelArenas(
  { content, maps, sampleMap }: BenchContext,
  mostNodes: number,
): Promise<Arena[]> {
  const arenas: Arena[] = [];
  const names = new Set<string>();
  for (const file of [sampleMap, ...maps]) {
    const arena = await openArena(content, file);
    const fits =
      arena.seats.length === 2 && arena.map.heights.length <= mostNodes && !names.has(arena.map.info.name);
    if (fits && lacksOfStarts(arena).every((lack) => lack === null)) arenas.push(arena);
    names.add(arena.map.info.name);
  }
  return arenas;
}

/** Games come in pairs on one map and seed, with the seats swapped. */
export async function playDuels(
  arenas: Arena[],
  count: number,
  minutes: number,
  sidesFor: (pair: number) => Partial<Seat>[],
  firstSeed = 1,
): Promise<Duel[]> {
  const duels: Duel[] = [];
  for (let game = 0; game < count; game++) {
    const pair = game >> 1;
    const arena = arenas[pair % arenas.length];
    const first = game % 2;
    const seats = arena.seats.map((seat, index) => ({ ...seat, ...sidesFor(pair)[index ^ first] }));
    const match = playUntil(await startMatch(arena, { seats, seed: firstSeed + pair }), minutes);
    const players = match.report();
    duels.push({ won: players[first].land > players[1 - first].land, conquest: match.winner !== null });
    match.release();
  }
  return duels;
}
