import { enqueue } from './event-queue';
import type { Game } from './game';

/** What an event's subject is, and what falls due for it. Saves hold these numbers, so only append. */
export const Due = {
  /** A unit ends its task. */
  unit: 0,
  /** A building goes on with its recipe or its construction. */
  building: 1,
  /** A warehouse puts its next ware on its flag. */
  dispatch: 2,
  /** The object on a node changes. */
  transition: 3,
  /** The object on a node places offspring. */
  spread: 4,
  /** A player's roads have changed. */
  reroute: 5,
  /** A player's open posts are filled. */
  hiring: 6,
  /** A player's congestion and paving are reviewed. */
  traffic: 7,
  /** A settler is born to a player. */
  birth: 8,
  /** A player's AI wakes. */
  agent: 9,
  /** The router does one of its chores. */
  router: 10,
  /** Somebody comes within reach of the tower or lair on a node, or the tower has reloaded. */
  alert: 11,
  /** The lair on a node replaces a creature. */
  respawn: 12,
  /** A player has lost the last warehouse. */
  defeat: 13,
  /** The scenario looks at the game. */
  scenario: 14,
} as const;
export type Due = (typeof Due)[keyof typeof Due];

/** The ticket of a subject that waits for no event. */
export const NO_TICKET = 0;

/** Nothing takes less than a tick, so that no chain of events can stop the clock. */
export function schedule(game: Game, delay: number, kind: Due, subject: number): number {
  return enqueue(game.state.queue, game.state.time + Math.max(1, delay), kind, subject);
}
