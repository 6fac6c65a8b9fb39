import { NONE } from '../../map/lattice';
import type { Game } from '../game';
import type { Flag, Note, Player, Road, Unit } from '../state';
import { get } from '../store';
import { seconds } from '../time';
import { replaceCallers, signsOf } from './calls';
import { wakeRoadsAt } from './carriers';
import { directionAtEnd, flagAtEnd } from './road-ends';
import { UNREACHABLE } from './road-graph';
import { roadCost } from './roads';
import { GO_INSIDE, type Post } from './router';

// A flag keeps one note for each ware type: when it was written, and the way to the writer. Every road that a note
// crosses ages it further, so notes get younger toward their writer and cannot lead in a circle. A note that is
// struck out keeps its date, so that no older copy comes back.

export const writtenAt = (flag: Flag, good: number): number => signsOf(flag)[good * 2];

/** Whether the note on this flag was written here. */
export const isPosted = (flag: Flag, good: number): boolean => signsOf(flag)[good * 2 + 1] === GO_INSIDE;

export function blankNotes({ rules }: Game): Int32Array {
  return Int32Array.from({ length: rules.content.wares.length * 2 }, (_, at) =>
    at % 2 ? NONE : -UNREACHABLE,
  );
}

/** A direction, GO_INSIDE at the writer's flag, or NONE if there is no note that still holds. */
export function wayOf(game: Game, flag: Flag, good: number): number {
  const way = signsOf(flag)[good * 2 + 1];
  if (way < 0) return way;
  return flag.roads[way] === NONE || hasFaded(game, writtenAt(flag, good)) ? NONE : way;
}

function hasFaded({ state, settings }: Game, written: number): boolean {
  return state.time - written > seconds(settings.transport.NOTE_LIFE_SECONDS);
}

function write(game: Game, flag: Flag, good: number, written: number, way: number): void {
  signsOf(flag)[good * 2] = written;
  signsOf(flag)[good * 2 + 1] = way;
  wakeRoadsAt(game, flag);
}

/** All who call for a ware write at the same moment, so that the youngest note on a flag is the nearest one's. */
export function postNotes(game: Game, player: Player, good: number, callers: Flag[]): void {
  const { time } = game.state;
  const stopped = replaceCallers(game, player, good, callers);
  for (const flag of stopped) write(game, flag, good, writtenAt(flag, good), NONE);
  const isDue = (flag: Flag): boolean =>
    !isPosted(flag, good) || time - writtenAt(flag, good) >= seconds(game.settings.transport.NOTE_SECONDS);
  if (stopped.length > 0 || callers.some(isDue))
    for (const flag of callers) write(game, flag, good, time, GO_INSIDE);
}

export const notePost: Post = {
  hasNews: (game, road, end) => bestNews(game, road, end) !== null,
  collect(game, carrier, road, end) {
    carrier.note = bestNews(game, road, end);
  },
  deliver,
};

/** First that a trail has gone cold, then a request that is unknown over there, then the most overdue renewal. */
function bestNews(game: Game, road: Road, end: number): Note | null {
  const here = get(game.state.flags, flagAtEnd(road, end));
  const there = get(game.state.flags, flagAtEnd(road, 1 - end));
  const back = directionAtEnd(road, 1 - end);
  const ageing = roadCost(road) >> 1;
  let best: Note | null = null;
  let most = 0;
  for (let good = 0; good < game.rules.content.wares.length; good++) {
    const way = wayOf(game, here, good);
    const theirs = writtenAt(there, good);
    const theirWay = wayOf(game, there, good);
    if (theirWay === back && (way === NONE || writtenAt(here, good) <= theirs))
      return { good, written: theirs, holds: false };
    const written = writtenAt(here, good) - ageing;
    if (way === NONE || way === directionAtEnd(road, end) || written <= theirs || hasFaded(game, written))
      continue;
    const gain = theirWay === NONE ? UNREACHABLE : written - theirs;
    if (gain <= most) continue;
    best = { good, written, holds: true };
    most = gain;
  }
  return best;
}

function deliver(game: Game, carrier: Unit, road: Road, end: number): void {
  const { good, written, holds } = carrier.note as Note;
  const flag = get(game.state.flags, flagAtEnd(road, end));
  carrier.note = null;
  if (holds && written > writtenAt(flag, good)) write(game, flag, good, written, directionAtEnd(road, end));
  else if (
    !holds &&
    written === writtenAt(flag, good) &&
    wayOf(game, flag, good) === directionAtEnd(road, end)
  )
    write(game, flag, good, written, NONE);
}
