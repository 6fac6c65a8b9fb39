import { TICKS_PER_SECOND } from '../../sim/time';
import type { Speed } from './api';

/** Lost time beyond this is forgiven, so that a stall is not followed by a rush. */
const MAX_LAG_MS = 250;
/** Only a game in which nothing happens gets near it, and would otherwise run through years. */
const TOP_SPEED = 100_000;

/** Turns real time into the tick that the game should have reached. */
export class Pacer {
  speed: Speed = 0;
  #due = 0;
  #askedAt = 0;

  /** May lie between ticks. `now` is in milliseconds. */
  due(now: number, gameTime: number): number {
    const elapsed = now - this.#askedAt;
    this.#askedAt = now;
    const speed = this.speed === 'top' ? TOP_SPEED : Math.min(this.speed, TOP_SPEED);
    const ticksPerMs = (speed * TICKS_PER_SECOND) / 1000;
    this.#due = Math.min(this.#due + elapsed * ticksPerMs, gameTime + 1 + MAX_LAG_MS * ticksPerMs);
    return this.#due;
  }

  /** The new speed counts from this moment, and owes nothing. */
  change(speed: Speed, now: number, shownTime: number): void {
    this.speed = speed;
    this.#due = shownTime;
    this.#askedAt = now;
  }
}
