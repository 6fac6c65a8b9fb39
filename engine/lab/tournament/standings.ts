import { meanOf, sumOf } from '../../util/numbers';
import { byMeasure, CURVE_STEPS, type Curves, landShare, type Played } from './outcome';
import type { Fixture } from './plan';
import { type Interval, rounded, shareInterval } from './statistics';

export interface PlayedGame extends Fixture {
  game: number;
  played: Played;
}

export interface Standing {
  name: string;
  wins: number;
  games: number;
  /** Of the share of games won, at 95%. */
  interval: Interval;
  /** The share that it would win if all seats were equally strong. */
  even: number;
  /** The mean part of all held land that one of its seats has at the end. */
  landShare: number;
  /** The means of its seats. */
  curves: Curves;
}

/**
 * Groups seats by what `describe` says of them. A game counts once for a group, however many seats the group has in it,
 * and the two games of a pair count as one trial: outcomes within either depend on each other.
 */
export function standingsBy<Key extends { name: string }>(
  games: PlayedGame[],
  describe: (game: PlayedGame, seat: number) => Key,
): (Key & Standing)[] {
  const groups = new Map<string, { key: Key; seatsIn: Map<PlayedGame, number[]> }>();
  for (const game of games) {
    for (const seat of game.seats.keys()) {
      const key = describe(game, seat);
      const text = JSON.stringify(key);
      const group = groups.get(text) ?? { key, seatsIn: new Map<PlayedGame, number[]>() };
      groups.set(text, group);
      group.seatsIn.set(game, [...(group.seatsIn.get(game) ?? []), seat]);
    }
  }
  return [...groups.values()].map(({ key, seatsIn }) => ({ ...key, ...standingOf([...seatsIn]) }));
}

function standingOf(games: [PlayedGame, number[]][]): Omit<Standing, 'name'> {
  const overSeats = (valueOf: (played: Played, seat: number) => number): number =>
    meanOf(games.flatMap(([{ played }, seats]) => seats.map((seat) => valueOf(played, seat))));
  const teamCount = ({ seats }: PlayedGame, among = [...seats.keys()]): number =>
    new Set(among.map((seat) => seats[seat].team)).size;
  const wins = sumOf(games.map(([{ played }, seats]) => Number(seats.some((at) => played.players[at].won))));
  return {
    wins,
    games: games.length,
    interval: shareInterval(wins / games.length, new Set(games.map(([{ seed }]) => seed)).size),
    even: rounded(meanOf(games.map(([game, seats]) => teamCount(game, seats) / teamCount(game)))),
    landShare: rounded(overSeats(landShare)),
    curves: byMeasure((measure) =>
      Array.from({ length: CURVE_STEPS + 1 }, (_, step) =>
        rounded(
          overSeats((played, seat) => played.players[seat].curves[measure][step]),
          1,
        ),
      ),
    ),
  };
}
