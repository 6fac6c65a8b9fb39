import { NONE } from '../lattice';

/** Each team lists its players. */
export type LineUp = number[][];

/** Moves a player to a team, which may be one past the last, or NONE. Teams that are left empty go. */
export function withPlayerIn(lineUp: LineUp, player: number, team: number): LineUp {
  const teams = [...lineUp, []].map((members) => members.filter((member) => member !== player));
  if (team !== NONE) teams[team] = [...teams[team], player].sort((one, other) => one - other);
  return teams.filter((members) => members.length > 0);
}

/** The first half of the players against the second. */
export function twoSides(players: number): LineUp {
  const all = [...Array(players).keys()];
  return [all.slice(0, players >> 1), all.slice(players >> 1)];
}
