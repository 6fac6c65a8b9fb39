import type { Game } from '../game';
import type { Flag, Player, Road, Unit, Ware } from '../state';

/** What `steer` answers for a ware that has reached its goal's flag. */
export const GO_INSIDE = -2;

/** Decides which wares leave warehouses, and where each goes. It keeps whatever it must remember in the state. */
export interface Router {
  /** The demand for a ware type, or the stock of it, has grown. */
  balance(game: Game, player: Player, good: number): void;
  /** The direction in which a ware leaves a flag; GO_INSIDE, with its goal set; or NONE to stay. */
  steer(game: Game, ware: Ware, flag: Flag): number;
  /** Work that recurs all game long. Each returns the ticks until it runs again. */
  chores: ((game: Game) => number)[];
  /** What a new flag holds in `signs`. */
  blankSigns?(game: Game): Int32Array;
  roadsChanged?(game: Game, player: Player): void;
  post?: Post;
}

/** For a router whose news travels with the carriers. */
export interface Post {
  /** Whether there is something to take from this end of a road to the other. */
  hasNews(game: Game, road: Road, end: number): boolean;
  /** A carrier leaves this end for the other. */
  collect(game: Game, carrier: Unit, road: Road, end: number): void;
  /** A carrier with a note has reached this end. */
  deliver(game: Game, carrier: Unit, road: Road, end: number): void;
}
