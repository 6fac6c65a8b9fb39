import { readMapFile } from '../engine/host/map-files';
import { compileQuickJs } from '../engine/host/quickjs';
import { createMatch, type Match } from '../engine/lab/match';
import type { MatchSetup, PlayerReport, Seat } from '../engine/lab/match-types';
import { describeScriptError } from '../engine/lab/script-errors';
import { defaultSeats } from '../engine/lab/seats';
import type { MapData } from '../engine/map/map-data';
import type { Content } from '../engine/mod/content';
import { minutes } from '../engine/sim/time';

export interface Arena {
  content: Content;
  mapFile: string;
  map: MapData;
  /** One for each start. */
  seats: Seat[];
}

let quickJs: Promise<WebAssembly.Module> | undefined;

export async function openArena(content: Content, mapFile: string): Promise<Arena> {
  const { map } = await readMapFile(mapFile, content);
  return { content, mapFile, map, seats: defaultSeats(map, content) };
}

export async function startMatch(
  { content, ...arena }: Arena,
  changes: Partial<MatchSetup> = {},
): Promise<Match> {
  const setup: MatchSetup = { ...arena, seed: 1, start: 'headquarters', router: 'table', ...changes };
  return createMatch(content, setup, await (quickJs ??= compileQuickJs()));
}

/** Up to a game minute, or until somebody wins. A script error would spoil any figure, and so is thrown. */
export function playUntil(match: Match, minute: number): Match {
  while (match.time < minutes(minute) && match.winner === null) match.runUntil(match.time + minutes(1));
  const error = match.scriptErrors.at(0);
  if (error) throw new Error(describeScriptError(error));
  return match;
}

export const totalOf = (players: PlayerReport[], count: (player: PlayerReport) => number): number =>
  players.reduce((sum, player) => sum + count(player), 0);

export const percent = (part: number, whole: number): number => Math.round((1000 * part) / whole) / 10;
