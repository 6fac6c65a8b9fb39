import type { Game } from '../game';
import type { Flag, Player, Ware } from '../state';

/** What `steer` answers for a ware that has reached its goal's flag. */
export const GO_INSIDE = -2;

/** Decides which wares leave warehouses, and where each goes. It keeps whatever it must remember in the state. */
export interface Router {
  /** The demand for a ware type, or the stock of it, has grown. */
  balance(game: Game, player: Player, good: number): void;
  /** The direction in which a ware leaves a flag; GO_INSIDE, with its goal set; or NONE to stay. */
  steer(game: Game, ware: Ware, flag: Flag): number;
}
